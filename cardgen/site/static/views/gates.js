// An obstacle's gates: which of them the character passes.
import { Attempt } from "../challenge/attempt.js";
import { foldsToOpen, verdict } from "../challenge/verdict.js";
import { answerTo } from "../character/character.js";
import { player } from "../character/player.js";
import { askForUnknown, distinctQuestions, needText } from "../character/questions.js";
import { yesOrNo } from "../page/controls.js";
import { el } from "../page/dom.js";
import { hint } from "../page/parts.js";
import { allOf, t, term } from "../words.js";

/** @import { Gate, Need, Note } from "../codes/mechanics.js" */

/**
 * @typedef {{ hasRatings: boolean[], ratings: string }} Start
 *   Whether the character has the ratings for each gate, and what those ratings are.
 * @typedef {Attempt<Start, {}, Record<number, number>>} Trying
 *   Its choices say, by a gate's place, whether they have its items and powers.
 */

/** @param {Need} need */
const isThing = ({ wanted }) => wanted === "item" || wanted === "power";

/**
 * Highest level last, so that its question is the one asked.
 * @param {Gate[]} gates
 */
export function gateQuestions(gates) {
  const needs = gates.flatMap((gate) => gate.needs).filter((need) => !isThing(need));
  return needs.sort((one, other) => one.level - other.level);
}

/**
 * Apart from any item or power.
 * @param {Gate} gate
 */
function hasRatingsFor({ needs }) {
  const { character } = player;
  return needs.every(
    (need) => isThing(need) || (answerTo(character, need) ?? 0) >= Math.max(need.level, 1),
  );
}

/** @param {Gate} gate */
export const surelyPasses = (gate) => !gate.needs.some(isThing) && hasRatingsFor(gate);

/**
 * The names of items and powers are story, so a code only counts them.
 * @param {Gate} gate
 */
const thingsIn = ({ needs }) =>
  ["item", "power"].flatMap((kind) => {
    const count = needs.filter(({ wanted }) => wanted === kind).length;
    return count ? t(count > 1 ? `named_${kind}s` : `named_${kind}`, { count }) : [];
  });

/** @param {Gate} gate */
export const gateText = (gate) =>
  allOf([...gate.needs.filter((need) => !isThing(need)).map(needText), ...thingsIn(gate)]);

/** @param {Note} note @param {(number | null)[]} numbers Those of its gates, as on the paper. */
export function gatesView(note, numbers) {
  const { gates } = note;
  /** @type {Trying} */
  const attempt = new Attempt("gates");
  const questions = askForUnknown(gateQuestions(gates));
  // There is no step to wait for, so it begins as soon as the ratings are known.
  if (!attempt.isBegun && !questions) {
    attempt.begin({ hasRatings: gates.map(hasRatingsFor), ratings: ratingsText(gates) });
  }
  return attempt.view(
    () => questions,
    (start) => results(attempt, start, note, numbers),
  );
}

/**
 * @param {Trying} attempt
 * @param {Start} start
 * @param {Note} note
 * @param {(number | null)[]} numbers
 */
function results(attempt, { hasRatings, ratings }, note, numbers) {
  const { gates } = note;
  const isAsked = gates.map((gate, index) => hasRatings[index] && gate.needs.some(isThing));
  // Null while the player has not said.
  const reached = gates.map((_, index) =>
    isAsked[index] ? (attempt.choices.values[index] ?? null) : Number(hasRatings[index]),
  );
  const questions = gates.map(
    (gate, index) =>
      isAsked[index] &&
      yesOrNo(thingsQuestion(gate, numbers[index]), reached[index], (answer) =>
        attempt.choices.set({ [index]: answer }),
      ),
  );
  const passed = gates.filter((_, index) => reached[index]);
  const isDecided = passed.length > 0 || !reached.includes(null);
  const notice = attempt.notice(ratings !== ratingsText(gates));
  return [
    el("div", { role: "status" }, isDecided && gateVerdict(note, passed)),
    notice && [notice, attempt.buttons(true)],
    el("div", questions),
    el(
      "ul.rows",
      gates.map((gate, index) => row(gate, numbers[index], reached[index])),
    ),
    ratings && hint(t("site_you_have", { ratings })),
    hint(t("site_gate")),
  ];
}

/** @param {Gate[]} gates */
function ratingsText(gates) {
  const levels = distinctQuestions(gateQuestions(gates)).filter(({ wanted }) => wanted === "level");
  return levels.map((need) => `${term(need.name)} ${answerTo(player.character, need)}`).join(", ");
}

/** @param {Gate} gate @param {number | null} number */
function thingsQuestion(gate, number) {
  const what = allOf(thingsIn(gate));
  return t("site_have", { what: number ? t("at_number", { what, number }) : what });
}

/**
 * A way's number, as it stands before the way on the paper.
 * @param {number | null} number
 */
export const numbered = (number) => (number ? `${number}. ` : "");

/** @param {Gate} gate @param {number | null} number @param {number | null} isReached */
function row(gate, number, isReached) {
  const name = el(
    "b",
    number && el("span.number", numbered(number)),
    el("span.need", gateText(gate)),
  );
  if (isReached === null) return el("li", name);
  const mark = el("span", t(isReached ? "site_met" : "site_not_met"));
  return el(isReached ? "li.good" : "li.bad", name, " ", mark);
}

/** @param {Note} note @param {Gate[]} passed */
function gateVerdict(note, passed) {
  if (passed.length) {
    const own = passed.map(({ fold }) => fold);
    const text = note.gates.length > 1 && t("site_passed_lines");
    return verdict(true, t("site_passed"), [text], foldsToOpen(note, "success", own));
  }
  // Nobody has failed while there is still a throw to try.
  const hasTests = note.challenges.length > 0;
  const lines = [t("site_barred_text"), hasTests && t("site_try_a_throw")];
  return verdict(false, t("site_barred"), lines, hasTests ? [] : foldsToOpen(note, "failure", []));
}
