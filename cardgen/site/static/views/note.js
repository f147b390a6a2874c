// An obstacle's note: the choice between its ways past. Each keeps its own progress.
import { Attempt } from "../challenge/attempt.js";
import { RESOLVER } from "../challenge/resolver.js";
import { questionsOf } from "../character/questions.js";
import { chips, menu } from "../page/controls.js";
import { el } from "../page/dom.js";
import { heading } from "../page/parts.js";
import { RULES } from "../rules.js";
import { progress } from "../storage/progress.js";
import { poolText, t, term } from "../words.js";
import { gateQuestions, gatesView, gateText, numbered, surelyPasses } from "./gates.js";

/** @import { Note, Test } from "../codes/mechanics.js" */
/** @import { Content } from "../page/dom.js" */
/** @import { Part } from "../storage/progress.js" */

/**
 * Each challenge is one choice. All the gates together are another, since every one that is
 * passed counts.
 * @typedef {{ title: Content, view: () => Content }} Choice
 */

// With more, the throw would be pushed off a small screen.
const MOST_CHOICES_IN_VIEW = 3;

/** @type {Part<{ chosen: number }>} */
const page = progress.part("note");

/**
 * Every rating that a note may ask for.
 * @param {Note} note
 */
export const noteQuestions = ({ challenges, gates }) => [
  ...challenges.flatMap(({ pool }) => questionsOf(pool)),
  ...gateQuestions(gates),
];

/** @param {Note} note */
export function noteView(note) {
  const choices = choicesOn(note);
  const kind = t("site_obstacle");
  if (!choices.length) return heading(kind, t("site_no_ways"));
  if (choices.length === 1) {
    return [heading(kind, note.gates.length < 2 && choices[0].title), choices[0].view()];
  }
  if (page.values.chosen === undefined) {
    page.set({ chosen: note.gates.some(surelyPasses) ? choices.length - 1 : 0 });
  }
  const { chosen = 0 } = page.values;
  return [chooser(choices, chosen), choices[chosen].view()];
}

/**
 * Ways are numbered as on the paper: the challenges and then the gates, unless there is only one.
 * @param {Note} note
 * @returns {Choice[]}
 */
function choicesOn(note) {
  const { challenges, gates } = note;
  /** @param {number} index */
  const numberAt = (index) => (challenges.length + gates.length > 1 ? index + 1 : null);
  const tests = challenges.map((test, index) => ({
    title: [numbered(numberAt(index)), poolText(test.pool), " ", difficultyText(test)],
    view: () => testView(note, index),
  }));
  if (!gates.length) return tests;

  const numbers = gates.map((_, index) => numberAt(challenges.length + index));
  const title =
    gates.length > 1
      ? `${numbers.join(", ")}. ${t("site_without_throw")}`
      : numbered(numbers[0]) + gateText(gates[0]);
  return [...tests, { title, view: () => gatesView(note, numbers) }];
}

/** @param {Note} note @param {number} index */
function testView(note, index) {
  const attempt = new Attempt(`way ${index}`);
  return attempt.view(
    () => RESOLVER.opening(attempt, { ...note.challenges[index], note, role: "static" }),
    (start) => RESOLVER.play(attempt, start),
  );
}

/** @param {Choice[]} choices @param {number} chosen */
function chooser(choices, chosen) {
  const legend = t("site_what_to_try");
  /** @param {number} index */
  const choose = (index) => page.set({ chosen: index });
  if (choices.length <= MOST_CHOICES_IN_VIEW) {
    /** @type {[number, Content][]} */
    const titles = choices.map(({ title }, index) => [index, title]);
    return chips(legend, titles, chosen, choose, "ways");
  }
  /** @type {[number, string][]} */
  const texts = choices.map(({ title }, index) => [index, el("span", title).textContent ?? ""]);
  return el("fieldset.ways", el("legend", legend), menu(legend, texts, chosen, choose));
}

/** @param {Test} test */
function difficultyText({ difficulty }) {
  const [name] = RULES.difficulties.find(([, value]) => value === difficulty) ?? [];
  const versus = t("site_versus", { difficulty: difficulty || "?" });
  return el("em", versus, name && el("small", ` ${term(name)}`));
}
