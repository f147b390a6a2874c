// What the widgets for lists share.
import { element } from "../dom.js";
import { problemItem } from "../problems.js";
import { withOptions } from "./scalars.js";

export const FOCUSABLE = "input, select, textarea, button";

// A list of `values`. `draw(value, onEdit, number)` gives an item's `parts` and its `name`.
// The node has `add(value)`, which gives the new item, and `changed()`, which tells `onChange`.
// No item is ever drawn twice, so none loses the focus or what is half typed in it.
export function editableList({ className, values, draw, onChange, adder, isFixed = () => false }) {
  const list = element("ul");
  const node = element("div", { className }, list, adder);
  let count = 0;
  node.items = () => [...list.children];
  node.changed = () => onChange(node.items().map((item) => item.held));
  node.add = (value) => {
    const item = Object.assign(element("li"), { held: value });
    const onEdit = (changed) => {
      item.held = changed;
      node.changed();
    };
    const remove = () => {
      item.remove();
      node.changed();
      (adder.querySelector(FOCUSABLE) ?? adder).focus();
    };
    const { parts, name } = draw(value, onEdit, ++count);
    const button = { className: "remove", ariaLabel: `Remove ${name}`, onclick: remove };
    item.append(...parts, isFixed(value) ? "" : element("button", button, "×"));
    return list.appendChild(item);
  };
  values.forEach(node.add);
  return node;
}

// Adding a row would move whatever is being clicked, so that waits until the click is over.
let isPointerDown = false;
addEventListener("pointerdown", () => (isPointerDown = true), true);
for (const type of ["pointerup", "pointercancel"])
  addEventListener(type, () => (isPointerDown = false), true);

function afterClick(act) {
  if (!isPointerDown) return act();
  for (const type of ["pointerup", "pointercancel"]) addEventListener(type, act, { once: true });
}

// A box that hands its text to the server's `parse`, and the members that come back to `onAdd`.
export function typedAdder({ parse, options, example }, label, onAdd) {
  const invitation = options?.length ? "Choose or type, and press Enter" : "Type and press Enter";
  const placeholder = example ? `${invitation}, such as ${example}` : invitation;
  const properties = { type: "text", autocomplete: "off", placeholder };
  const input = element("input", { ...properties, ariaLabel: `Add to ${label}` });
  const waiting = element("div", { className: "waiting" });
  const problems = element("ul", { className: "problems" });
  const add = (typed = input.value) => {
    if (!typed.trim()) return;
    input.value = "";
    const shown = waiting.appendChild(element("span", {}, typed));
    parse(typed, ({ answer, problems: found = [] }) => {
      shown.remove();
      problems.replaceChildren(...found.map(problemItem));
      if (answer?.length) onAdd(answer);
      else input.value = [typed.replaceAll("\n", ", "), input.value].filter(Boolean).join(", ");
    });
  };
  input.onkeydown = ({ key, isComposing }) => {
    if (key === "Enter" && !isComposing) add();
  };
  // Going to another window is not finishing.
  input.onblur = () => document.hasFocus() && afterClick(() => add());
  input.oninput = ({ inputType = "insertReplacementText" }) => {
    if (inputType === "insertReplacementText" && options?.includes(input.value)) add();
  };
  input.addEventListener("pasted-lines", ({ detail }) => add(`${input.value}\n${detail}`));
  return element("div", { className: "adder" }, waiting, withOptions(input, options), problems);
}
