// Groups of figures, under headings. A figure is {key, title, note, about, pictures, everySide, isPiece}.
import { $, element, reconcile, setText } from "./dom.js";
import { enlarge, refreshEnlarged } from "./enlarged.js";
import { showFaces } from "./faces.js";
import { tickBox } from "./selection.js";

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

function createFigure({ key, isPiece }) {
  const node = element("figure", { className: isPiece ? "piece" : "page" });
  const label = element(
    isPiece ? "label" : "div",
    {},
    ...(isPiece ? [tickBox(key)] : []),
    element("span", { className: "title" }),
  );
  node.append(
    element("button", { className: "faces", onclick: () => enlarge(node) }),
    element("figcaption", {}, label, element("span", { className: "note" })),
  );
  return node;
}

function updateFigure(node, figure) {
  const [before, summary] = [node.figure, JSON.stringify(figure)];
  if (node.summary === summary) return;
  Object.assign(node, { figure, summary, hidden: Boolean(figure.hidden) });
  node.firstChild.ariaLabel = `Enlarge ${figure.title}`;
  node.lastChild.title = figure.title;
  setText($(".title", node), figure.title);
  setText($(".note", node), figure.note);
  showFaces(node.firstChild, figure.pictures);
  if (before && differs(before.everySide, figure.everySide)) mark(node);
}

export function differs(before, after) {
  const keys = (pictures) => pictures.map((picture) => picture.key).join();
  return Boolean(before[0]?.key) && keys(before) !== keys(after);
}

export function mark(node) {
  node.classList.add("changed");
  clearTimeout(node.unmarking);
  node.unmarking = setTimeout(() => node.classList.remove("changed"), MARK_MS);
}
