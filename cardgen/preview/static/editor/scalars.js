// Widgets for one piece of text.
import { element, uniqueId } from "../dom.js";

const YES = /^(y|yes|true|on|1|x|✓)$/i;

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

export const prose = (_, ...rest) => typedIn("textarea", { rows: 3 }, ...rest);

export function number({ max }, value, ...rest) {
  if (!/^\d*$/.test(value)) return line({}, value, ...rest);
  return typedIn("input", { type: "number", min: 0, max }, value, ...rest);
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
  const onchange = ({ target }) => onChange(target.checked ? "yes" : "no");
  return element("input", {
    type: "checkbox",
    checked: value ? YES.test(value) : usual,
    ariaLabel,
    onchange,
  });
}
