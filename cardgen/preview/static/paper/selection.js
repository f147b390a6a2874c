// The copies ticked for printing. Ticks outlast filters, views, edits and renames.
import { $, counted, element, setText } from "../dom.js";
import "../renames.js";
import { ask, download, news, state } from "../server.js";

const EVERY_COPY = null;
// By a piece's key: the ids of the holders whose copies are ticked, or EVERY_COPY.
let selected = new Map();
let lastTicked;

// In one envelope, `holder` is whose it is.
export function tickBox(key, holder) {
  const box = element("input", { type: "checkbox", className: "tick", value: key, onclick: tick });
  return showTick(Object.assign(box, { holder }));
}

function showTick(box) {
  const piece = selected.has(box.value) && pieceOf(box.value);
  const ticked = piece ? tickedHolders(piece).map(([id]) => id) : [];
  box.checked = box.holder ? ticked.includes(box.holder) : ticked.length === piece?.holders?.length;
  box.indeterminate = !box.holder && !box.checked && ticked.length > 0;
  return box;
}

function tick({ target, shiftKey }) {
  const boxes = shownBoxes(target.closest(".view"));
  const ends = [target, shiftKey && boxes.includes(lastTicked) ? lastTicked : target].map((box) =>
    boxes.indexOf(box),
  );
  lastTicked = target;
  select(boxes.slice(Math.min(...ends), Math.max(...ends) + 1), target.checked);
}

const shownBoxes = (view) => [...view.querySelectorAll("figure:not([hidden]) .tick")];

const pieceOf = (key) => state.catalogue.pieces.find((one) => one.key === key);

function tickedHolders({ key, holders }) {
  const ids = selected.get(key);
  return holders.filter(([id]) => ids === EVERY_COPY || ids?.includes(id));
}

function select(boxes, isWanted) {
  for (const { value: key, holder } of boxes) {
    const piece = holder && pieceOf(key);
    const others = piece ? tickedHolders(piece).flatMap(([id]) => (id === holder ? [] : [id])) : [];
    if (isWanted) selected.set(key, holder ? [...others, holder] : EVERY_COPY);
    else if (others.length) selected.set(key, others);
    else selected.delete(key);
  }
  show();
}

// Each is {key, holder, count}.
function chosen() {
  return state.catalogue.pieces.flatMap((piece) =>
    tickedHolders(piece).map(([holder, count]) => ({ key: piece.key, holder, count })),
  );
}

function show() {
  document.querySelectorAll(".tick").forEach(showTick);
  const pieces = new Set(chosen().map((one) => one.key)).size;
  const copies = chosen().reduce((sum, one) => sum + one.count, 0);
  $("#selection").hidden = !pieces;
  $("#copies").hidden = copies === pieces;
  setText($("#selected"), `${counted(pieces, "piece")} selected`);
  setText($("#copies option"), `All ${copies} copies`);
}

$("#select-shown").onclick = () => select(shownBoxes($("#pieces")), true);
$("#clear-selection").onclick = () => {
  selected.clear();
  show();
};
$("#download").onclick = async ({ target }) => {
  const question = {
    keys: chosen().map((one) => one.key),
    holders: chosen().map((one) => one.holder),
    one_each: $("#copies").value === "one",
  };
  for (const path of (await ask("selection", question)) ?? []) {
    await download(target, "selection.pdf", { ...question, path }, path);
  }
};
news.addEventListener("renamed", () => {
  if (!selected.size) return;
  const { id, key } = state.renamed;
  const renamed = (holders) => (holders === EVERY_COPY ? EVERY_COPY : holders.map(id));
  selected = new Map([...selected].map(([was, holders]) => [key(was), renamed(holders)]));
  show();
});
