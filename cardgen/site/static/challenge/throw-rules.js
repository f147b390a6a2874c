// Walks the tables that cardgen/rules/met_tables.py makes. No outcome or retest is decided here.
import { RULES } from "../rules.js";

/** @import { Challenge } from "./pool.js" */

/**
 * @typedef {{ outcome: string, retests: Record<string, string> }} Standing
 *   Each open retest leads to a state.
 * @typedef {Record<string, Record<string, Standing>>} States By state, and then by throw.
 *
 * @typedef {object} ThrowTables
 * @property {number} automatic_factor
 * @property {number} overbid_factor
 * @property {Record<string, Record<string, string>>} hands
 * @property {Record<string, boolean>} succeeded
 * @property {string} relented
 * @property {Record<string, Record<string, States>>} states By kind, and then by margin.
 *
 * @typedef {{ mine: number, theirs: number, isSkilled: boolean, parts: string[] }} Pools
 *   In a static challenge, `theirs` is the difficulty.
 * @typedef {Challenge & Pools} Match
 *
 * @typedef {object} Step It is a throw, a retest that was bought, or an ending.
 * @property {string} [result] How the throw went for this player.
 * @property {string} [hands]
 * @property {string} [bought]
 * @property {boolean} [spendsWillpower]
 * @property {"automatic" | "relent" | "accept"} [ending]
 */

export const TABLES = /** @type {ThrowTables} */ (/** @type {unknown} */ (RULES.tables));

/** @type {Record<string, string>} */
const OTHER_WAY_ROUND = { win: "loss", tie: "tie", loss: "win" };

/** @param {Match} match */
function statesOf({ role, mine, theirs, isSkilled }) {
  const [attacker, defender] = role === "defender" ? [theirs, mine] : [mine, theirs];
  const isFar = Math.max(mine, theirs) >= TABLES.overbid_factor * Math.min(mine, theirs);
  const direction = attacker > defender ? "above" : "below";
  const margin = attacker === defender ? "equal" : `${isFar ? "far_" : ""}${direction}`;
  const staticKind = isSkilled ? "skilled" : "unskilled";
  return TABLES.states[role === "static" ? staticKind : "opposed"][margin];
}

/** @param {Match} match */
export function isAutomatic({ role, note, mine, theirs }) {
  const isAllowed = role === "static" && (note ? note.automatic : RULES.automatic_success);
  return isAllowed && mine >= TABLES.automatic_factor * theirs;
}

/**
 * Where these steps lead. The outcome is the attacker's, and "" while a throw is due.
 * @param {Match} match
 * @param {Step[]} steps
 * @returns {Standing}
 */
export function standingAfter(match, steps) {
  let state = "first";
  /** @type {Standing} */
  let standing = { outcome: "", retests: {} };
  for (const { result, bought, ending } of steps) {
    if (result) {
      const attackersResult = match.role === "defender" ? OTHER_WAY_ROUND[result] : result;
      standing = statesOf(match)[state][attackersResult];
    } else if (bought) {
      state = standing.retests[bought];
      standing = { outcome: "", retests: {} };
    } else if (ending) {
      const outcomes = { automatic: "success", relent: TABLES.relented, accept: standing.outcome };
      standing = { outcome: outcomes[ending], retests: {} };
    }
  }
  return standing;
}

/** @param {string} outcome */
export const winnerAt = (outcome) => (TABLES.succeeded[outcome] ? "attacker" : "defender");

/**
 * Whether an outcome is good for this player.
 * @param {Match} match
 * @param {string} outcome
 */
export const isWon = ({ role }, outcome) => TABLES.succeeded[outcome] === (role !== "defender");
