// The screen on which a spreadsheet is checked, corrected and accepted.
import { $, counted, element, reconcile, setText } from "../dom.js";
import { problemItem } from "../problems.js";
import { post } from "../server.js";
import { showMistakes, showNotes, showTab, tabSection } from "./tab.js";

const dialog = $("#spreadsheet");
const accept = $("#spreadsheet-accept");
const EDITING = {
  here: "Each row gets a form here, where you can mark a character as absent or move an item. Your own file is not changed.",
  spreadsheet:
    "After each change, save the spreadsheet and drop it on this page again. The forms here cannot change a workbook.",
};
// The open spreadsheet: its `key` on the server, the user's `choices`, and what was last `shown`.
let current = null;
let choicesSoFar = null;

export const isOpen = () => Boolean(current);

// To a file that is dropped meanwhile. A mended copy starts from the choices made so far.
export function giveWay(name) {
  if (current.isAccepting) return;
  choicesSoFar = name === current.name ? current.choices : null;
  finish("");
}

// Gives what was added and what to do next, or "" if nothing was added.
export function review(name, send) {
  return new Promise((resolve) => {
    const opened = { name, choices: choicesSoFar ?? { tables: {}, editing: "here" }, resolve };
    current = opened;
    choicesSoFar = null;
    setText($("#spreadsheet-title"), `Add “${name}”`);
    $("#spreadsheet-tabs").replaceChildren();
    dialog.classList.add("unread");
    showRefusal([]);
    showBusy("Reading the file…");
    dialog.showModal();
    send().then(({ answer, problems }) => {
      opened.key = answer;
      if (opened !== current) return answer && post("table/cancel", { key: answer });
      return problems ? showRefusal(problems) : refresh();
    });
  });
}

function showBusy(text) {
  accept.ariaDisabled = true;
  dialog.classList.add("busy");
  $("#spreadsheet-summary").replaceChildren(element("p", { className: "quiet" }, text));
}

function showRefusal(problems) {
  const list = $("#spreadsheet-refusal");
  list.replaceChildren(
    ...problems.map((problem) => problemItem({ ...problem, where: "", excerpt: "" })),
  );
  if (!problems.length) return;
  dialog.classList.remove("busy");
  $("#spreadsheet-summary").replaceChildren();
  list.scrollIntoView({ block: "nearest" });
}

// One question at a time. What is chosen meanwhile goes with the next.
async function refresh(remark = "") {
  const opened = current;
  opened.isStale = true;
  if (opened.isAsking) return;
  showBusy("Trying it…");
  opened.isAsking = true;
  let reply;
  while (opened.isStale && opened === current) {
    opened.isStale = false;
    reply = await post("table/review", { key: opened.key, choices: opened.choices });
  }
  opened.isAsking = false;
  if (opened !== current) return;
  showRefusal(reply.problems ?? []);
  if (reply.answer) show(reply.answer, remark);
}

function tick(name, value) {
  $(`[name="${name}"][value="${value}"]`, dialog).checked = true;
}

function show(shown, remark) {
  const { earlier, namesakes, tables, elsewhere } = shown;
  const { editing } = current.choices;
  current.shown = shown;
  dialog.classList.remove("unread", "busy");

  $("#spreadsheet-earlier").hidden = !earlier || earlier.isSameFile;
  setText($("#spreadsheet-earlier legend"), `This looks like a newer copy of “${earlier?.name}”.`);
  tick("earlier", earlier?.isReplaced ? "replace" : "keep");
  showNotes($("#spreadsheet-effects"), earlier?.notes ?? []);

  $("#spreadsheet-namesakes").hidden = !namesakes;
  setText($("#spreadsheet-namesakes legend"), `The game already has ${namesakes?.names}.`);
  tick("namesakes", namesakes?.areKept ? "keep" : "replace");
  // A row cannot be left out of a spreadsheet that the game goes on reading.
  $('[name="namesakes"][value="keep"]').parentNode.hidden = editing !== "here";

  tick("editing", editing);
  setText($("#spreadsheet-editing p"), EDITING[editing]);
  reconcile(
    $("#spreadsheet-tabs"),
    tables,
    (table) => table.tab,
    (table) => tabSection((change) => choose(table.tab, change)),
    (section, table) => showTab(section, table, shown),
  );
  $("#spreadsheet-elsewhere").hidden = !elsewhere.first.length;
  showMistakes($("#spreadsheet-elsewhere ul"), elsewhere);
  showSummary(remark);
}

