// One field of a form. It keeps the page's rule: whatever is typed into it is either in the file,
// or stays on screen and is marked as not saved.
import { element, same } from "../dom.js";
import { post } from "../server.js";
import { textOf } from "./as-typed.js";
import { FieldFrame } from "./field-frame.js";
import { burstFor, inTurn } from "./saving.js";
import { widgetFor } from "./widgets.js";

export class Field {
  // `form` has the entry's `handle` and `name`. It hears of things in `onSaved(handle)`,
  // `onTrouble()` and `refresh()`.
  constructor(form, about) {
    Object.assign(this, { form, name: about.name, label: about.label });
    this.frame = new FieldFrame(about, form.isEntry);
    this.node = this.frame.node;
    // How many requests are on their way, and when one last began or ended.
    this.requests = 0;
    this.touchedAt = 0;
    this.forgetTyping();
    this.node.addEventListener("picture", ({ detail }) => this.upload(detail));
    this.node.addEventListener("input", () => this.showState());
  }

  forgetTyping() {
    // `typedFor` is the handle that the entry had when the unsaved typing began.
    Object.assign(this, { refusal: null, leftOut: [], typedFor: null });
  }

  get isUnsaved() {
    const adders = [...this.node.querySelectorAll(".adder input")];
    return Boolean(this.refusal || this.leftOut.length || adders.some((box) => box.value.trim()));
  }

  // What the file had at the time `askedAt`.
  show({ control, value, remark }, askedAt) {
    this.frame.showRemark(remark);
    if (this.requests || this.refusal || this.touchedAt > askedAt) return;
    const hasChanged = !same(value, this.was);
    if (hasChanged && this.isUnsaved) return this.showConflict(value);
    // New options can wait until the user has left the field.
    const isInUse = this.isUnsaved || this.node.contains(document.activeElement);
    if (!hasChanged && (isInUse || same(control, this.control))) return;
    Object.assign(this, { control, value, was: value });
    const onChange = (changed) => {
      this.value = changed;
      this.save();
    };
    const parsing = this.withParsers(control, []);
    this.frame.showWidget(
      widgetFor(parsing, structuredClone(value), onChange, this.label),
      control,
    );
    this.showState();
  }

  // Gives each control a `parse(text, onParsed)`, by which the server divides what is typed.
  withParsers(control, path) {
    const parse = (typed, onParsed) =>
      this.request(async () => onParsed(await post("parse", this.about({ path, typed }))));
    const of = control.of && this.withParsers(control.of, [...path, "of"]);
    const parts = control.parts?.map((part) => this.withParsers(part, [...path, part.name]));
    return { ...control, parse, of, parts };
  }

  about(more) {
    return { entry: this.form.handle, field: this.name, ...more };
  }

  request(send) {
    this.requests++;
    this.showState();
    inTurn(async () => {
      await send();
      this.requests--;
      this.touchedAt = performance.now();
      this.showState();
      this.form.refresh();
    });
  }

  save() {
    this.typedFor ??= this.form.handle;
    this.burst = burstFor(this);
    if (this.isQueued) return;
    this.isQueued = true;
    this.request(() => {
      this.isQueued = false;
      return this.send();
    });
  }

  // What stood in the way may be gone: the file is mended, or the server is back.
  retry() {
    if (this.refusal && !this.refusal.needsChoice) this.save();
  }

  async send() {
    if (this.typedFor && this.typedFor !== this.form.handle) return this.askAboutNewName();
    const { was, burst, forAll = false } = this;
    const value = structuredClone(this.value);
    const edit = { was, value, widget: this.control.widget, burst, for_all: forAll };
    const { answer, problems } = await post("set", this.about(edit));
    if (!answer) return this.refuse(problems[0]);
    if ("theirs" in answer) return this.showConflict(answer.theirs);
    if (answer.refusal) {
      this.was = answer.was;
      const choices = answer.isShared ? [this.choice("Change them all", { forAll: true })] : [];
      return this.refuse(answer.refusal, choices);
    }
    this.forgetTyping();
    Object.assign(this, { was: answer.saved, leftOut: answer.leftOut });
    if (answer.entry !== this.form.handle) this.form.onSaved(answer.entry);
  }

  upload(file) {
    this.request(async () => {
      const { problems = [] } = await post("picture", this.about(file));
      this.frame.showProblems("picture", problems);
    });
  }

  // The entry in its place may be another one, so its text must not go there unasked.
  askAboutNewName() {
    const message = `This entry was changed somewhere else, and is now called “${this.form.name}”.`;
    this.refuse({ message }, [this.choice("Save it there", { typedFor: null })]);
  }

  showConflict(theirs) {
    const message = "This was changed somewhere else while you were typing. There it now says:";
    const problem = { message, quote: textOf(theirs) || "(nothing)" };
    this.refuse(problem, [this.choice("Keep mine", { was: theirs })], "Use the other");
  }

  // A button that saves again, with these changes.
  choice(text, changes) {
    return element("button", { onclick: () => Object.assign(this, changes).save() }, text);
  }

  refuse(problem, choices = [], giveUp = "Discard what I typed") {
    const onclick = () => this.discard();
    const buttons = [...choices, element("button", { onclick }, giveUp)];
    this.refusal = { problem, buttons, needsChoice: choices.length > 0 };
    this.showState();
  }

  discard() {
    this.forgetTyping();
    // So that whatever the file has is drawn afresh.
    this.was = undefined;
    this.frame.showWidget("", this.control);
    this.showState();
    this.form.refresh();
  }

  showState() {
    const state = this.isUnsaved ? "unsaved" : this.requests ? "saving" : "saved";
    this.frame.showState(state, this.refusal, this.leftOut);
    this.form.onTrouble();
  }
}
