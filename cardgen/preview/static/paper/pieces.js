// Every piece, with search and filters.
import { $, counted, offer, setText } from "../dom.js";
import { ask, news, state } from "../server.js";
import { differs, mark, showGroups } from "./gallery.js";

const NOT_LAID_OUT = { width: 63, height: 88, note: "Not laid out yet" };
const [MANY, FIRST_SHOWN, HEAD_START_MS] = [200, 18, 250];
const filters = ["#search", "#kind", "#character", "#location"].map((id) => $(id));
const [search, kind, character, location] = filters;
// The keys that the search found, or null without a search.
let found = null;
let previous;
let firstShownAt;

export const copiesFor = (piece, id) => piece.holders.find(([holder]) => holder === id)?.[1] ?? 0;

// With `holders`, it stands for the copies in their envelopes.
export function figureOf(piece, side, holders = []) {
  // What is on screen is redrawn before the whole catalogue is.
  const sides = state.redrawn?.[piece.key] ?? piece.sides;
  const both = sides.length ? sides : [NOT_LAID_OUT];
  const [front, back] = [false, true].map((is) => both.filter((one) => Boolean(one.isBack) === is));
  const { width, height } = both[0];
  const size = `${Math.round(width)} × ${Math.round(height)} mm`;
  const copies = holders.reduce((sum, id) => sum + copiesFor(piece, id), 0) || piece.copies;
  return {
    isPiece: true,
    hasTick: true,
    key: piece.key,
    entry: piece.entry,
    holders,
    title: piece.title,
    note: copies > 1 ? `× ${copies}` : "",
    about: [piece.code, size, counted(piece.copies, "copy", "copies")].filter(Boolean).join(" · "),
    pictures: { front, back: back.length ? back : [{ width, height, note: "No back" }], both }[
      side
    ],
    everySide: both,
  };
}

const chosenHolders = () => [character.value, location.value].filter(Boolean);

function isShown(piece) {
  return (
    (!found || found.has(piece.key)) &&
    (!kind.value || piece.kind === kind.value) &&
    chosenHolders().every((id) => copiesFor(piece, id))
  );
}

export function showPieces() {
  if (!state.catalogue || $("#pieces-view").hidden) return;
  const { pieces } = state.catalogue;
  // A large game takes a while to list, so the top of it comes first.
  firstShownAt ??= Date.now();
  const isFirst = pieces.length > MANY && Date.now() - firstShownAt < HEAD_START_MS;
  if (isFirst) setTimeout(showPieces, 1 + HEAD_START_MS);
  const side = $("#side :checked").value;
  const groups = [...Map.groupBy(pieces, (piece) => piece.kind)].map(([title, members]) => ({
    key: title,
    title,
    note: String(members.filter(isShown).length),
    figures: members.slice(0, isFirst ? FIRST_SHOWN : undefined).map((piece) => ({
      ...figureOf(piece, side, chosenHolders()),
      hidden: !isShown(piece),
    })),
  }));
  showGroups($("#pieces"), groups);
  const count = pieces.filter(isShown).length;
  setText(
    $("#count"),
    `${count < pieces.length ? `${count} of ` : ""}${counted(pieces.length, "piece")}`,
  );
  setText(
    $("#no-pieces"),
    count ? "" : pieces.length ? "No piece matches." : "Nothing to print yet.",
  );
  $("#clear-filters").hidden = filters.every((filter) => !filter.value);
  $("#no-backs").hidden =
    side === "front" || pieces.some(({ sides }) => sides.some((one) => one.isBack));
}

async function find() {
  const typed = search.value.trim();
  const keys = typed ? await ask("search", { typed }) : null;
  if (keys === undefined || typed !== search.value.trim()) return;
  found = keys && new Set(keys);
  showPieces();
}

function clearFilters() {
  for (const filter of filters) filter.value = "";
  found = null;
  showPieces();
}

// Names what the last save changed, which may be far from the screen.
function pointToChanges({ pieces, run }) {
  const isNews = ({ key, sides }) => !previous.has(key) || differs(previous.get(key), sides);
  const changed = previous?.run === run ? pieces.filter(isNews) : [];
  previous = Object.assign(new Map(pieces.map(({ key, sides }) => [key, sides])), { run });
  if (!changed.length) return;
  const nodeOf = ({ key }) =>
    [...$("#pieces").querySelectorAll("figure")].find((one) => one.key === key);
  const more = changed.length > 1 ? " and more" : "";
  Object.assign($("#latest"), {
    hidden: false,
    textContent: `Changed: ${changed[0].title}${more}`,
  });
  $("#latest").onclick = () => {
    window.location.hash = "pieces";
    requestAnimationFrame(() => {
      if (nodeOf(changed[0])?.hidden) clearFilters();
      nodeOf(changed[0])?.scrollIntoView({ block: "center" });
      mark(nodeOf(changed[0]));
    });
  };
}

news.addEventListener("redrawn", showPieces);
news.addEventListener("renamed", () => {
  const { pieces, characters, locations } = state.catalogue;
  const named = (entries) => entries.map(({ id, name }) => [id, name]);
  offer(kind, [
    ["", "Every kind"],
    ...[...new Set(pieces.map((piece) => piece.kind))].map((name) => [name, name]),
  ]);
  offer(
    character,
    [["", "Every character"], ...named(characters)],
    state.renamed.id(character.value),
  );
  offer(location, [["", "Every location"], ...named(locations)], state.renamed.id(location.value));
  showPieces();
  pointToChanges(state.catalogue);
  if (search.value) find();
});

for (const filter of filters) {
  filter.oninput = async () => {
    await (filter === search ? find() : showPieces());
    $("#pieces-view .scroll").scrollTop = 0;
  };
}
$("#side").onchange = showPieces;
$("#clear-filters").onclick = clearFilters;
addEventListener("keydown", (event) => {
  if (event.key !== "/" || $("#pieces-view").hidden || event.target === search) return;
  event.preventDefault();
  search.select();
});
