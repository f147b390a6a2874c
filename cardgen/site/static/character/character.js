// A character as they are now: their sheet, what has changed since, and the things they hold.
// These functions change nothing. Each gives a new character, which player.js stores.
import { covers, keyOf } from "../codes/keys.js";
import { isInTheRules, RULES, withoutField } from "../rules.js";
import { thingsOnSheet } from "./things.js";

/** @import { Sheet, Wanted } from "../codes/mechanics.js" */
/** @import { Thing } from "./things.js" */

/**
 * @typedef {{ wanted: Wanted, name: string }} Question
 *   Its answer is a level, or for a trait or a focus 1 for yes and 0 for no.
 *
 * @typedef {object} Character
 * @property {Sheet | null} sheet
 * @property {(Question & { answer: number })[]} changes These overrule the sheet. The Willpower
 *   that is left is one of them.
 * @property {Thing[]} things
 * @property {number} night Tells one night of one character from all others.
 * @property {number} corrections How often the player has corrected something by hand.
 * @property {number} usedAt When it was last played, in milliseconds.
 */

/** @param {string} name @returns {Question} */
export const levelOf = (name) => ({ wanted: "level", name });

/** @param {Question} question */
export const idOf = ({ wanted, name }) => `${wanted}:${name}`;

export const WILLPOWER = levelOf(RULES.willpower);

/**
 * As they are at the start of a night.
 * @param {Sheet | null} sheet
 * @returns {Character}
 */
export const newCharacter = (sheet) => ({
  sheet,
  changes: [],
  things: sheet ? thingsOnSheet(sheet) : [],
  night: Math.random(),
  corrections: 0,
  usedAt: Date.now(),
});

/**
 * The same character with their sheet scanned again, which may be a reprint. What has changed
 * tonight stays, except where the new sheet has a new number.
 * @param {Character} character
 * @param {Sheet} sheet
 * @returns {Character}
 */
export function withSheet(character, sheet) {
  const changes = character.changes.filter(
    (change) => sheetAnswer(character.sheet, change) === sheetAnswer(sheet, change),
  );
  const onSheet = thingsOnSheet(sheet).map(
    (thing) => character.things.find(({ id }) => id === thing.id) ?? thing,
  );
  const pickedUp = character.things.filter((thing) => thing.isPickedUp);
  return { ...character, sheet, changes, things: [...onSheet, ...pickedUp] };
}

/**
 * Whether anything differs from the sheet.
 * @param {Character} character
 */
export const hasChanged = ({ sheet, changes, things }) =>
  changes.some((change) => change.answer !== sheetAnswer(sheet, change)) ||
  things.some((thing) => thing.isHeld === thing.isPickedUp);

/**
 * Null if the phone must ask.
 * @param {Character} character
 * @param {Question} question
 * @returns {number | null}
 */
export function answerTo({ sheet, changes }, question) {
  /** @param {Question} asked */
  const changed = (asked) => changes.find((change) => idOf(change) === idOf(asked))?.answer;
  const printed = sheetAnswer(sheet, question);
  // A change to Crafts is one to Crafts (Locks) too, if the sheet has one number for both.
  const plain = { ...question, name: withoutField(question.name) };
  const isShared = printed !== null && printed === sheetAnswer(sheet, plain);
  return changed(question) ?? (isShared ? changed(plain) : null) ?? printed;
}

/**
 * A rating, counting one that is unknown as 0.
 * @param {Character} character
 * @param {string} name
 */
export const ratingOf = (character, name) => (name && answerTo(character, levelOf(name))) || 0;

/**
 * Null if the sheet cannot say.
 * @param {Sheet | null} sheet
 * @param {Question} question
 */
export function sheetAnswer(sheet, { wanted, name }) {
  if (!sheet) return null;
  if (wanted === "focus") return Number(sheet.focuses.includes(keyOf(name)));
  const held = sheet.ratings.filter(([keys]) => covers(keys, name)).map(([, number]) => number);
  if (!held.length) return sheet.isPartial && !isInTheRules(name) ? null : 0;
  return wanted === "trait" ? Number(held.some(Boolean)) : Math.max(...held);
}

/** @type {(character: Character, question: Question, answer: number) => Character} */
export function withAnswer(character, { wanted, name }, answer) {
  const change = { wanted, name, answer };
  const changes = withReplaced(character.changes, change, idOf);
  return { ...character, changes };
}

/** @type {(character: Character, thing: Thing, isHeld: boolean) => Character} */
export function withThing(character, thing, isHeld) {
  const things = withReplaced(character.things, { ...thing, isHeld }, ({ id }) => id);
  return { ...character, things };
}

/**
 * A member takes the place of the one with its id, or else comes last.
 * @type {<T>(members: T[], member: T, id: (member: T) => string) => T[]}
 */
const withReplaced = (members, member, id) => [
  ...new Map([...members, member].map((one) => [id(one), one])).values(),
];

/**
 * If the phone does not know, the player does.
 * @param {Character} character
 */
export const maySpendWillpower = (character) => answerTo(character, WILLPOWER) !== 0;

/** @param {Character} character */
export function afterSpendingWillpower(character) {
  const left = answerTo(character, WILLPOWER);
  return left ? withAnswer(character, WILLPOWER, left - 1) : character;
}

/**
 * The player may have put it back by hand already.
 * @param {Character} character
 */
export function afterRegainingWillpower(character) {
  const [left, full] = [answerTo(character, WILLPOWER), sheetAnswer(character.sheet, WILLPOWER)];
  return left === null || left === full ? character : withAnswer(character, WILLPOWER, left + 1);
}
