// Widgets for settings that need little more than a plain one.
import { element } from "../dom.js";
import { widgetFor } from "../editor/widgets.js";

const line = (...rest) => widgetFor({ widget: "line" }, ...rest);
const boxIn = (node) => node.querySelector("input, select, textarea") ?? node;

// While it is empty, it shows what applies then.
export function withUsual({ plain, usual, isShort = false, ...control }, ...rest) {
  const node = widgetFor({ ...control, widget: plain }, ...rest);
  const box = boxIn(node);
  if (box.options) box.options[0].text = `As usual: ${usual}`;
  else box.placeholder = /^-?\d/.test(usual) ? `Usually ${usual}` : usual;
  box.classList.toggle("short", isShort);
  return node;
}

// Its value lists the options that are not ticked.
export function unticked({ options }, removed, onChange) {
  const isCalled = (name) => (other) => other.toLowerCase() === name.toLowerCase();
  const tick = (name) => {
    const onchange = ({ target }) => {
      removed = target.checked
        ? removed.filter((other) => !isCalled(name)(other))
        : [...removed, name];
      onChange(removed);
    };
    const checked = !removed.some(isCalled(name));
    return element("label", {}, element("input", { type: "checkbox", checked, onchange }), name);
  };
  // What the file has is always among them, so that a mistake there can be taken back.
  const others = removed.filter((name) => !options.some(isCalled(name)));
  return element("div", { className: "ticks" }, ...[...options, ...others].map(tick));
}

function captionedBoxes(captions, value, onChange, label, placeholder = "") {
  const boxes = Object.entries(captions).map(([key, caption]) => {
    const onTyped = (text) => onChange(Object.assign(value, { [key]: text }));
    const box = line(value[key], onTyped, `${label}: ${caption}`);
    boxIn(box).placeholder = placeholder;
    return element("label", {}, element("small", {}, caption), box);
  });
  return element("div", { className: "captioned" }, ...boxes);
}

export const captioned = ({ captions }, ...rest) => captionedBoxes(captions, ...rest);

export const offset = (_, ...rest) =>
  captionedBoxes(["Millimetres to the right", "Millimetres down"], ...rest, "0");

export function colour({ usual }, value, onChange, label) {
  const canvas = element("canvas").getContext("2d");
  // The browser knows the names of colours, and ignores anything else.
  const paint = (typed) => {
    canvas.fillStyle = usual;
    canvas.fillStyle = typed.replaceAll(" ", "").replace(/^[\da-f]{6}$/i, "#$&");
    swatch.value = canvas.fillStyle;
  };
  const onTyped = (typed) => {
    paint(typed);
    onChange(typed);
  };
  const text = line(value, onTyped, label);
  const oninput = () => {
    boxIn(text).value = swatch.value;
    onChange(swatch.value);
  };
  const swatch = element("input", { type: "color", ariaLabel: `Pick: ${label}`, oninput });
  boxIn(text).placeholder = "The theme’s own colour";
  paint(value);
  return element("div", { className: "colour" }, swatch, text);
}

export function phonesLink(_, address) {
  const link = (text) => element("a", { href: "#phones" }, text);
  if (address)
    return element("p", {}, `The QR codes link to ${address}. `, link("Change phone links"), ".");
  return element(
    "p",
    {},
    "The QR codes hold only text. ",
    link("Turn on phone links"),
    " to make them open the rules on players’ phones.",
  );
}
