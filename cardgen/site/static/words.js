// The game's words for everything that the page says.
import { RULES, withoutField } from "./rules.js";

/** @import { Damage, Pool } from "./codes/mechanics.js" */

const TERMS = new Map(RULES.terms);

/**
 * A label, with its {placeholders} filled in.
 * @param {string} key
 * @param {Record<string, string | number>} values
 */
export function t(key, values = {}) {
  const given = new Map(Object.entries(values));
  return RULES.labels[key].replace(/\{(\w+)\}/g, (whole, name) => String(given.get(name) ?? whole));
}

/**
 * The game's word for a name in the rules.
 * @param {string} name
 */
export function term(name) {
  const base = withoutField(name);
  return TERMS.get(name) ?? (TERMS.get(base) ?? base) + name.slice(base.length);
}

/** @param {number} number */
export const signed = (number) => (number < 0 ? `−${-number}` : `+${number}`);

/** @param {string[]} texts */
export const either = (texts) => texts.join(` ${t("or")} `);

/** @param {string[]} texts */
export const allOf = (texts) => texts.join(` ${t("and")} `);

/** @param {Pool} pool */
export const poolText = (pool) =>
  pool
    .map(({ names }) => either(names.map(term)))
    .filter(Boolean)
    .join(" + ");

/** @param {Damage[]} damages */
export const damageText = (...damages) =>
  either(damages.map(({ amount, type }) => (amount ? `${amount} ${term(type)}` : type)));
