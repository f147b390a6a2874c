// Ratings as dots. The number beside them serves the keyboard, and ratings past the last dot.
import { element } from "../dom.js";
import { editableList, typedAdder } from "./lists.js";
import { line, number } from "./scalars.js";

const MOST_DOTS = 15;

// A rating is {number, note}, or else text that says more than dots can.
export function dots({ cap, noted, usual = 0 }, value, onChange, label) {
  if (typeof value === "string" && value) return line({}, value, onChange, label);
  let rating = value || { number: "", note: "" };
  const row = element("span", { className: "dots", ariaHidden: true });
  const paint = () => {
    for (const [index, dot] of [...row.children].entries()) {
      dot.classList.toggle("filled", index < (rating.number || usual));
    }
  };
  const change = (part) => {
    rating = { ...rating, ...part };
    paint();
    onChange(rating);
  };
  const box = number({}, rating.number, (typed) => change({ number: typed }), label);
  box.placeholder = usual || "";
  for (let dot = 1; dot <= Math.min(cap, MOST_DOTS); dot++) {
    const onpointerdown = () => {
      box.value = String(dot - (dot === Number(rating.number)));
      change({ number: box.value });
    };
    row.append(element("i", { onpointerdown }));
  }
  paint();
  const node = element("span", { className: "rating" }, box, row);
  if (!noted) return node;
  const noteBox = line({}, rating.note, (note) => change({ note }), `${noted} of ${label}`);
  node.append(Object.assign(noteBox, { placeholder: noted }));
  return node;
}

const isSameName = (one, other) => one.toLowerCase() === other.toLowerCase();

// The node's `take(pairs)` adds ratings, or changes those that it has.
export function ratings({ key, of, always = [], standAlone, ...control }, pairs, onChange, label) {
  const missing = always.filter((name) => !pairs.some(([own]) => isSameName(own, name)));
  const draw = ([name, rating], onEdit) => {
    const widget = dots(of, rating, (changed) => onEdit([name, changed]), name);
    return { name, parts: [element("span", {}, name), widget] };
  };
  const take = (members) => {
    for (const [name, given] of members) {
      const old = node.items().find((item) => isSameName(item.held[0], name));
      const isBare = typeof given !== "string" && !given.number;
      if (old && isBare) continue;
      // A skill that is only named has one dot.
      const item = node.add([name, isBare && !standAlone ? { ...given, number: "1" } : given]);
      old?.replaceWith(item);
    }
    node.changed();
  };
  const adder = typedAdder({ ...control, options: key.options }, label, take);
  adder.hidden = always.length > 0;
  const node = editableList({
    className: "ratings",
    values: [...pairs, ...missing.map((name) => [name, ""])],
    draw,
    onChange,
    adder,
    isFixed: ([own]) => always.some((name) => isSameName(own, name)),
  });
  return Object.assign(node, { take });
}
