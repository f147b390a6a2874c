// A sheet's code holds keys in place of names, as cardgen/rules/sheet_fragment.py writes them.
import { RULES } from "../rules.js";

/** @import { Keys } from "./mechanics.js" */

export const HASH_DIGITS = 4;

/** @param {string} text */
const folded = (text) =>
  text.normalize("NFKC").replace(/’/g, "'").toLowerCase().toUpperCase().trim().replace(/\s+/g, " ");
const CODED_NAMES = RULES.format.names.map(folded);

/** @param {string} text */
export function keyOf(text) {
  const { digits, check_factor: factor, hash_prime: prime } = RULES.format;
  const word = folded(text);
  if (CODED_NAMES.includes(word)) return digits[CODED_NAMES.indexOf(word)];
  const bytes = new TextEncoder().encode(word);
  const hash = bytes.reduce((total, byte) => (total * factor + byte) % prime, 0);
  const number = hash + CODED_NAMES.length * digits.length ** (HASH_DIGITS - 1);
  /** @param {number} place */
  const digit = (place) => digits[Math.floor(number / digits.length ** place) % digits.length];
  return Array.from({ length: HASH_DIGITS }, (_, index) => digit(HASH_DIGITS - 1 - index)).join("");
}

/** @type {Map<string, Keys>} */
const keysByName = new Map();

/**
 * "Lore (Sabbat, Noddist)" gives the key of Lore, then those of its fields in a fixed order.
 * @param {string} name
 * @returns {Keys}
 */
export function keysOf(name) {
  const known = keysByName.get(name);
  if (known) return known;
  const [base, ...fields] = name.split(/[:,()]/);
  const keys = [keyOf(base), ...fields.filter(folded).map(keyOf).sort()];
  keysByName.set(name, keys);
  return keys;
}

/**
 * Whether what is held counts for a name. One without a field matches all its fields.
 * @param {Keys} held
 * @param {string} name
 */
export function covers([base, ...fields], name) {
  const [wanted, ...wantedFields] = keysOf(name);
  return base === wanted && (!fields.length || wantedFields.every((key) => fields.includes(key)));
}

/**
 * The name in the rules that these keys stand for. Fields and other names cannot be read back.
 * @param {Keys} keys
 */
export function nameOf([base, ...fields]) {
  const names = [...RULES.attributes.names, ...RULES.abilities.names, RULES.willpower];
  const name = names.find((known) => keysOf(known)[0] === base);
  return name && fields.length ? `${name} (…)` : name;
}
