// Ratings as dots. The number beside them serves the keyboard, and ratings past the last dot.
import { element } from "../dom.js";
import { editableList, nameAdder } from "./lists.js";
import { line, number } from "./scalars.js";

const MOST_DOTS = 15;
const NUMBER_AND_NOTE = /^(\d*) ?(?:\(([^()]*)\))?$/;

export function dots({ cap, noted, usual = 0 }, value, onChange, label) {
  if (!NUMBER_AND_NOTE.test(value)) return line({}, value, onChange, label);
  let [, rating, note = ""] = NUMBER_AND_NOTE.exec(value);
  const row = element("span", { className: "dots", ariaHidden: true });
  const paint = () => {
    for (const [index, dot] of [...row.children].entries()) {
      dot.classList.toggle("filled", index < (rating || usual));
    }
  };
  const change = (newRating, newNote) => {
    [rating, note] = [newRating, newNote];
    paint();
    onChange(rating && note.trim() ? `${rating} (${note.trim()})` : rating);
  };
  const box = number({ max: 999 }, rating, (typed) => change(typed, note), label);
  box.placeholder = usual || "";
  for (let dot = 1; dot <= Math.min(cap, MOST_DOTS); dot++) {
    const onclick = () => {
      const clicked = String(dot - (dot === Number(rating)));
      box.value = clicked;
      change(clicked, note);
    };
    row.append(element("i", { onclick }));
  }
  paint();
  const node = element("span", { className: "rating" }, box, row);
  if (!noted) return node;
  const noteBox = line({}, note, (typed) => change(rating, typed), `${noted} of ${label}`);
  node.append(Object.assign(noteBox, { placeholder: noted }));
  return node;
}

export function ratings({ key, of, always = [], standAlone }, pairs, onChange, label) {
  const isCalled = (name) => (pair) => pair[0].toLowerCase() === name.toLowerCase();
  pairs.push(...always.filter((name) => !pairs.some(isCalled(name))).map((name) => [name, ""]));
  const draw = (pair) => {
    const onRated = (rating) => {
      pair[1] = rating;
      onChange(pairs);
    };
    const [name, rating] = pair;
    return { name, parts: [element("span", {}, name), dots(of, rating, onRated, name)] };
  };
  const adder = nameAdder(key, label, (typed) => {
    const [, plain, rating] = /^(.+?)(?::? (\d{1,3}))?$/.exec(typed);
    const name = key.options?.find((one) => isCalled(plain)([one])) ?? plain;
    if (pairs.some(isCalled(name))) return;
    const box = node.add([name, rating ?? (standAlone ? "" : "1")]).querySelector("input");
    if (!standAlone && !rating) box.select();
    onChange(pairs);
  });
  adder.hidden = always.length > 0;
  const isFixed = (pair) => always.some((name) => isCalled(name)(pair));
  const node = editableList({
    className: "ratings",
    values: pairs,
    draw,
    onChange,
    adder,
    isFixed,
  });
  return node;
}
