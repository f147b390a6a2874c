// A dialog that lasts until it is closed.
import { element, uniqueId } from "../dom.js";

// `opener` is in a field, which may be drawn again while the dialog is open.
export function openDialog(opener, className, title, ...parts) {
  const field = opener.closest(".field");
  const heading = element("h2", { id: uniqueId() }, title);
  const dialog = element("dialog", { className: `chooser ${className}` }, heading, ...parts);
  const close = () => dialog.close();
  dialog.setAttribute("aria-labelledby", heading.id);
  dialog.onclose = () => {
    removeEventListener("hashchange", close);
    dialog.remove();
    if (!opener.isConnected) field.querySelector(".opener")?.focus();
  };
  addEventListener("hashchange", close);
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export const button = (text, onclick, more = {}) =>
  element("button", { type: "button", onclick, ...more }, text);
