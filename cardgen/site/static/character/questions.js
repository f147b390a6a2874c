// No verdict comes before the phone knows the numbers for it. It asks for those that it lacks.
import { button, numberChips, stepper, yesOrNo } from "../page/controls.js";
import { hint, waiting } from "../page/parts.js";
import { isAbility, isAttribute, isInTheRules, RULES } from "../rules.js";
import { progress } from "../storage/progress.js";
import { t, term } from "../words.js";
import { answerTo, idOf, levelOf, withAnswer } from "./character.js";
import { player } from "./player.js";

/** @import { Pool } from "../codes/mechanics.js" */
/** @import { Part } from "../storage/progress.js" */
/** @import { Question } from "./character.js" */

/** @typedef {Question & { level?: number }} Asked The level is what a note asks for. */

const MOST_CHIPS = 12;
const USUAL_TRAIT_CAP = 5;
const WILLPOWER_CAP = 10;

/** @type {Part<Record<string, number>>} */
const draft = progress.part("answers");

/** @param {Pool} pool */
export const questionsOf = (pool) =>
  pool.flatMap(({ names }) => names.filter(Boolean).map(levelOf));

/**
 * Of those that ask the same, the last.
 * @type {<T extends Question>(questions: T[]) => T[]}
 */
export const distinctQuestions = (questions) => [
  ...new Map(questions.map((question) => [idOf(question), question])).values(),
];

/**
 * Null if the phone can answer them all.
 * @param {Asked[]} questions
 */
export function askForUnknown(questions) {
  const { character } = player;
  const unknown = distinctQuestions(questions).filter((one) => answerTo(character, one) === null);
  if (!unknown.length) return null;

  function confirm() {
    for (const question of unknown) {
      player.update((now) => withAnswer(now, question, draftAnswer(question) ?? 0));
    }
    draft.clear();
  }
  const isAnswered = unknown.every((question) => draftAnswer(question) !== null);
  return [
    !character.sheet && hint(t("site_scan_sheet")),
    unknown.map(controlFor),
    isAnswered ? button("primary", confirm, t("site_confirm")) : waiting(t("site_need_ratings")),
  ];
}

/** @param {Question} question */
const draftAnswer = (question) => draft.values[idOf(question)] ?? null;

/** @param {Asked} question */
function controlFor(question) {
  const { wanted, name, level = 0 } = question;
  const [legend, answer] = [questionText(question), draftAnswer(question)];
  /** @param {number} number */
  const set = (number) => draft.set({ [idOf(question)]: number });
  if (wanted !== "level") return yesOrNo(legend, answer, set);

  // A card printed before a house rule lowered the cap must still be passable.
  const cap = Math.max(capOf(name), level);
  // A character may lack any ability, whatever the lowest rating of those who have it.
  const lowest = isAttribute(name) ? RULES.attributes.lowest : 0;
  const count = cap - lowest + 1;
  if (count > MOST_CHIPS || (!isInTheRules(name) && cap > USUAL_TRAIT_CAP)) {
    return stepper(legend, answer, set, { lowest });
  }
  const numbers = Array.from({ length: count }, (_, index) => lowest + index);
  return numberChips(legend, numbers, answer, set);
}

/** @param {string} name */
function capOf(name) {
  if (isAttribute(name)) return RULES.attributes.cap;
  if (isAbility(name)) return RULES.abilities.cap;
  return name === RULES.willpower ? WILLPOWER_CAP : USUAL_TRAIT_CAP;
}

/** @param {Question} question */
export function questionText({ wanted, name }) {
  if (wanted !== "level") return t("site_have", { what: needText({ wanted, name }) });
  return name === RULES.willpower ? t("site_willpower_left") : t("site_your", { name: term(name) });
}

/** @param {Asked} need */
export function needText({ wanted, name, level }) {
  if (wanted === "focus") return t("focus", { name: term(name) });
  return level ? `${term(name)} ${level}` : term(name);
}
