// Every entry by kind, each kind with its button to add one.
import { $, capitalised, element, reconcile, setText } from "../dom.js";
import { addressOf, route } from "../routes.js";
import { news, state } from "../server.js";
import { add } from "./actions.js";

export const SETTINGS = "Settings";
const filter = $("#entry-filter");

function section({ kind }) {
  const button = element("button", { ariaLabel: `Add ${kind}`, onclick: () => add(kind) }, "+ Add");
  const heading = element("div", {}, element("h2", {}, `${capitalised(kind)}s`), button);
  return element("div", { className: "kind" }, heading, element("ul"));
}

export function showOutline() {
  const { kinds = [] } = state.outline ?? {};
  const errors = (state.status?.problems ?? []).filter((one) => one.severity === "error");
  const broken = new Set(errors.map((one) => one.field[0]));
  const typed = filter.value.trim().toLowerCase();
  const show = (link, handle) => {
    link.ariaCurrent = handle === route().handle ? "true" : null;
    link.classList.toggle("broken", broken.has(handle));
  };
  const item = ({ handle }) => element("li", {}, element("a", { href: addressOf(handle) }));
  const update = (node, { handle, name }) => {
    setText(node.firstChild, name);
    node.hidden = !name.toLowerCase().includes(typed);
    show(node.firstChild, handle);
  };
  const updateKind = (node, { entries, isWhole }) => {
    // While a file cannot be read, its entries stay listed.
    if (isWhole || !node.entries) node.entries = entries;
    reconcile(node.lastChild, node.entries, (one) => one.handle, item, update);
  };
  reconcile($("#kinds"), kinds, (one) => one.kind, section, updateKind);
  show($("#settings"), SETTINGS);
}

filter.oninput = showOutline;
news.addEventListener("status", () => $("#write-view").hidden || showOutline());
