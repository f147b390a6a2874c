// The form of the entry that is open. It follows changes made in the files, too.
import { $, capitalised, reconcile, setText } from "../dom.js";
import { problemItem, showElsewhere } from "../problems.js";
import { addressOf, route } from "../routes.js";
import { announce, news, post, state } from "../server.js";
import { Field } from "./field.js";
import { showOdds } from "./odds.js";
import { endBurst, save, whenSaved } from "./saving.js";

// By handle: the open form, and any that still has something unsaved.
const forms = new Map();
let open;

const isUnsaved = (form) => [...form.fields.values()].some((field) => field.isDirty);
const refusedFields = () =>
  [...forms.values()]
    .flatMap((form) => [...form.fields.values()])
    .filter((one) => one.isDirty && one.refusal.length);

function formFor(handle) {
  const form = forms.get(handle) ?? { handle, fields: new Map(), rare: new Set() };
  form.onSaved = ({ entry, odds, version }) => {
    if (entry !== form.handle && form.handle === route().handle) location.replace(addressOf(entry));
    Object.assign(form, { handle: entry, version, odds });
    if (form === open) showHeading();
  };
  form.onTrouble = () => announce("unsaved", refusedFields()[0]?.form.handle);
  forms.set(handle, form);
  return form;
}

export async function showForm() {
  await whenSaved();
  const { handle } = route();
  if (handle && open?.handle === handle && open.version === state.version) return showHeading();
  const { answer } = handle ? await post("form", { entry: handle }) : {};
  if (handle !== route().handle) return;
  const isNew = open?.handle !== handle;
  // While its file cannot be read, a form stays as it is.
  const isUnread = state.outline?.kinds.some(
    (one) => !one.isWhole && (one.kind === open?.kind || !open?.isEntry),
  );
  if (!answer && !isNew && (isUnsaved(open) || isUnread || !state.connected)) return;
  if (isNew || !answer) switchTo(answer && formFor(handle));
  if (!answer && isNew && document.activeElement === document.body) $("#welcome h2").focus();
  if (!answer || answer.version < open.version) return;
  fill(answer);
  if (isNew) $("#entry-name").focus();
}

function switchTo(form) {
  for (const [handle, one] of forms) if (one !== form && !isUnsaved(one)) forms.delete(handle);
  open = form;
  if (form) form.version = 0;
  [$("#form").hidden, $("#welcome").hidden] = [!form, Boolean(form)];
  for (const list of ["#fields", "#rare-fields"]) $(list).replaceChildren();
  $("#more").open = false;
  $("#form").parentNode.scrollTop = 0;
  showFound();
}

function fill({ fields, ...about }) {
  const isFirst = !open.fields.size;
  Object.assign(open, about, { isEntry: about.kind !== "settings" });
  for (const field of fields) {
    if (!open.fields.has(field.name)) open.fields.set(field.name, new Field(open, field));
    // It stays under "More" while it is being filled in.
    if (isFirst && field.isRare) open.rare.add(field.name);
    open.fields.get(field.name).show(field);
  }
  const nodeOf = ({ name }) => open.fields.get(name).node;
  for (const [list, isRare] of [
    ["#fields", false],
    ["#rare-fields", true],
  ]) {
    const own = fields.filter(({ name }) => open.rare.has(name) === isRare);
    reconcile($(list), own, ({ name }) => name, nodeOf);
  }
  $("#more").hidden = !open.rare.size;
  showHeading();
  showFound();
}

function showHeading() {
  const entries = state.outline?.kinds.flatMap((kind) => kind.entries) ?? [];
  const name = entries.find((one) => one.handle === open.handle)?.name;
  setText($("#entry-name"), open.isEntry ? (name ?? open.fields.get("name").was) : "Game settings");
  const about = [open.isEntry && capitalised(open.kind), open.code, open.where];
  setText($("#entry-about"), about.filter(Boolean).join(" · "));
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
    field.showProblems(found);
    if (found.length && open.rare.has(name)) $("#more").open = true;
  }
  const rest = own.filter(({ field }) => !open.fields.has(field[1]));
  $("#entry-problems").replaceChildren(...rest.map((one) => problemItem({ ...one, field: null })));
  showElsewhere(open?.handle);
}

news.addEventListener("status", showFound);
// What stood in the way may be gone: the file is mended, or the server is back.
news.addEventListener("version", () => {
  for (const field of refusedFields()) if (!field.isInConflict) save(field);
});
// A restarted server counts its versions afresh.
news.addEventListener("connected", () => {
  if (open) open.version = 0;
});
$("#form").addEventListener("focusout", endBurst);
addEventListener("beforeunload", (event) => {
  if ([...forms.values()].some(isUnsaved)) event.preventDefault();
});
