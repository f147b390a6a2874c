// A picture from a dropped file, and an icon from the library.
import { element } from "../dom.js";
import { ask } from "../server.js";
import { line } from "./scalars.js";

function inBase64(file) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(reader.result?.split(",")[1] ?? "");
    reader.readAsDataURL(file);
  });
}

export function picture({ takesPdf }, value, onChange, label) {
  const take = async (file) => {
    const detail = file && { name: file.name, content: await inBase64(file) };
    if (detail) node.dispatchEvent(new CustomEvent("picture", { detail, bubbles: true }));
  };
  const onchange = ({ target }) => take(target.files[0]);
  const accept = `.png,.jpg,.jpeg,.webp,.svg${takesPdf ? ",.pdf" : ""}`;
  const invitation = `Drop a picture${takesPdf ? " or a PDF" : ""} here, or click to choose one`;
  const input = element("input", { type: "file", accept, ariaLabel: label, onchange });
  const text = element("span", {}, value || invitation);
  const remove = () => {
    button.remove();
    text.textContent = invitation;
    onChange("");
    input.focus();
  };
  const button = element(
    "button",
    { className: "remove", ariaLabel: `Remove ${label}`, onclick: remove },
    "×",
  );
  const node = element(
    "div",
    { className: "drop" },
    element("label", {}, input, text),
    value && button,
  );
  node.ondrop = (event) => {
    event.preventDefault();
    take(event.dataTransfer.files[0]);
  };
  return node;
}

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

// A file dropped beside the box would replace the page.
for (const type of ["dragover", "drop"]) {
  addEventListener(
    type,
    (event) => event.dataTransfer.types.includes("Files") && event.preventDefault(),
  );
}
