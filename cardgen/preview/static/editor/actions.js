// Adding, copying and deleting entries, and taking any action back.
import { $, counted, element } from "../dom.js";
import { askUser } from "../question.js";
import { addressOf, route } from "../routes.js";
import { announce, ask, news, post, state } from "../server.js";
import { askToChange, sightingsOf } from "./plain-names.js";
import { whenSaved } from "./saving.js";

function goTo({ entry }) {
  announce("forget");
  location.hash = entry ? addressOf(entry) : "write";
}

export function add(kind) {
  const send = (name) => post("add", { kind, name });
  askUser({ title: `New ${kind}`, verb: "Add", text: "", send, onDone: goTo });
}

$("#copy").onclick = () => {
  const [entry, old] = [route().handle, $("#entry-name").textContent];
  const send = (name) => post("copy", { entry, name });
  askUser({ title: `Copy ${old}`, verb: "Copy", text: `Copy of ${old}`, send, onDone: goTo });
};

function consequences(mentions, plainCount) {
  const items = mentions.map(({ name, field, fate }) =>
    element("li", {}, element("strong", {}, name), `, in ${field}: ${fate}`),
  );
  const lead = element("p", {}, items.length ? "These refer to it:" : "Nothing refers to it.");
  const places = counted(plainCount, "place");
  const plain = `Its name is also written as plain words in ${places}. You can change those next.`;
  return [
    lead,
    items.length ? element("ul", {}, ...items) : "",
    plainCount ? element("p", {}, plain) : "",
  ];
}

$("#delete").onclick = async () => {
  const entry = route().handle;
  await whenSaved();
  const { recast, mentions, plainCount } = (await ask("mentions", { entry })) ?? {};
  if (!mentions) return;
  const onDone = async (answer) => {
    goTo(answer);
    const sightings = await sightingsOf(recast);
    if (sightings.length) askToChange(recast, sightings);
  };
  askUser({
    title: `Delete ${recast.old}?`,
    verb: "Delete",
    details: consequences(mentions, plainCount),
    send: () => post("delete", { entry }),
    onDone,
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
