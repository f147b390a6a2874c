// A challenge as three choices, or as a line of text when it says more than those can.
import { element } from "../dom.js";
import { choice, line } from "./scalars.js";

const NUMBERS = Array.from({ length: 30 }, (_, index) => String(index + 1));

export function challenge({ attributes, abilities, difficulties }, value, onChange, label) {
  if (typeof value === "string" && value) return line({}, value, onChange, label);
  let parts = value || { attribute: "", skill: "", difficulty: "" };
  const named = difficulties.map(([name, number]) => [name, `${name} (${number})`]);
  const chooser = (part, options, name) => {
    const onChosen = (chosen) => {
      parts = { ...parts, [part]: chosen };
      onChange(parts);
    };
    return choice({ options }, parts[part], onChosen, `${name} of ${label}`);
  };
  const row = [
    chooser("attribute", attributes, "Attribute"),
    "+",
    chooser("skill", abilities, "Skill"),
    "vs",
    chooser("difficulty", [...named, ...NUMBERS], "Difficulty"),
  ];
  const typeIt = () => {
    const asShown = row.map((part) => part.value ?? part).join(" ");
    const box = line({}, Object.values(parts).some(Boolean) ? asShown : "", onChange, label);
    node.replaceWith(box);
    box.focus();
  };
  const button = { className: "link", ariaLabel: `Type ${label}`, onclick: typeIt };
  const node = element(
    "div",
    { className: "challenge" },
    ...row,
    element("button", button, "Type"),
  );
  return node;
}
