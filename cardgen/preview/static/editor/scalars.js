// Widgets for one piece of text.
import { element, uniqueId } from "../dom.js";
import { growing } from "./growing.js";

function typedIn(tag, properties, value, onChange, ariaLabel) {
  const oninput = ({ target }) => onChange(target.value);
  return element(tag, { ...properties, value, ariaLabel, oninput });
}

// The input, with a list of suggestions if there are any.
export function withOptions(input, options) {
  if (!options?.length) return input;
  const list = element("datalist", { id: uniqueId() });
  input.setAttribute("list", list.id);
  // A large game has thousands.
  const fill = () => list.append(...options.map((value) => element("option", { value })));
  input.addEventListener("focus", fill, { once: true });
  return element("span", { className: "suggesting" }, input, list);
}

export function line({ options }, value, ...rest) {
  if (value.includes("\n")) return prose({}, value, ...rest);
  return withOptions(
    typedIn("input", { type: "text", autocomplete: "off" }, value, ...rest),
    options,
  );
}

export const prose = (_, ...rest) => growing(typedIn("textarea", { rows: 3 }, ...rest));

// A box of type "number" would swallow letters, or show them and give no value.
export function number(_, value, onChange, label) {
  const properties = {
    type: "text",
    inputMode: "numeric",
    className: "number",
    autocomplete: "off",
  };
  const box = typedIn("input", properties, value, onChange, label);
  box.onkeydown = (event) => {
    const step = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!step || !Number.isInteger(Number(box.value))) return;
    event.preventDefault();
    box.value = Math.max(0, Number(box.value) + step);
    onChange(box.value);
  };
  return box;
}

// An option is a value, or [value, text]. What the file has is always among them.
export function choice({ options }, value, onChange, ariaLabel) {
  const pairs = [["", "—"], ...options.map((one) => (Array.isArray(one) ? one : [one, one]))];
  const own = pairs.find(([one]) => one.toLowerCase() === value.toLowerCase());
  if (!own) pairs.push([value, value]);
  const select = element("select", { ariaLabel, onchange: () => onChange(select.value) });
  select.append(...pairs.map(([one, text]) => element("option", { value: one }, text)));
  return Object.assign(select, { value: own?.[0] ?? value });
}

export function truth({ usual = false }, value, onChange, ariaLabel) {
  if (!["", "yes", "no"].includes(value)) return line({}, value, onChange, ariaLabel);
  const onchange = ({ target }) => onChange(target.checked ? "yes" : "no");
  return element("input", {
    type: "checkbox",
    checked: value ? value === "yes" : usual,
    ariaLabel,
    onchange,
  });
}
