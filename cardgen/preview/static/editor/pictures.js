// A picture from a dropped file.
import { element, inBase64 } from "../dom.js";

export function picture({ takesPdf }, value, onChange, label) {
  const take = async (file) => {
    const detail = file && { name: file.name, content: await inBase64(file) };
    if (detail) node.dispatchEvent(new CustomEvent("picture", { detail, bubbles: true }));
  };
  const onchange = ({ target }) => take(target.files[0]);
  const accept = `.png,.jpg,.jpeg,.webp,.svg${takesPdf ? ",.pdf" : ""}`;
  const invitation = `Drop a picture${takesPdf ? " or a PDF" : ""} here, or click to choose one`;
  const input = element("input", { type: "file", accept, ariaLabel: label, onchange });
  const text = element("span", {}, value.split("/").at(-1) || invitation);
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
