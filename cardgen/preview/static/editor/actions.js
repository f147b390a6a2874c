// Adding, copying and deleting entries, and taking any action back.
import { $, element, setText } from "../dom.js";
import { problemItem } from "../problems.js";
import { addressOf, route } from "../routes.js";
import { announce, ask, news, post, state } from "../server.js";
import { whenSaved } from "./saving.js";

const dialog = $("#question");
const nameBox = $("input", dialog);

function goTo({ entry }) {
  announce("forget");
  location.hash = entry ? addressOf(entry) : "write";
}

// Asks until `send` is not refused. With no `name`, it only asks for a yes.
function confirm({ title, verb, name, details = [], send }) {
  setText($("h2", dialog), title);
  setText($(".primary", dialog), verb);
  $(".details", dialog).replaceChildren(...details);
  $(".problems", dialog).replaceChildren();
  nameBox.closest("label").hidden = nameBox.disabled = name === undefined;
  nameBox.value = name ?? "";
  $("form", dialog).onsubmit = async (event) => {
    event.preventDefault();
    if (dialog.ariaBusy) return;
    dialog.ariaBusy = true;
    await whenSaved();
    const { answer, problems = [] } = await send(nameBox.value);
    dialog.ariaBusy = null;
    $(".problems", dialog).replaceChildren(...problems.map(problemItem));
    if (!answer) return;
    dialog.close();
    goTo(answer);
  };
  dialog.showModal();
  nameBox.select();
}

export function add(kind) {
  const send = (name) => post("add", { kind, name });
  confirm({ title: `New ${kind}`, verb: "Add", name: "", send });
}

$("#copy").onclick = () => {
  const [entry, old] = [route().handle, $("#entry-name").textContent];
  const send = (name) => post("copy", { entry, name });
  confirm({ title: `Copy ${old}`, verb: "Copy", name: `Copy of ${old}`, send });
};

$("#delete").onclick = async () => {
  const entry = route().handle;
  await whenSaved();
  const mentions = await ask("mentions", { entry });
  if (!mentions) return;
  const items = mentions.map(({ name, field, isMended }) => {
    const fate = isMended ? "the reference will be taken out" : "you will need to change it";
    return element("li", {}, element("strong", {}, name), `, in ${field}: ${fate}`);
  });
  const lead = element("p", {}, items.length ? "These refer to it:" : "Nothing refers to it.");
  confirm({
    title: `Delete ${$("#entry-name").textContent}?`,
    verb: "Delete",
    details: items.length ? [lead, element("ul", {}, ...items)] : [lead],
    send: () => post("delete", { entry }),
  });
};

async function takeBack(direction) {
  await whenSaved();
  if (!state.history?.[direction]) return;
  const answer = await ask(direction);
  if (answer && route().view === "write") goTo(answer);
}

addEventListener(
  "click",
  ({ target }) => target.matches(".fix") && ask(target.name, { problem: target.value }),
);
$("#cancel").onclick = () => dialog.close();
for (const direction of ["undo", "redo"]) {
  $(`#${direction}`).onclick = () => takeBack(direction);
  news.addEventListener("history", () => {
    const label = state.history[direction];
    Object.assign($(`#${direction}`), { title: label, ariaDisabled: !label });
  });
}
addEventListener("keydown", (event) => {
  // Text has an undo of its own.
  const isInText = event.target.matches("textarea, input:is([type=text], [type=search])");
  if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z" || isInText) return;
  event.preventDefault();
  takeBack(event.shiftKey ? "redo" : "undo");
});
