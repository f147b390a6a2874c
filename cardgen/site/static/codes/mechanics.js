// What a QR code holds. These mirror cardgen/rules/mechanics.py.

/**
 * @typedef {{ isSkill: boolean, names: string[] }[]} Pool Each term is the best of its names.
 * @typedef {{ amount: number, type: string }} Damage
 * @typedef {string[]} Keys The key of a name, and then that of each of its fields.
 *
 * @typedef {object} Card
 * @property {"weapon" | "item"} kind
 * @property {number | null} bonus
 * @property {Damage | null} damage
 * @property {string} range
 * @property {number | null} uses
 * @property {string[]} abilities
 * @property {Damage[]} durability
 * @property {string[]} against For armour, the attacks against which its bonus counts.
 *
 * @typedef {"level" | "trait" | "focus" | "item" | "power"} Wanted
 * @typedef {{ wanted: Wanted, name: string, level: number }} Need
 * @typedef {{ needs: Need[], fold: number }} Gate A fold of 0 is the shared Success fold.
 * @typedef {{ pool: Pool, difficulty: number, fold: number }} Test A difficulty of 0 is hidden.
 *
 * @typedef {object} Note
 * @property {"obstacle"} kind
 * @property {boolean} automatic
 * @property {Record<string, boolean>} folds Whether each outcome has one.
 * @property {Test[]} challenges
 * @property {Gate[]} gates
 *
 * @typedef {object} Sheet
 * @property {"sheet"} kind
 * @property {boolean} isPartial Whether its traits were left out.
 * @property {string} code
 * @property {[Keys, number][]} ratings
 * @property {string[]} focuses
 * @property {[Keys, number][]} bonuses The best that anything carried adds to each name.
 * @property {[Keys, number][]} armour
 *
 * @typedef {Card | Note | Sheet} Mechanics
 */

/** Its message is the label that says why: "site_damaged" or "site_unknown". */
export class Unreadable extends Error {}

/** @returns {never} */
export function damaged() {
  throw new Unreadable("site_damaged");
}

/** @returns {never} */
export function notForTheseRules() {
  throw new Unreadable("site_unknown");
}
