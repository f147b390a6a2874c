// A name that is typed as plain words follows no rename. This offers to change it.
import { counted, element } from "../dom.js";
import { askUser } from "../question.js";
import { post } from "../server.js";

// `recast` is {old, new, is_person}.
export const sightingsOf = async (recast) => (await post("plain-names", recast)).answer ?? [];

function sightingItem({ key, mention, before, words, after, isInWorkbook }) {
  const box = element("input", {
    type: "checkbox",
    value: key,
    checked: !isInWorkbook,
    disabled: isInWorkbook,
  });
  const where = isInWorkbook ? `${mention}. Change it in your spreadsheet` : mention;
  const excerpt = element(
    "span",
    {},
    element("small", {}, where),
    before,
    element("mark", {}, words),
    after,
  );
  return element("li", {}, element("label", {}, box, excerpt));
}

export function askToChange(recast, sightings, onDone = () => {}) {
  const list = element("ul", { className: "sightings" }, ...sightings.map(sightingItem));
  const keys = () => [...list.querySelectorAll(":checked")].map((box) => box.value);
  askUser({
    title: `“${recast.old}” is still written in your texts`,
    label: "Change it to",
    text: recast.new,
    verb: "Change the ticked ones",
    cancel: "Leave them",
    details: [element("p", {}, "Untick any that mean something else."), list],
    send: (text) => post("replace-name", { ...recast, new: text, keys: keys() }),
    onDone,
  });
}

// Puts the offer under the form's Name, for as long as an earlier name is found.
export async function offerToChangeOldName(form) {
  const field = form.fields.get("name");
  form.oldName ??= form.name;
  const recast = { old: form.oldName, new: form.name, is_person: form.kind === "character" };
  const sightings = recast.old === recast.new ? [] : await sightingsOf(recast);
  if (recast.new !== form.name) return;
  // A name that is half typed is not yet an earlier name.
  if (!sightings.length && !field.node.contains(document.activeElement)) form.oldName = form.name;
  const offer = () => {
    const onclick = () => askToChange(recast, sightings, () => (form.oldName = form.name));
    const places = counted(sightings.length, "place");
    const text = `“${recast.old}” is still written as plain words in ${places}.`;
    const message = element("p", { className: "message" }, text);
    const button = element("button", { onclick }, "See them and change them");
    return [element("li", { className: "warning" }, message, button)];
  };
  field.frame.showItems("old name", [recast, sightings], sightings.length ? offer : () => []);
}
