// The game's rules, as cardgen/site/data.py wrote them into the page.

/** @import { Pool } from "./codes/mechanics.js" */

/**
 * @typedef {{ names: string[], lowest: number, cap: number }} Vocabulary
 * @typedef {[attribute: string, ability: string]} Pair An ability of "" is none.
 *
 * @typedef {object} Tables Each resolver has further tables of its own.
 * @property {boolean} [bonuses_add_up] If not, only the best counts.
 * @property {string[]} [breaks_at_first_lethal]
 *
 * @typedef {object} Format
 * @property {string} digits
 * @property {string[]} names
 * @property {string[]} attributes
 * @property {number} number_base
 * @property {number} first_ways_head
 * @property {number} first_sheet_head
 * @property {string} with_fields
 * @property {number} hash_prime
 * @property {string} with_field
 * @property {string} packed
 * @property {string} spelt
 * @property {string} text_end
 * @property {number} check_prime
 * @property {number} check_factor
 *
 * @typedef {object} Rules
 * @property {Tables} tables
 * @property {boolean} resolves Whether the rules say how a challenge is settled.
 * @property {boolean} has_challenges Whether an obstacle can ask for one.
 * @property {Vocabulary} attributes
 * @property {Vocabulary} abilities
 * @property {[name: string, value: number][]} difficulties
 * @property {boolean} automatic_success
 * @property {number | null} exceptional_bonus
 * @property {{ lowest: number, cap: number }} bonus
 * @property {Record<string, string>} labels
 * @property {[name: string, word: string][]} terms
 * @property {string} willpower
 * @property {{ name: string, pool: Pool, isDefence: boolean }[]} pools
 * @property {[attribute: string, [ability: string, defence: Pair][]][]} resisting
 * @property {Format} format
 * @property {string} edition
 */

/** @type {Rules} */
export const RULES = JSON.parse(document.getElementById("data")?.textContent ?? "");

/**
 * "Crafts (Locks)" gives "Crafts".
 * @param {string} name
 */
export const withoutField = (name) => name.replace(/ \([^()]+\)$/, "");

/** @param {string} name */
export const isAttribute = (name) => RULES.attributes.names.includes(name);

/** @param {string} name */
export const isAbility = (name) => RULES.abilities.names.includes(withoutField(name));

/** @param {string} name */
export const isInTheRules = (name) =>
  isAttribute(name) || isAbility(name) || name === RULES.willpower;

/**
 * Willpower may stand in the ability's place, and is no skill.
 * @param {Pair} pair
 * @returns {Pool}
 */
export const poolOf = ([attribute, ability]) => [
  { isSkill: false, names: [attribute] },
  { isSkill: ability !== RULES.willpower, names: [ability] },
];

/**
 * The usual defence against an attack. Both players' phones look it up here.
 * @param {Pair} attack
 * @returns {Pair}
 */
export function defenceAgainst([attribute, ability]) {
  const byAbility = new Map(new Map(RULES.resisting).get(attribute));
  return byAbility.get(withoutField(ability)) ?? byAbility.get("") ?? [attribute, ability];
}

/**
 * Whether one must know an attack's ability to name the defence.
 * @param {string} attribute
 */
export const defenceDependsOnAbility = (attribute) =>
  RULES.abilities.names.some(
    (ability) => defenceAgainst([attribute, ability])[1] !== defenceAgainst([attribute, ""])[1],
  );