function added() {
  const kinds = Map.groupBy(
    current.shown.tables.filter((table) => table.rows.length),
    (table) => table.kind,
  );
  const counts = [...kinds].map(([kind, tables]) =>
    counted(tables.flatMap((table) => table.rows).length, kind.slice(0, -1)),
  );
  return new Intl.ListFormat("en-GB").format(counts);
}

// Beside Accept, so that none of it can be off the screen when that is pressed.
function showSummary(remark) {
  const { tables, errorCount, obstacles, namesakes, earlier } = current.shown;
  const exposed = tables.flatMap((table) => table.columns).filter((column) => column.isExposed);
  const headings = new Intl.ListFormat("en-GB").format(
    exposed.map((column) => `“${column.heading}”`),
  );
  const where = current.choices.editing === "here" ? "here after you accept" : "in the spreadsheet";
  const replaced = [
    earlier?.isReplaced && !earlier.isSameFile && "the earlier copy",
    namesakes && !namesakes.areKept && "entries of the same names",
  ].filter(Boolean);
  const lines = [
    ["wary", remark],
    [
      "",
      `This adds ${added()}${replaced.length ? `, and replaces ${replaced.join(" and ")}` : ""}.`,
    ],
    [
      "wary",
      errorCount && `Fix ${counted(errorCount, "mistake")} ${where}, or nothing can be printed.`,
    ],
    [
      "exposed",
      exposed.length && `Players will be able to read ${headings}, which may be private.`,
    ],
  ];
  const paragraphs = lines
    .filter(([, text]) => text)
    .map(([className, text]) => element("p", { className }, text));
  const list = element("ul", { className: "problems" }, ...obstacles.slice(0, 1).map(problemItem));
  $("#spreadsheet-summary").replaceChildren(...(obstacles.length ? [list] : paragraphs));
  accept.ariaDisabled = obstacles.length > 0;
}

function choose(tab, { kind, column, target }) {
  const { tables } = current.choices;
  const { columns = {}, ...chosen } = Object.hasOwn(tables, tab) ? tables[tab] : {};
  // The latest choice comes last, and so takes a field from any column that had it.
  const others = Object.entries(columns).filter(([key]) => key !== column);
  const all = Object.fromEntries(kind ? others : [...others, [column, target]]);
  current.choices.tables = { ...tables, [tab]: { kind: kind ?? chosen.kind, columns: all } };
  refresh();
}

function finish(result) {
  const { key, resolve } = current;
  current = null;
  dialog.close();
  if (key && !result) post("table/cancel", { key });
  resolve(result);
}

accept.onclick = async () => {
  if (accept.ariaDisabled === "true") return;
  showBusy("Adding it to the game…");
  dialog.inert = current.isAccepting = true;
  const { answer, problems } = await post("table/accept", { review: current.shown.review });
  dialog.inert = current.isAccepting = false;
  accept.focus();
  if (answer?.isStale)
    return refresh("The game changed meanwhile. Check this again, and press Accept.");
  const next = current.shown.errorCount ? "Fix the mistakes, and then go" : "Go";
  if (answer) return finish(`Added ${added()}. ${next} to Build to print.`);
  showRefusal(problems);
  accept.ariaDisabled = false;
};
dialog.addEventListener("change", ({ target }) => {
  if (target.type !== "radio") return;
  current.choices[target.name] = target.value;
  refresh();
});
$("#spreadsheet-cancel").onclick = () => finish("");
dialog.oncancel = (event) => {
  event.preventDefault();
  if (!current.isAccepting) finish("");
};
// Ctrl-Z must not undo something in the game behind this screen.
dialog.onkeydown = (event) => event.stopPropagation();
