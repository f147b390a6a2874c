// A value that its field's own widget cannot show: each of its texts, under the keys it has.
import { element } from "../dom.js";
import { prose } from "./scalars.js";

export function asTyped(control, value, onChange, label) {
  if (typeof value === "string") return prose(control, value, onChange, label);
  const parts = Object.keys(value).map((key) => {
    const onInner = (changed) => onChange(Object.assign(value, { [key]: changed }));
    const caption = Array.isArray(value) ? "" : element("small", {}, key);
    return element("div", {}, caption, asTyped(control, value[key], onInner, `${label}: ${key}`));
  });
  return element("div", { className: "parts" }, ...parts);
}

export function textOf(value) {
  if (typeof value === "string") return value;
  return Object.values(value).map(textOf).filter(Boolean).join(" · ");
}
