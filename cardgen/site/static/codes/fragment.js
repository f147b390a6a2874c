// Reads what cardgen/rules/fragment.py and sheet_fragment.py write.
import { poolOf, RULES } from "../rules.js";
import { damaged, notForTheseRules } from "./mechanics.js";
import { Reader } from "./reader.js";

/** @import { Card, Gate, Keys, Mechanics, Note, Sheet, Test, Wanted } from "./mechanics.js" */

const FORMAT = RULES.format;
/** @type {Wanted[]} */
const WANTED = ["level", "trait", "focus", "item", "power"];

/** @param {string} fragment */
export function decodeFragment(fragment) {
  const body = fragment.slice(0, -2);
  if (!/^[\w.-]+$/.test(body) || checkOf(body) !== fragment.slice(-2)) damaged();
  if (!["1", "2"].includes(body[0])) notForTheseRules();
  const read = new Reader(body.slice(1));
  const mechanics = readMechanics(read, Number(body[0]));
  return read.rest ? damaged() : mechanics;
}

/** @param {Reader} read @param {number} version @returns {Mechanics} */
function readMechanics(read, version) {
  const [head, { first_ways_head: ways, first_sheet_head: sheet }] = [read.digit(), FORMAT];
  if (head < ways) return readCard(read, head, version);
  if (head < sheet || version === 1) return readNote(read, head - ways, version);
  return readSheet(read, head - sheet);
}

/** @param {string} body */
function checkOf(body) {
  const { digits, check_factor: factor, check_prime: prime } = FORMAT;
  const total = [...body].reduce(
    (sum, character) => (sum * factor + character.charCodeAt(0)) % prime,
    0,
  );
  return digits[Math.floor(total / digits.length)] + digits[total % digits.length];
}

/** @param {number} bits @param {number} count */
function flags(bits, count) {
  if (bits >> count) notForTheseRules();
  return Array.from({ length: count }, (_, position) => Boolean((bits >> position) & 1));
}

/** @param {Reader} read @param {number} head @param {number} version @returns {Card} */
function readCard(read, head, version) {
  const [isWeapon, hasBonus, hasDamage, hasRange, hasUses] = flags(head, 5);
  return {
    kind: isWeapon ? "weapon" : "item",
    bonus: hasBonus ? read.signedNumber() : null,
    damage: hasDamage ? read.damage() : null,
    range: hasRange ? read.name() : "",
    uses: hasUses ? read.number() : null,
    abilities: read.list(() => read.name()),
    durability: read.list(() => read.damage()),
    against: version > 1 ? read.list(() => read.name()) : [],
  };
}

/** @param {Reader} read @param {number} head @param {number} version @returns {Note} */
function readNote(read, head, version) {
  const [automatic, success, failure] = flags(head, 3);
  const [exceptional_success, critical_failure] = flags(version > 1 ? read.number() : 0, 2);
  return {
    kind: "obstacle",
    automatic,
    folds: { success, failure, exceptional_success, critical_failure },
    challenges: read.list(() => (version > 1 ? readChallenge(read) : readPlainChallenge(read))),
    gates: read.list(() => (version > 1 ? readGate(read) : readPlainGate(read))),
  };
}

/** @param {Reader} read @returns {Test} */
function readPlainChallenge(read) {
  const [attribute, ability] = [read.name(), read.name()];
  return { pool: poolOf([attribute, ability]), difficulty: read.number(), fold: 0 };
}

/** @param {Reader} read @returns {Gate} */
function readPlainGate(read) {
  return { needs: [{ wanted: "level", name: read.name(), level: read.number() }], fold: 0 };
}

/** @param {Reader} read @returns {Test} */
function readChallenge(read) {
  const readTerm = () => ({ isSkill: read.number() > 0, names: read.some(() => read.name()) });
  return { pool: read.some(readTerm), difficulty: read.number(), fold: read.number() };
}

/** @param {Reader} read @returns {Gate} */
function readGate(read) {
  function readNeed() {
    const wanted = WANTED[read.number()] ?? damaged();
    const name = ["item", "power"].includes(wanted) ? "" : read.name();
    return { wanted, name, level: wanted === "level" ? read.number() : 0 };
  }
  return { needs: read.some(readNeed), fold: read.number() };
}

/** @param {Reader} read @param {number} head @returns {Sheet} */
function readSheet(read, head) {
  const [isPartial] = flags(head, 1);
  /** @returns {[Keys, number][]} */
  const numbers = () => read.list(() => [read.keys(), read.signedNumber()]);
  return {
    kind: "sheet",
    isPartial,
    code: read.text() ?? damaged(),
    ratings: numbers(),
    focuses: read.list(() => read.key()),
    bonuses: numbers(),
    armour: numbers(),
  };
}
