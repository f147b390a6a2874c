// Widgets that hold other widgets.
import { $, element } from "../dom.js";
import { editableList, FOCUSABLE, typedAdder } from "./lists.js";
import { widgetFor } from "./widgets.js";

const PARTS = {
  when: "Open when (shown outside)",
  outside: "Or other words for the outside, in place of “Open when …”",
  text: "Text under the fold",
  contains: "Things that come with it",
  opens: "Places that it opens",
  id: "A short name, to refer to this page of a booklet",
  to: "What passing achieves",
  success: "A folded result that only this way opens",
};

// What a group's further parts are called, by the name of its main one.
const MORE = {
  test: "More: what it achieves, and a result of its own",
  text: "More: things that come with it, places that it opens",
  "": "More: things that come with it, places that it opens, a short name",
};

const isBlank = (value) =>
  typeof value === "string" ? !value : Object.values(value).every(isBlank);

function blank({ parts, of }) {
  if (parts) return Object.fromEntries(parts.map((part) => [part.name, blank(part)]));
  return of ? [] : "";
}

// A widget for `holder[key]`, which tells `onChange` of the whole holder.
function inner(control, holder, key, onChange, label) {
  const onInner = (changed) => onChange(Object.assign(holder, { [key]: changed }));
  return widgetFor(control, holder[key], onInner, label);
}

function rowList({ adds, values, onChange, makeBlank, draw, typing = "" }) {
  const onclick = () => node.add(makeBlank()).querySelector(FOCUSABLE).focus();
  const button = element("button", { className: "link", onclick }, `+ ${adds}`);
  const adder = element("div", {}, typing, button);
  const node = editableList({ className: "rows", values, draw, onChange, adder });
  return node;
}

export function rows({ of, adds, parse }, values, onChange, label) {
  const draw = (value, onEdit, number) => {
    const name = `${label} ${number}`;
    return { name, parts: [widgetFor(of, value, onEdit, name)] };
  };
  const node = rowList({ adds, values, onChange, makeBlank: () => blank(of), draw });
  // A list that is pasted into an empty row gets a row for each of its items.
  const divide = ({ target: box, detail: pasted }) => {
    if (box.value !== pasted) return;
    parse(pasted, ({ answer = [] }) => {
      if (answer.length < 2 || box.value !== pasted || !box.isConnected) return;
      const [items, hadFocus] = [answer.map(node.add), box === document.activeElement];
      box.closest("li").replaceWith(...items);
      if (hadFocus) $("textarea", items.at(-1)).focus();
      node.changed();
    });
  };
  if (of.widget === "prose") node.addEventListener("pasted-lines", divide);
  return node;
}

export function headed(
  { key, of, adds, parse, example = "Heading", typeToAdd },
  pairs,
  onChange,
  label,
) {
  const draw = (pair, onEdit, number) => {
    const name = `${label} ${number}`;
    const heading = inner(key, pair, 0, onEdit, `Heading of ${name}`);
    ($("input", heading) ?? heading).placeholder = example;
    const body = inner(of, pair, 1, onEdit, name);
    return { name, parts: [element("div", { className: "parts" }, heading, body)] };
  };
  // Traits can be typed without first making a heading for them.
  const take = (groups) => {
    for (const [heading, members] of groups) {
      const own = node.items().find(({ held }) => held[0].toLowerCase() === heading.toLowerCase());
      $(".ratings", own ?? node.add([heading, []])).take(members);
    }
  };
  const typing = typeToAdd && typedAdder({ parse, example: typeToAdd }, label, take);
  const makeBlank = () => ["", blank(of)];
  const node = rowList({ adds, values: pairs, onChange, makeBlank, draw, typing });
  return node;
}

// Its parts are in view up to the main one, and the rest once they are used or asked for.
export function group({ parts, short }, value, onChange, label) {
  const nodes = parts.map((part) => {
    const name = part.name === short ? label : `${label}: ${PARTS[part.name]}`;
    const widget = inner(part, value, part.name, onChange, name);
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
