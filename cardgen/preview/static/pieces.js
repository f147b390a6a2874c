// Every piece, with search and filters.
import { $, counted, offer, setText } from "./dom.js";
import { differs, mark, showGroups } from "./gallery.js";
import { ask, news, state } from "./server.js";

const NOT_LAID_OUT = { width: 63, height: 88, note: "Not laid out yet" };
const filters = ["#search", "#kind", "#character", "#location"].map((id) => $(id));
const [search, kind, character, location] = filters;
// The keys that the search found, or null without a search.
let found = null;
let previous;

const everySide = ({ fronts, back }) => (back ? [...fronts, back] : fronts);
export const copiesFor = (piece, id) => piece.holders.find(([holder]) => holder === id)?.[1] ?? 0;

export function figureOf(piece, copies = piece.copies, side = "front") {
  const fronts = piece.fronts.length ? piece.fronts : [NOT_LAID_OUT];
  const { width, height } = fronts[0];
  const both = everySide({ fronts, back: piece.back });
  const size = `${Math.round(width)} × ${Math.round(height)} mm`;
  return {
    isPiece: true,
    key: piece.key,
    title: piece.title,
    note: copies > 1 ? `× ${copies}` : "",
    about: [piece.code, size, counted(piece.copies, "copy", "copies"), piece.source]
      .filter(Boolean)
      .join(" · "),
    pictures: { front: fronts, back: [piece.back ?? { width, height, note: "No back" }], both }[
      side
    ],
    everySide: both,
  };
}

function isShown(piece) {
  return (
    (!found || found.has(piece.key)) &&
    (!kind.value || piece.kind === kind.value) &&
    [character.value, location.value].every((id) => !id || copiesFor(piece, id))
  );
}

function show() {
  if (!state.catalogue) return;
  const { pieces } = state.catalogue;
  const side = $("#side :checked").value;
  const groups = [...Map.groupBy(pieces, (piece) => piece.kind)].map(([title, members]) => ({
    key: title,
    title,
    note: String(members.filter(isShown).length),
    figures: members.map((piece) => ({
      ...figureOf(piece, piece.copies, side),
      hidden: !isShown(piece),
    })),
  }));
  showGroups($("#pieces"), groups);
  const count = pieces.filter(isShown).length;
  setText(
    $("#count"),
    `${count < pieces.length ? `${count} of ` : ""}${counted(pieces.length, "piece")}`,
  );
  setText($("#no-pieces"), count ? "" : "No piece matches.");
  $("#clear-filters").hidden = filters.every((filter) => !filter.value);
  $("#no-backs").hidden = side === "front" || pieces.some((piece) => piece.back);
}

async function find() {
  const typed = search.value.trim();
  const keys = typed ? await ask("search", { typed }) : null;
  if (keys === undefined || typed !== search.value.trim()) return;
  found = keys && new Set(keys);
  show();
}

function clearFilters() {
  for (const filter of filters) filter.value = "";
  found = null;
  show();
}

// Names what the last save changed, which may be far from the screen.
function pointToChanges(pieces) {
  const isNews = (piece) =>
    !previous.has(piece.key) || differs(everySide(previous.get(piece.key)), everySide(piece));
  const changed = previous ? pieces.filter(isNews) : [];
  previous = new Map(pieces.map((piece) => [piece.key, piece]));
  if (!changed.length) return;
  const nodes = new Map(
    [...$("#pieces").querySelectorAll("figure")].map((node) => [node.key, node]),
  );
  for (const piece of changed) mark(nodes.get(piece.key));
  const node = nodes.get(changed[0].key);
  Object.assign($("#latest"), {
    hidden: false,
    textContent: `Changed: ${changed[0].title}${changed.length > 1 ? " and more" : ""}`,
  });
  $("#latest").onclick = () => {
    window.location.hash = "pieces";
    if (node.hidden) clearFilters();
    requestAnimationFrame(() => node.scrollIntoView({ block: "center" }));
    mark(node);
  };
}

news.addEventListener("catalogue", () => {
  const { pieces, characters, locations } = state.catalogue;
  const named = (entries) => entries.map(({ id, name }) => [id, name]);
  offer(kind, [
    ["", "Every kind"],
    ...[...new Set(pieces.map((piece) => piece.kind))].map((name) => [name, name]),
  ]);
  offer(character, [["", "Every character"], ...named(characters)]);
  offer(location, [["", "Every location"], ...named(locations)]);
  show();
  pointToChanges(pieces);
  if (search.value) find();
});

for (const filter of filters) {
  filter.oninput = async () => {
    await (filter === search ? find() : show());
    $("#pieces-view .scroll").scrollTop = 0;
  };
}
$("#side").onchange = show;
$("#clear-filters").onclick = clearFilters;
