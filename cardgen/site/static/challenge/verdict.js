// The box that says how a challenge or a gate came out, and what to do about it.
import { distinct } from "../lists.js";
import { el } from "../page/dom.js";
import { damageText, t } from "../words.js";

/** @import { Note } from "../codes/mechanics.js" */
/** @import { Challenge } from "./pool.js" */

/** @typedef {string | false | null | undefined} Line */

/**
 * @param {boolean} isGood
 * @param {string} title
 * @param {Line[]} lines
 * @param {string[]} folds The names of those to open.
 */
export function verdict(isGood, title, lines, folds = []) {
  return el(
    `div.verdict.${isGood ? "good" : "bad"}`,
    el("h3", title),
    folds.map(foldToOpen),
    lines.map((line) => line && el("p", line)),
  );
}

/**
 * The name is larger than the rest of the sentence.
 * @param {string} fold
 */
function foldToOpen(fold) {
  // Only a plain space ends the name: French has a no-break space inside its quotation marks.
  const parts = t("site_open_fold").split(/([^ ]*\{fold\}[^ ]*)/);
  /** @param {string} part */
  const sized = (part) =>
    part.includes("{fold}") ? part.split("{fold}").join(fold) : part && el("small", part);
  return el("p.fold", parts.map(sized));
}

/**
 * The names of the folds to open, of those that come with the note.
 * @param {Note} note
 * @param {string} outcome
 * @param {number[]} passed For each way that was passed, the number of its own fold, or 0.
 */
export function foldsToOpen({ folds }, outcome, passed) {
  /** @param {string} name */
  const ifPrinted = (name) => (folds[name] ? [t(name)] : []);
  const successes = passed.flatMap((number) =>
    number ? [`${t("success")} ${number}`] : ifPrinted("success"),
  );
  const usual = passed.length ? successes : ifPrinted("failure");
  const further = ["success", "failure"].includes(outcome) ? [] : ifPrinted(outcome);
  return distinct([...usual, ...further]);
}

/**
 * @param {Challenge} challenge
 * @param {string} winner
 * @param {Line[]} how What decided it.
 * @param {Line[]} costs
 */
export function opposedVerdict({ role, card }, winner, how, costs = []) {
  // Armour that can do damage, such as a shield, is the defender's own.
  const damage = winner === "attacker" && !card?.against.length && card?.damage;
  const taker = role === "attacker" ? "site_they_take" : "site_you_take";
  const hit = damage && t(taker, { damage: damageText(damage) });
  const isWon = winner === role;
  return verdict(isWon, t(isWon ? "site_you_win" : "site_you_lose"), [...how, hit, ...costs]);
}
