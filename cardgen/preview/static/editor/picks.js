// A list of names, such as what a character carries.
import { element, same } from "../dom.js";
import { editableList, typedAdder } from "./lists.js";
import { number } from "./scalars.js";

export function picks({ of, counted, parse }, values, onChange, label) {
  const draw = (value, onEdit) => {
    if (!counted) return { name: value, parts: [element("span", {}, value)] };
    const { name, count } = value;
    const box = number({}, count, (typed) => onEdit({ name, count: typed }), `How many of ${name}`);
    return { name, parts: [box, element("span", {}, name)] };
  };
  const adder = typedAdder({ parse, options: of.options }, label, (members) => {
    // Two of a thing that is counted are two copies.
    const isNew = (member) => counted || !node.items().some((item) => same(item.held, member));
    for (const member of members) if (isNew(member)) node.add(member);
    node.changed();
  });
  const node = editableList({ className: "picks", values, draw, onChange, adder });
  return node;
}
