// A list of names, such as what a character carries.
import { element } from "../dom.js";
import { editableList, nameAdder } from "./lists.js";

const COUNTED = /^(\d+) ?(?:x |× ?)(.+)$|^(.+) \(?[x×] ?(\d+)\)?$/i;

function nameAndCount(text, options) {
  const found = !options.includes(text) && COUNTED.exec(text);
  return found ? [found[2] ?? found[3], found[1] ?? found[4]] : [text, "1"];
}

export function picks({ of, counted }, values, onChange, label) {
  const draw = (text, index) => {
    if (!counted) return { name: text, parts: [element("span", {}, text)] };
    const [name, value] = nameAndCount(text, of.options);
    const oninput = ({ target }) => {
      values[index] = target.value > 1 ? `${target.value} x ${name}` : name;
      onChange(values);
    };
    const count = { type: "number", min: 1, value, ariaLabel: `How many of ${name}`, oninput };
    return { name, parts: [element("input", count), element("span", {}, name)] };
  };
  const adder = nameAdder(of, label, (name) => {
    node.add(name);
    onChange(values);
  });
  const node = editableList({ className: "picks", values, draw, onChange, adder });
  return node;
}
