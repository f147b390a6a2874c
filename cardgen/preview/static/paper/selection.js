// The copies ticked for printing. Ticks last until a download, through filters, edits and renames.
import { $, counted, element, setText } from "../dom.js";
import "../renames.js";
import { ask, download, news, state } from "../server.js";

const EVERY_COPY = null;
// By a piece's key: the ids of the holders whose copies are ticked, or EVERY_COPY.
let selected = new Map();
let lastTicked;

export const tickBox = (key) =>
  element("input", { type: "checkbox", className: "tick", value: key, onclick: tick });

// The box stands for the copies of these holders, or with none for every copy.
export function aimTick(box, holders) {
  showTick(Object.assign(box, { holders }));
}

const holdersOf = (box) =>
  box.holders.length ? box.holders : (pieceOf(box.value)?.holders.map(([id]) => id) ?? []);

function showTick(box) {
  const piece = selected.has(box.value) && pieceOf(box.value);
  const ticked = piece ? tickedHolders(piece).map(([id]) => id) : [];
  const marks = piece ? holdersOf(box).map((id) => ticked.includes(id)) : [false];
  box.checked = marks.every(Boolean);
  box.indeterminate = !box.checked && marks.some(Boolean);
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
  for (const { value: key, holders } of boxes) {
    const ticked = holders.length ? tickedHolders(pieceOf(key)).map(([id]) => id) : [];
    const others = ticked.filter((id) => !holders.includes(id));
    if (isWanted) selected.set(key, holders.length ? [...others, ...holders] : EVERY_COPY);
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
  const inAll = copies > pieces ? `, ${copies} copies in all` : "";
  setText($("#selected"), `${counted(pieces, "piece")} selected${inAll}`);
  $("#download-one").hidden = copies === pieces;
  setText($("#download-one"), `Download just one copy${pieces > 1 ? " of each" : ""}`);
}

async function downloadTicked(button, isOneEach) {
  const copies = chosen();
  const question = {
    keys: copies.map(({ key }) => key),
    holders: copies.map(({ holder }) => holder),
    one_each: isOneEach,
  };
  if (!(await downloadEach(button, "selection", question))) return;
  // What was ticked while the file was being made stays ticked.
  for (const key of question.keys) selected.delete(key);
  show();
}

// Downloads the file for each paper, and says whether they all arrived.
export async function downloadEach(button, route, question = {}) {
  const paths = (await ask(route, question)) ?? [];
  for (const path of paths) {
    if (!(await download(button, `${route}.pdf`, { ...question, path }, path))) return false;
  }
  return paths.length > 0;
}

$("#select-shown").onclick = () => select(shownBoxes($("#pieces")), true);
$("#clear-selection").onclick = () => {
  selected.clear();
  show();
};
$("#download").onclick = ({ target }) => downloadTicked(target, false);
$("#download-one").onclick = ({ target }) => downloadTicked(target, true);
news.addEventListener("renamed", () => {
  if (!selected.size) return;
  const { id, key } = state.renamed;
  const renamed = (holders) => (holders === EVERY_COPY ? EVERY_COPY : holders.map(id));
  selected = new Map([...selected].map(([was, holders]) => [key(was), renamed(holders)]));
  show();
});
