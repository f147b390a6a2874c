// The dialog that asks for a name, or for a yes.
import { $, setText } from "../dom.js";
import { problemItem } from "../problems.js";
import { whenSaved } from "./saving.js";

const dialog = $("#question");
const box = $("input", dialog);

// Asks until `send(text)` is not refused, and hands its answer to `onDone`.
// With no `text`, it only asks for a yes.
export function askUser({
  title,
  verb,
  label = "Name",
  text,
  details = [],
  cancel = "Cancel",
  send,
  onDone,
}) {
  setText($("h2", dialog), title);
  setText($(".primary", dialog), verb);
  setText($("#cancel"), cancel);
  setText($("label span", dialog), label);
  $(".details", dialog).replaceChildren(...details);
  $(".problems", dialog).replaceChildren();
  box.closest("label").hidden = box.disabled = text === undefined;
  box.value = text ?? "";
  $("form", dialog).onsubmit = async (event) => {
    event.preventDefault();
    if (dialog.ariaBusy) return;
    dialog.ariaBusy = true;
    await whenSaved();
    const { answer, problems = [] } = await send(box.value);
    dialog.ariaBusy = null;
    $(".problems", dialog).replaceChildren(...problems.map(problemItem));
    if (!answer) return;
    dialog.close();
    onDone(answer);
  };
  dialog.showModal();
  box.select();
}

$("#cancel").onclick = () => dialog.close();
