// Widgets that hold other widgets.
import { element } from "../dom.js";
import { editableList, FOCUSABLE } from "./lists.js";
import { widgetFor } from "./widgets.js";

const PARTS = {
  when: "Open when (shown outside)",
  outside: "Or the whole outside, exactly as typed",
  text: "Text under the fold",
  contains: "Things that come with it",
  opens: "Places that it opens",
  id: "Id, to refer to this page of a booklet",
  to: "What passing achieves",
  success: "A fold of this way’s own",
};

// What a group's further parts are called, by the name of its main one.
const MORE = { test: "Purpose, own fold", text: "Things, places", "": "Things, places, id" };

const isBlank = (value) =>
  typeof value === "string" ? !value : Object.values(value).every(isBlank);

function blank({ parts, of }) {
  if (parts) return Object.fromEntries(parts.map((part) => [part.name, blank(part)]));
  return of ? [] : "";
}

// A widget for `holder[key]`, which tells `onChange` of the whole `value`.
function inner(control, holder, key, value, onChange, label) {
  const onInner = (changed) => {
    holder[key] = changed;
    onChange(value);
  };
  return widgetFor(control, holder[key], onInner, label);
}

function growing(adds, values, onChange, makeBlank, draw) {
  const onclick = () => node.add(makeBlank()).querySelector(FOCUSABLE).focus();
  const adder = element("button", { className: "link", onclick }, `+ ${adds}`);
  const node = editableList({ className: "rows", values, draw, onChange, adder });
  return node;
}

export function rows({ of, adds }, values, onChange, label) {
  return growing(
    adds,
    values,
    onChange,
    () => blank(of),
    (_, index) => {
      const name = `${label} ${index + 1}`;
      return { name, parts: [inner(of, values, index, values, onChange, name)] };
    },
  );
}

export function headed({ key, of, adds, example = "Heading" }, pairs, onChange, label) {
  return growing(
    adds,
    pairs,
    onChange,
    () => ["", blank(of)],
    (pair, index) => {
      const name = `${label} ${index + 1}`;
      const heading = inner(key, pair, 0, pairs, onChange, `Heading of ${name}`);
      const body = inner(of, pair, 1, pairs, onChange, name);
      heading.placeholder = example;
      return { name, parts: [element("div", { className: "parts" }, heading, body)] };
    },
  );
}

// Its parts are in view up to the main one, and the rest once they are used or asked for.
export function group({ parts, short }, value, onChange, label) {
  const nodes = parts.map((part) => {
    const name = part.name === short ? label : `${label}: ${PARTS[part.name]}`;
    const widget = inner(part, value, part.name, value, onChange, name);
    const caption = element("small", {}, PARTS[part.name]);
    return part.name === short ? widget : element("div", {}, caption, widget);
  });
  const count = parts.findIndex((part) => part.name === (short || "text")) + 1;
  const rest = parts.slice(count);
  const summary = element("summary", {}, MORE[short]);
  const open = rest.some((part) => !isBlank(value[part.name]));
  const more = element("details", { open }, summary, ...nodes.slice(count));
  return element("div", { className: "parts" }, ...nodes.slice(0, count), more);
}
