// The form of the entry that is open. It follows changes made in the files, too.
import { $, capitalised, element, reconcile, setText } from "../dom.js";
import { problemItem, showElsewhere } from "../problems.js";
import { addressOf, route } from "../routes.js";
import { announce, news, post, state } from "../server.js";
import { Field } from "./field.js";
import { showOdds } from "./odds.js";
import { listedEntry } from "./outline.js";
import { offerToChangeOldName } from "./plain-names.js";
import { endBurst } from "./saving.js";

// The rest of the form waits for a pause in the typing, so that the picture comes first.
const QUIET_MS = 250;
// The open form, and any that still has something unsaved.
const forms = new Set();
let open;
let refreshing;

class Form {
  fields = new Map();
  // The names of the fields that wait under "More fields".
  rare = new Set();

  constructor(handle) {
    this.handle = handle;
  }

  get name() {
    this.lastName = listedEntry(this.handle)?.name ?? this.lastName;
    return this.lastName;
  }

  has(test) {
    return [...this.fields.values()].some(test);
  }

  onSaved(handle) {
    for (const field of this.fields.values()) field.typedFor &&= handle;
    this.moveTo(handle);
  }

  moveTo(handle) {
    const isShown = this.handle === route().handle;
    this.handle = handle;
    if (isShown) location.replace(addressOf(handle));
  }

  onTrouble() {
    const handle = [...forms].find((form) => form.has((field) => field.isUnsaved))?.handle;
    if (handle !== state.unsaved) announce("unsaved", handle);
  }

  refresh() {
    clearTimeout(refreshing);
    refreshing = setTimeout(showForm, QUIET_MS);
  }
}

const isInUse = (field) => field.isUnsaved || field.requests;

export async function showForm() {
  if (route().view !== "write") return;
  const { handle } = route();
  const askedAt = performance.now();
  const { answer, isStopped } = handle ? await post("form", { entry: handle }) : {};
  if (handle !== route().handle) return;
  const kept = [...forms].find((form) => form.handle === handle);
  const form = kept ?? (answer && new Form(handle));
  const isNew = form !== open;
  if (isNew) switchTo(form);
  if (!form) return;
  // While its file cannot be read, its entry stays listed.
  $("#gone").hidden = Boolean(answer || isStopped || !form.isEntry || listedEntry(handle));
  if (answer) fill(answer, askedAt);
  arrange();
  if (isNew) $("#entry-name").focus();
}

// Opens the form that the address names. One that is open already is brought up to date.
export function followRoute() {
  if (open && open.handle === route().handle) open.refresh();
  else showForm();
  if (open) showHeading();
}

function switchTo(form) {
  for (const other of forms) if (!other.has(isInUse)) forms.delete(other);
  open = form;
  if (form) forms.add(form);
  [$("#form").hidden, $("#welcome").hidden] = [!form, Boolean(form)];
  for (const list of ["#fields", "#rare-fields"]) $(list).replaceChildren();
  $("#more").open = false;
  $("#form").parentNode.scrollTop = 0;
  if (!form && document.activeElement === document.body) $("#welcome h2").focus();
  showFound();
}

function fill({ fields, ...about }, askedAt) {
  const isFirst = !open.fields.size;
  Object.assign(open, about, { isEntry: about.kind !== "settings" });
  for (const field of fields) {
    if (!open.fields.has(field.name)) open.fields.set(field.name, new Field(open, field));
    // It stays under "More" while it is being filled in.
    if (isFirst && field.isRare) open.rare.add(field.name);
    open.fields.get(field.name).show(field, askedAt);
  }
  // A field that the game has lost stays for as long as it holds unsaved typing.
  const names = new Set(fields.map((field) => field.name));
  for (const [name, field] of open.fields)
    if (!names.has(name) && !isInUse(field)) open.fields.delete(name);
  const lost = [...open.fields.keys()].filter((name) => !names.has(name));
  open.order = [...fields, ...lost.map((name) => ({ name }))];
  if (open.isEntry) offerToChangeOldName(open);
}

function arrange() {
  const heading = (title) => element("h3", { className: "section" }, title);
  const nodeOf = ({ name, title }) => (title ? heading(title) : open.fields.get(name).node);
  for (const [list, isRare] of [
    ["#fields", false],
    ["#rare-fields", true],
  ]) {
    const own = open.order.filter(({ name }) => open.rare.has(name) === isRare);
    const withHeadings = own.flatMap((field, index) => {
      const isFirst = field.section && field.section !== own[index - 1]?.section;
      return isFirst ? [{ name: `# ${field.section}`, title: field.section }, field] : [field];
    });
    reconcile($(list), withHeadings, ({ name }) => name, nodeOf);
  }
  $("#more").hidden = !open.rare.size;
  if ([...open.rare].some((name) => open.fields.get(name)?.isUnsaved)) $("#more").open = true;
  showHeading();
  showFound();
}

function showHeading() {
  const name = open.isEntry ? (open.name ?? open.fields.get("name").was) : "Game settings";
  setText($("#entry-name"), name);
  setText($("#entry-about"), open.isEntry ? `${capitalised(open.kind)} · ${open.code}` : "");
  $("#copy").hidden = !open.isEntry;
  $("#delete").hidden = !open.isEntry || open.isInWorkbook;
  $("#in-workbook").hidden = !open.isInWorkbook;
  showOdds(open.odds);
}

// Puts the game's problems at their fields.
function showFound() {
  const own = (state.status?.problems ?? []).filter(({ field }) => field[0] === open?.handle);
  for (const [name, field] of open?.fields ?? []) {
    const found = own.filter((problem) => problem.field[1] === name);
    field.frame.showProblems("game", found);
    if (found.length && open.rare.has(name)) $("#more").open = true;
  }
  const rest = own.filter(({ field }) => !open.fields.has(field[1]));
  const item = (problem) => problemItem({ ...problem, about: "" });
  reconcile($("#entry-problems"), rest, (problem) => JSON.stringify(problem), item);
  showElsewhere(open?.handle);
}

function retryAll() {
  for (const form of forms) for (const field of form.fields.values()) field.retry();
  open?.refresh();
}

news.addEventListener("status", showFound);
news.addEventListener("version", retryAll);
news.addEventListener("connected", () => state.connected && retryAll());
news.addEventListener("moved", () => {
  for (const form of forms) {
    if (!state.moved.has(form.handle)) continue;
    // Whoever is typing may not notice that the heading has changed.
    for (const field of form.fields.values())
      if (field.node.contains(document.activeElement)) field.typedFor ??= form.handle;
    form.moveTo(state.moved.get(form.handle));
    form.onTrouble();
  }
  retryAll();
});
$("#form").addEventListener("focusout", () => {
  endBurst();
  open?.refresh();
});
$("#unsaved").addEventListener("click", async () => {
  location.hash = addressOf(state.unsaved);
  await showForm();
  $("#form [data-state=unsaved]")?.scrollIntoView({ block: "center" });
});
addEventListener("beforeunload", (event) => {
  if ([...forms].some((form) => form.has(isInUse))) event.preventDefault();
});
