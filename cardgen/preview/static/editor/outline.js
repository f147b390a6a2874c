// Every entry by kind, each kind with its button to add one.
import { $, capitalised, element, reconcile, setText } from "../dom.js";
import { newIds } from "../renames.js";
import { addressOf, route } from "../routes.js";
import { announce, news, state } from "../server.js";
import { add } from "./actions.js";

export const SETTINGS = "Settings";
const filter = $("#entry-filter");
// Each is {kind, entries}. While a file cannot be read, its entries stay listed.
let listed = [];
// The same, but a kind that has lost all its entries keeps those that it last had. Some editors
// empty a file before they write it, and an entry may come back from that under a new name.
let lastSeen = [];

export const listedEntry = (handle) =>
  listed.flatMap((kind) => kind.entries).find((entry) => entry.handle === handle);

const searchable = (text) => text.toLowerCase().replaceAll(/['’]/g, "").trim();

function section({ kind }) {
  const button = element("button", { ariaLabel: `Add ${kind}`, onclick: () => add(kind) }, "+ Add");
  const heading = element("div", {}, element("h2", {}, `${capitalised(kind)}s`), button);
  return element("div", { className: "kind" }, heading, element("ul"));
}

export function showOutline() {
  const errors = (state.status?.problems ?? []).filter((one) => one.severity === "error");
  const broken = new Set(errors.map((one) => one.field[0]));
  const typed = searchable(filter.value);
  const show = (link, handle) => {
    link.ariaCurrent = handle === route().handle ? "true" : null;
    link.classList.toggle("broken", broken.has(handle));
  };
  const item = ({ handle }) => element("li", {}, element("a", { href: addressOf(handle) }));
  const update = (node, { handle, label }) => {
    setText(node.firstChild, label);
    node.hidden = !searchable(label).includes(typed);
    show(node.firstChild, handle);
  };
  const updateKind = (node, { entries }) =>
    reconcile(node.lastChild, entries, (entry) => entry.handle, item, update);
  reconcile($("#kinds"), listed, (one) => one.kind, section, updateKind);
  show($("#settings"), SETTINGS);
}

news.addEventListener("outline", () => {
  const before = listed;
  listed = state.outline.kinds.map((kind, index) =>
    kind.isWhole ? kind : (before[index] ?? kind),
  );
  const pairs = (kinds) =>
    kinds.flatMap(({ kind, entries }) => entries.map(({ handle }) => [kind, handle]));
  const moved = newIds(pairs(lastSeen), pairs(listed));
  lastSeen = listed.map((kind, index) => (kind.entries.length ? kind : (lastSeen[index] ?? kind)));
  if (moved.size) announce("moved", moved);
});
filter.oninput = showOutline;
news.addEventListener("status", () => $("#write-view").hidden || showOutline());
