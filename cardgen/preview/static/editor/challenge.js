// A challenge as three choices, or as a line of text when it says more than those can.
import { element } from "../dom.js";
import { choice, line } from "./scalars.js";

const SIMPLE = /^(?:([^+]*?)(?: \+ ([^+]*?))? vs (\w*))?$/;
const NUMBERS = Array.from({ length: 30 }, (_, index) => String(index + 1));

export function challenge({ attributes, abilities, difficulties }, value, onChange, label) {
  if (!SIMPLE.test(value)) return line({}, value, onChange, label);
  const named = difficulties.map(([name, number]) => [name, `${name} (${number})`]);
  const parts = SIMPLE.exec(value)
    .slice(1)
    .map((part) => part ?? "");
  const text = () => `${parts.slice(0, 2).filter(Boolean).join(" + ")} vs ${parts[2]}`;
  const chooser = (index, options, name) => {
    const onChosen = (chosen) => {
      parts[index] = chosen;
      value = text();
      onChange(value);
    };
    return choice({ options }, parts[index], onChosen, `${name} of ${label}`);
  };
  const typeIt = () => {
    const box = line({}, value, onChange, label);
    node.replaceWith(box);
    box.focus();
  };
  const node = element(
    "div",
    { className: "challenge" },
    chooser(0, attributes, "Attribute"),
    "+",
    chooser(1, abilities, "Skill"),
    "vs",
    chooser(2, [...named, ...NUMBERS], "Difficulty"),
    element("button", { className: "link", ariaLabel: `Type ${label}`, onclick: typeIt }, "Type"),
  );
  return node;
}
