// The pieces ticked for printing. Ticks outlast filters, views and edits.
import { $, counted, element, setText } from "./dom.js";
import { download, news, state } from "./server.js";

const selected = new Set();
let lastTicked;

export function tickBox(key) {
  return element("input", {
    type: "checkbox",
    className: "tick",
    value: key,
    checked: selected.has(key),
    onclick: tick,
  });
}

function tick({ target, shiftKey }) {
  const boxes = shownBoxes(target.closest(".view"));
  const ends = [target, shiftKey && boxes.includes(lastTicked) ? lastTicked : target].map((box) =>
    boxes.indexOf(box),
  );
  lastTicked = target;
  select(
    boxes.slice(Math.min(...ends), Math.max(...ends) + 1).map((box) => box.value),
    target.checked,
  );
}

const shownBoxes = (view) => [...view.querySelectorAll("figure:not([hidden]) .tick")];
const chosen = () => state.catalogue.pieces.filter((piece) => selected.has(piece.key));

function select(keys, isWanted) {
  for (const key of keys) selected[isWanted ? "add" : "delete"](key);
  for (const box of document.querySelectorAll(".tick")) box.checked = selected.has(box.value);
  showBar();
}

function showBar() {
  const pieces = chosen();
  const copies = pieces.reduce((sum, piece) => sum + piece.copies, 0);
  $("#selection").hidden = !pieces.length;
  $("#copies").hidden = copies === pieces.length;
  setText($("#selected"), `${counted(pieces.length, "piece")} selected`);
  setText($("#copies option"), `All ${copies} copies`);
}

$("#select-shown").onclick = () =>
  select(
    shownBoxes($("#pieces")).map((box) => box.value),
    true,
  );
$("#clear-selection").onclick = () => select([...selected], false);
$("#download").onclick = ({ target }) => {
  const question = {
    keys: chosen().map((piece) => piece.key),
    one_each: $("#copies").value === "one",
  };
  download(target, "selection.pdf", question, "selection.pdf");
};
news.addEventListener("catalogue", showBar);
