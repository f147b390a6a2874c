// The dialog that asks for a name, or for a yes.
import { $, element, setText } from "./dom.js";
import { whenSaved } from "./editor/saving.js";
import { problemItem } from "./problems.js";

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
  isRisky = false,
  send,
  onDone = () => {},
}) {
  setText($("h2", dialog), title);
  setText($("#proceed"), verb);
  $("#proceed").classList.toggle("primary", !isRisky);
  $("#cancel").classList.toggle("primary", isRisky);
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
    const { answer, problems } = await send(box.value);
    dialog.ariaBusy = null;
    $(".problems", dialog).replaceChildren(...(problems ?? []).map(problemItem));
    if (problems) return;
    dialog.close("done");
    onDone(answer);
  };
  dialog.returnValue = "";
  dialog.showModal();
  if (isRisky) $("#cancel").focus();
  else box.select();
}

// Whether the user goes ahead with something that they may regret. `texts` are paragraphs.
export async function agrees({ title, texts, yes, no }) {
  const details = texts.map((text) => element("p", {}, text));
  askUser({ title, details, verb: yes, cancel: no, isRisky: true, send: () => ({}) });
  await new Promise((resolve) => dialog.addEventListener("close", resolve, { once: true }));
  return dialog.returnValue === "done";
}

$("#cancel").onclick = () => dialog.close();
