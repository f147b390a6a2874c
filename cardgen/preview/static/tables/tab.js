// One tab of a spreadsheet: its kind and columns, beside the pieces of one row.
import { $, element, offer, reconcile, setText } from "../dom.js";
import { AUDIENCES } from "../editor/field-frame.js";
import { showFaces } from "../paper/faces.js";
import { problemItem } from "../problems.js";
import { post } from "../server.js";

const HEADINGS = ["Column", "Becomes", "Who sees it"];
const NEW_FIELD = "";
const classed = (tag, className, ...children) => element(tag, { className }, ...children);

export function showNotes(list, notes) {
  list.replaceChildren(...notes.map((note) => element("li", {}, note)));
}

export function showMistakes(list, { first, more }) {
  const rest = more ? [element("li", {}, `There are ${more} more.`)] : [];
  list.replaceChildren(...first.map(problemItem), ...rest);
}

export function tabSection(choose) {
  const kind = element("select", { onchange: () => choose({ kind: kind.value }) });
  const rows = element("select", { className: "row", onchange: () => showSample(section) });
  const stepper = (text, step) => {
    const onclick = () => {
      rows.selectedIndex = (rows.selectedIndex + step + rows.length) % rows.length;
      showSample(section);
    };
    return element("button", { onclick }, text);
  };
  const head = element("tr", {}, ...HEADINGS.map((text) => element("th", { scope: "col" }, text)));
  const section = classed(
    "section",
    "tab",
    classed("h3", "kind-line", element("label", {}, element("span"), kind)),
    classed(
      "div",
      "columns",
      element("ul", { className: "problems" }),
      classed("ul", "notes"),
      element("table", {}, element("thead", {}, head), element("tbody")),
    ),
    classed(
      "div",
      "sample",
      classed("div", "stepper", stepper("Previous", -1), rows, stepper("Next", 1)),
      classed("p", "quiet"),
      element("div", { className: "pieces", tabIndex: 0, role: "group" }),
    ),
  );
  return Object.assign(section, { choose });
}

export function showTab(section, table, { kinds, review }) {
  const which = table.tab ? `the tab “${table.tab}”` : "this spreadsheet";
  setText($(".kind-line span", section), `What is listed in ${which}?`);
  offer($(".kind-line select", section), kinds, table.kind);
  $("table", section).hidden = !table.columns.length;
  reconcile(
    $("tbody", section),
    table.columns,
    (column) => column.key,
    (column) => columnRow(column, section.choose),
    (row, column) => showColumn(row, column, table.choices),
  );
  showNotes($(".notes", section), table.notes);
  showMistakes($(".problems", section), table.problems);
  $(".sample", section).hidden = !table.rows.length;
  $(".row", section).ariaLabel = `Row to show from ${which}`;
  $(".pieces", section).ariaLabel = `How a row of ${which} will print`;
  offer($(".row", section), table.rows);
  section.review = review;
  if (table.rows.length) showSample(section);
}

function columnRow({ key, heading }, choose) {
  const onchange = ({ target }) => choose({ column: key, target: target.value });
  return element(
    "tr",
    {},
    element("th", { scope: "row" }, element("b", {}, heading), classed("p", "quiet")),
    element(
      "td",
      {},
      element("select", { ariaLabel: `${heading} becomes`, onchange }),
      classed("p", "why"),
    ),
    element("td", {}, element("span")),
  );
}

function showColumn(row, column, choices) {
  const { samples, target, label, newField, audience, note, isExposed } = column;
  setText($(".quiet", row), samples.join(" · "));
  const isListed = choices.some(({ options }) => options.some(([value]) => value === target));
  const own = new Map([
    ...(newField ? [[NEW_FIELD, newField]] : []),
    ...(isListed ? [] : [[target, label]]),
  ]);
  const groups = [{ label: "For this column", options: [...own] }, ...choices];
  const select = $("select", row);
  // To replace the options would close the list under a user who has just opened it.
  const offered = JSON.stringify(groups);
  if (select.offered !== offered)
    select.replaceChildren(...groups.filter((group) => group.options.length).map(optionGroup));
  Object.assign(select, { offered, value: target });
  setText($(".why", row), note);
  row.classList.toggle("exposed", isExposed);
  Object.assign($("td > span", row), {
    className: `audience ${audience}`,
    textContent: AUDIENCES[audience] ?? "Nobody",
  });
}

function optionGroup({ label, options }) {
  return element(
    "optgroup",
    { label },
    ...options.map(([value, text]) => element("option", { value }, text)),
  );
}

async function showSample(section) {
  const question = { review: section.review, row: $(".row", section).value };
  const pieces = $(".pieces", section);
  section.asked = question;
  pieces.ariaBusy = true;
  if (!pieces.firstChild) setText($(".sample > p", section), "Laying it out…");
  const { answer, problems } = await post("table/sample", question);
  if (section.asked !== question || !section.isConnected || !(answer || problems)) return;
  const { figures = [], note = "This row cannot be drawn." } = answer ?? {};
  pieces.ariaBusy = null;
  setText($(".sample > p", section), note);
  reconcile(
    pieces,
    figures,
    (_, index) => index,
    () => element("figure", {}, classed("div", "sides"), classed("figcaption", "")),
    (figure, { title, sides }) => {
      setText(figure.lastChild, title);
      showFaces(figure.firstChild, sides);
    },
  );
}
