// The fields that a game adds to one kind of entry. A change may reach many entries, so each asks first.
import { counted, element } from "../dom.js";
import { whenSaved } from "../editor/saving.js";
import { askUser } from "../question.js";
import { post } from "../server.js";
import { button } from "./dialog.js";

const MOST_NAMED = 5;
// The kind whose list is about to be drawn again, without the button that had the focus.
let changing;

export function ownFields({ kind }, names) {
  const item = (name) => {
    const action = (text, open) =>
      button(text, () => open(kind, name), {
        className: "link",
        ariaLabel: `${text} ${name}`,
      });
    const actions = [action("Rename", rename), action("Remove", remove)];
    return element("li", {}, element("span", {}, name), ...actions);
  };
  const adder = button(`+ Add a field for ${kind}s`, () => add(kind), {
    className: "link opener",
  });
  if (changing === kind) queueMicrotask(() => adder.focus());
  changing = undefined;
  return element("div", { className: "own-fields" }, element("ul", {}, ...names.map(item)), adder);
}

function add(kind) {
  const text = `Every ${kind} gets a box with this name. Players can read what you type in it, so keep secrets in Storyteller’s notes.`;
  const title = `Add a field for ${kind}s`;
  confirm({ title, text, action: "Add", typed: "", question: { kind } });
}

async function rename(kind, name) {
  const text = await usage(kind, name, "That text stays, and prints under the new name.");
  const title = `Rename ${name}`;
  confirm({ title, text, action: "Rename", typed: name, question: { kind, name } });
}

async function remove(kind, name) {
  const moves = "That text moves to Storyteller’s notes, so players will no longer see it.";
  const text = await usage(kind, name, moves);
  confirm({ title: `Remove ${name}?`, text, action: "Remove", question: { kind, name } });
}

// Says which entries use the field, and what happens to their text.
async function usage(kind, name, consequence) {
  await whenSaved();
  const { answer: users } = await post("own-fields/users", { kind, name });
  if (!users) return "";
  if (!users.length) return `No ${kind} has any text in this field.`;
  const rest = users.length - MOST_NAMED;
  const named = users.slice(0, MOST_NAMED).join(", ") + (rest > 0 ? ` and ${rest} more` : "");
  const have = users.length === 1 ? "has" : "have";
  return `${counted(users.length, kind)} ${have} text in this field: ${named}. ${consequence}`;
}

// With `typed`, it also asks for a name.
function confirm({ title, text, action, typed, question }) {
  const send = async (name) => {
    changing = question.kind;
    const reply = await post(`own-fields/${action.toLowerCase()}`, { ...question, new: name });
    if (reply.problems) changing = undefined;
    return reply;
  };
  const details = [element("p", {}, text)];
  askUser({ title, verb: action, label: "Name of the field", text: typed, details, send });
}
