// One field of a form: its widget, who will see it, and what is wrong with it.
import { $, element, same, uniqueId } from "../dom.js";
import { problemItem } from "../problems.js";
import { post } from "../server.js";
import { textOf } from "./as-typed.js";
import { save, whenSaved } from "./saving.js";
import { widgetFor } from "./widgets.js";

const AUDIENCES = {
  open: "Anyone may see",
  holder: "Whoever holds it",
  sealed: "Under a fold",
  storyteller: "Storytellers only",
  "": "Setting",
};

export class Field {
  // `form` has the entry's `handle`, and hears of saves in `onSaved(answer)` and `onTrouble()`.
  constructor(form, { name, label, help, audience, cell }) {
    Object.assign(this, { form, name, label, isDirty: false, found: [], refusal: [] });
    const [labelId, notesId] = [uniqueId(), uniqueId()];
    const seen = element("span", { className: `audience ${audience}` }, AUDIENCES[audience]);
    this.body = element("fieldset", { disabled: Boolean(cell) });
    this.body.setAttribute("aria-labelledby", labelId);
    this.problems = element("ul", { className: "problems", ariaLive: "polite" });
    this.node = element(
      "div",
      { className: "field" },
      element(
        "div",
        { className: "label" },
        element("b", { id: labelId }, label),
        form.isEntry ? seen : "",
      ),
      this.body,
      element(
        "div",
        { id: notesId },
        element("p", { className: "help" }, cell || help),
        this.problems,
      ),
    );
    this.notesId = notesId;
    this.node.addEventListener("picture", ({ detail }) => this.upload(detail));
  }

  // What the file has now. It never replaces what is still being saved.
  show({ control, value }) {
    if (this.isDirty || (same(control, this.control) && same(value, this.was))) return;
    Object.assign(this, { control, was: value });
    this.draw(value);
  }

  draw(value) {
    const controls = () => [...this.body.querySelectorAll("input, select, textarea, button")];
    const focused = controls().indexOf(document.activeElement);
    const onChange = (changed) => {
      Object.assign(this, { value: changed, isDirty: true });
      save(this);
    };
    this.node.dataset.widget = this.control.widget;
    this.body.replaceChildren(
      widgetFor(this.control, structuredClone(value), onChange, this.label),
    );
    controls()[0]?.setAttribute("aria-describedby", this.notesId);
    controls()[focused]?.focus();
  }

  question() {
    const { name: field, was, burst, forAll = false } = this;
    const value = structuredClone(this.value);
    return { entry: this.form.handle, field, was, value, burst, for_all: forAll };
  }

  onReply(question, { answer, problems }) {
    this.isInConflict = Boolean(answer && "theirs" in answer);
    if (!answer) return this.refuse(problems[0]);
    if (this.isInConflict) return this.showConflict(answer.theirs);
    if (answer.refusal) {
      this.was = answer.was;
      const forAll = answer.isShared && this.choice("Change them all", { forAll: true });
      return this.refuse(answer.refusal, forAll || "");
    }
    Object.assign(this, {
      was: answer.saved,
      isDirty: !same(question.value, this.value),
      refusal: [],
    });
    this.showProblems();
    this.form.onSaved(answer);
  }

  async upload(file) {
    await whenSaved();
    const { problems } = await post("picture", {
      entry: this.form.handle,
      field: this.name,
      ...file,
    });
    if (problems) return this.refuse(problems[0]);
    this.refusal = [];
    this.showProblems();
  }

  showConflict(theirs) {
    const useTheirs = () => {
      Object.assign(this, { was: theirs, isDirty: false, refusal: [] });
      this.draw(theirs);
      this.showProblems();
    };
    this.refuse(
      { message: "this was changed in the file meanwhile, to:", excerpt: textOf(theirs) || " " },
      this.choice("Keep mine", { was: theirs }),
      element("button", { onclick: useTheirs }, "Use the file’s"),
    );
  }

  // A button that saves again, with these changes.
  choice(text, changes = {}) {
    return element("button", { onclick: () => save(Object.assign(this, changes)) }, text);
  }

  refuse(problem, ...choices) {
    const item = problemItem({
      ...problem,
      severity: "error",
      message: `Not saved: ${problem.message}`,
    });
    item.append(...choices);
    this.refusal = [item];
    this.showProblems();
  }

  showProblems(found = this.found) {
    const isSame = same(found, this.found) && this.shownRefusal === this.refusal;
    Object.assign(this, { found, shownRefusal: this.refusal });
    if (isSame) return;
    this.form.onTrouble();
    const items = found.map(({ severity, message, hint, buttons }) =>
      problemItem({ severity, message, hint, buttons }),
    );
    this.problems.replaceChildren(...this.refusal, ...items);
    this.node.classList.toggle("wrong", Boolean($(".error", this.problems)));
  }
}
