// What the widgets for lists share.
import { element } from "../dom.js";
import { withOptions } from "./scalars.js";

const BETWEEN_NAMES = /\s*,\s*(?![^()]*\))/;
export const FOCUSABLE = "input, select, textarea, button";

// A list of `values`, which it changes in place. `draw(value, index)` gives an item's parts and
// its name. The node's `add(value)` gives the new item.
export function editableList({ className, values, draw, onChange, adder, isFixed = () => false }) {
  const list = element("ul");
  const node = element("div", { className }, list, adder);
  const item = (value, index) => {
    const { parts, name } = draw(value, index);
    const remove = () => {
      values.splice(index, 1);
      redraw();
      onChange(values);
      (adder.querySelector(FOCUSABLE) ?? adder).focus();
    };
    const button = { className: "remove", ariaLabel: `Remove ${name}`, onclick: remove };
    return element("li", {}, ...parts, isFixed(value) ? "" : element("button", button, "×"));
  };
  const redraw = () => list.replaceChildren(...values.map(item));
  node.add = (value) => {
    values.push(value);
    redraw();
    return list.lastChild;
  };
  redraw();
  return node;
}

// A box that hands over a name once it is picked or entered.
export function nameAdder({ options, widget }, label, onAdd) {
  const placeholder = options?.length ? "Choose or type to add…" : "Type and press Enter to add…";
  const input = element("input", { type: "text", placeholder, ariaLabel: `Add to ${label}` });
  const add = () => {
    const typed = input.value.trim();
    input.value = "";
    const known = (name) => options?.find((one) => one.toLowerCase() === name.toLowerCase());
    const pieces = typed.split(BETWEEN_NAMES).filter(Boolean);
    // A name may hold a comma.
    const isList = !known(typed) && (widget === "choice" || !options || pieces.every(known));
    for (const name of isList ? pieces : [typed]) if (name) onAdd(known(name) ?? name);
  };
  Object.assign(input, { autocomplete: "off", onchange: add });
  return withOptions(input, options);
}
