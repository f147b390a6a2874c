// The view for writing: the entries, the form of one, and its faces.
import { $, setText } from "../dom.js";
import { showGroups } from "../paper/gallery.js";
import { figureOf } from "../paper/pieces.js";
import { addressOf, route } from "../routes.js";
import { news, state } from "../server.js";
import "./actions.js";
import "./mentioning.js";
import "./pasting.js";
import { followRoute } from "./form.js";
import { SETTINGS, showOutline } from "./outline.js";

const view = $("#write-view");
let lastOpened;

export function showEditor() {
  // The address changes a moment before the view is hidden.
  if (view.hidden || route().view !== "write") return;
  const { handle } = route();
  if (!handle && lastOpened) return location.replace(addressOf(lastOpened));
  lastOpened = handle;
  showOutline();
  followRoute();
  showPaper();
}

function showPaper() {
  const { handle } = route();
  const pieces = state.catalogue?.pieces ?? [];
  const samples = () =>
    [...Map.groupBy(pieces, (piece) => piece.kind).values()].map(([one]) => one);
  const own =
    handle === SETTINGS ? samples() : pieces.filter((one) => handle && one.entry === handle);
  const figures = own.map((piece) => ({ ...figureOf(piece, "both"), entry: "", hasTick: false }));
  showGroups($("#paper"), [{ key: handle, title: "As it will print", note: "", figures }]);
  const isKnown = state.catalogue?.entries.some(([, id]) => id === handle);
  const note = isKnown
    ? "Nothing is printed for this."
    : "It will appear once the game has no errors.";
  setText($("#no-paper"), handle && !own.length ? note : "");
}

for (const topic of ["renamed", "redrawn"])
  news.addEventListener(topic, () => view.hidden || showPaper());
news.addEventListener("moved", () => {
  lastOpened = state.moved.get(lastOpened) ?? lastOpened;
});
news.addEventListener("outline", showEditor);
news.addEventListener("forget", () => (lastOpened = ""));
