// An icon from the library.
import { element } from "../dom.js";
import { line } from "../editor/scalars.js";
import { ask } from "../server.js";

export function icon(_, value, onChange, label) {
  const found = element("div", { className: "icons" });
  const choose = (name) => {
    value = name;
    box.value = name;
    onChange(name);
    box.focus();
    found.replaceChildren();
  };
  const option = (name) => {
    const image = element("img", { src: `icons/${encodeURIComponent(name)}.svg`, alt: name });
    // Safari gives a button no focus, which would close the list before the click.
    const onmousedown = (event) => event.preventDefault();
    return element("button", { title: name, onmousedown, onclick: () => choose(name) }, image);
  };
  const search = async (typed) => {
    if (!typed) {
      value = "";
      onChange(value);
    }
    const names = await ask("icons", { typed });
    if (names && box.value === typed && typed !== value)
      found.replaceChildren(...names.map(option));
  };
  const box = line({}, value, search, label);
  box.placeholder = "Search: key, sword, scroll…";
  box.addEventListener("keydown", ({ key }) => key === "Enter" && choose(box.value.trim()));
  const node = element("div", {}, box, found);
  // What was only searched for is not saved.
  node.addEventListener("focusout", ({ relatedTarget }) => {
    if (!node.contains(relatedTarget)) box.value = value;
  });
  return node;
}
