// Groups of figures, under headings. A figure is {key, title, note, about, pictures, everySide}.
// That of a piece also has {isPiece, hasTick, holders}, and the `entry` whose form it opens.
import { $, element, reconcile, setText } from "../dom.js";
import { addressOf } from "../routes.js";
import { state } from "../server.js";
import { enlarge, refreshEnlarged } from "./enlarged.js";
import { showFaces } from "./faces.js";
import { aimTick, tickBox } from "./selection.js";
import "./size.js";

const MARK_MS = 2500;

// A group is {key, title, note, figures}, and `download` if it is a file.
export function showGroups(parent, groups) {
  reconcile(
    parent,
    groups,
    (group) => group.key,
    createGroup,
    (node, group) => {
      node.group = group;
      node.hidden = group.figures.every((figure) => figure.hidden);
      setText($("h2", node), group.title);
      setText($(".quiet", node), group.note);
      reconcile(node.lastChild, group.figures, (figure) => figure.key, createFigure, updateFigure);
    },
  );
  refreshEnlarged();
}

function createGroup(group) {
  const heading = element(
    "div",
    { className: "heading" },
    element("h2"),
    element("span", { className: "quiet" }),
  );
  const node = element(
    "div",
    { className: "group" },
    heading,
    element("div", { className: "figures" }),
  );
  if (group.download) {
    heading.append(
      element(
        "button",
        { className: "download", onclick: (event) => node.group.download(event.target) },
        "Download PDF",
      ),
    );
  }
  return node;
}

function createFigure({ key, isPiece, hasTick }) {
  const node = element("figure", { className: isPiece ? "piece" : "page" });
  const title = element("span", { className: "title" });
  const label = hasTick ? element("label", {}, tickBox(key), title) : element("div", {}, title);
  const onclick = () => {
    if (node.figure.entry) location.hash = addressOf(node.figure.entry);
    else enlarge(node);
  };
  node.append(
    element("button", { className: "faces", onclick }),
    element("figcaption", {}, label, element("span", { className: "note" })),
  );
  return node;
}

function updateFigure(node, figure) {
  // A restarted server draws the same pictures under other keys.
  const [before, summary] = [
    node.run === state.catalogue?.run && node.figure,
    JSON.stringify([figure, state.catalogue?.run]),
  ];
  if (node.summary === summary) return;
  Object.assign(node, {
    figure,
    summary,
    run: state.catalogue?.run,
    hidden: Boolean(figure.hidden),
  });
  node.firstChild.ariaLabel = `${figure.entry ? "Edit" : "Enlarge"} ${figure.title}`;
  node.lastChild.title = figure.title;
  setText($(".title", node), figure.title);
  setText($(".note", node), figure.note);
  if (figure.hasTick) aimTick($(".tick", node), figure.holders);
  showFaces(node.firstChild, figure.pictures);
  if (before && differs(before.everySide, figure.everySide)) mark(node);
}

export function differs(before, after) {
  const keys = (pictures) => pictures.map((picture) => picture.key).join();
  return Boolean(before[0]?.key) && keys(before) !== keys(after);
}

export function mark(node) {
  if (!node) return;
  node.classList.add("changed");
  clearTimeout(node.unmarking);
  node.unmarking = setTimeout(() => node.classList.remove("changed"), MARK_MS);
}
