// What surrounds a field's widget: its label, who will see it, and what is wrong with it.
import { $, element, same, setText, uniqueId } from "../dom.js";
import { problemItem } from "../problems.js";
import { FOCUSABLE } from "./lists.js";
import { proseTools } from "./prose-tools.js";

export const AUDIENCES = {
  open: "Anyone may see",
  holder: "Whoever holds it",
  sealed: "Under a fold",
  storyteller: "Storytellers only",
  "": "Setting",
};
const STATES = { saved: "", saving: "Saving…", unsaved: "Not saved" };

export class FieldFrame {
  constructor({ label, help, audience, cell }, isOfEntry) {
    const labelId = uniqueId();
    const seen = element("span", { className: `audience ${audience}` }, AUDIENCES[audience]);
    this.mark = element("span", { className: "mark" });
    this.body = element("fieldset", { disabled: Boolean(cell) });
    this.body.setAttribute("aria-labelledby", labelId);
    this.remark = element("p", { className: "remark" });
    this.problems = element("ul", { className: "problems", ariaLive: "polite" });
    // By where they come from: each has what is `shown`, and its `items`.
    this.lists = new Map();
    const tools = isOfEntry && !cell ? proseTools(this.body, audience !== "storyteller") : "";
    const helping = element("p", { className: "help" }, cell || help);
    const under = element("div", { className: "under" }, helping, tools);
    this.notes = element("div", { id: uniqueId() }, under, this.remark, this.problems);
    const name = element("b", { id: labelId }, label);
    const top = element("div", { className: "label" }, name, this.mark, isOfEntry ? seen : "");
    this.node = element("div", { className: "field" }, top, this.body, this.notes);
  }

  // The caret stays in the box that it was in.
  showWidget(widget, control) {
    const old = this.body.contains(document.activeElement) ? document.activeElement : null;
    this.node.dataset.widget = control.widget;
    this.body.replaceChildren(widget);
    const controls = [...this.body.querySelectorAll(FOCUSABLE)];
    controls[0]?.setAttribute("aria-describedby", this.notes.id);
    const successor = old && controls.find((box) => box.ariaLabel === old.ariaLabel);
    successor?.focus({ preventScroll: true });
    if (typeof old?.selectionStart !== "number") return;
    successor?.setSelectionRange?.(old.selectionStart, old.selectionStart);
  }

  showRemark(text = "") {
    setText(this.remark, text);
  }

  showState(state, refusal, leftOut) {
    this.node.dataset.state = state;
    setText(this.mark, STATES[state]);
    const refused = () => {
      const item = problemItem({ ...refusal.problem, severity: "error" });
      item.append(...refusal.buttons);
      return [item];
    };
    this.showItems("refusal", refusal?.problem, refusal ? refused : () => []);
    const unfinished = leftOut.map((message) => ({ severity: "warning", message }));
    this.showProblems("left out", unfinished);
  }

  showProblems(source, problems) {
    const atField = (problem) => problemItem({ ...problem, about: "", source: null });
    this.showItems(source, problems, () => problems.map(atField));
  }

  // Items stay as they are while they say the same, so that a click on one is not lost.
  showItems(source, shown, makeItems) {
    const old = this.lists.get(source);
    if (old && same(old.shown, shown)) return;
    for (const item of old?.items ?? []) item.remove();
    const items = makeItems();
    this.lists.set(source, { shown, items });
    this.problems.append(...items);
    this.node.classList.toggle("wrong", Boolean($(".error", this.problems)));
  }
}
