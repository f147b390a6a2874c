// Adds up a character's pool for a challenge.
import { ratingOf } from "../character/character.js";
import { held, isFor, thingOnCard } from "../character/things.js";
import { best, sum } from "../lists.js";
import { RULES } from "../rules.js";

/** @import { Character } from "../character/character.js" */
/** @import { Thing } from "../character/things.js" */
/** @import { Card, Note, Pool } from "../codes/mechanics.js" */

/**
 * @typedef {"static" | "attacker" | "defender"} Role
 *
 * @typedef {object} Challenge
 * @property {Pool} pool
 * @property {Role} role
 * @property {Card | null} [card] The card that was scanned.
 * @property {string[]} [attack] For a defender, the ratings that they are attacked with.
 * @property {Note} [note] The note that was scanned, with the difficulty and fold of this way.
 * @property {number} [difficulty]
 * @property {number} [fold]
 *
 * @typedef {object} Bonuses What the player has chosen. An id of "" is no thing.
 * @property {string} thing Unless chosen, the best that fits.
 * @property {string} armour Unless chosen, the best that fits.
 * @property {number} extra
 */

/**
 * The things that this character may use, apart from armour.
 * @param {Character} character
 * @param {Challenge} challenge
 */
function usableThings({ things }, { card, role }) {
  const own = held(things).filter((thing) => !thing.isArmour);
  // A card that a defender scans is the attacker's.
  if (!card || role === "defender") return own;
  // An attack takes the bonus of the weapon it is made with, and of no other.
  return card.kind === "weapon" ? [thingOnCard(card)] : [thingOnCard(card), ...own];
}

/** @param {Character} character @param {Challenge} challenge */
function usableArmour({ things }, { card, role }) {
  const scanned = card ? [thingOnCard(card)] : [];
  return role === "defender" ? [...scanned, ...held(things)].filter((one) => one.isArmour) : [];
}

/**
 * @param {Thing[]} things
 * @param {string[]} names
 * @param {string} [chosenId]
 * @returns {Thing | undefined}
 */
function thingFor(things, names, chosenId) {
  if (chosenId === "") return undefined;
  const fitting = things.filter((thing) => isFor(thing, names));
  const usual = fitting.length ? best(fitting, ({ bonus }) => bonus) : undefined;
  return things.find(({ id }) => id === chosenId) ?? usual;
}

/**
 * Every choice of one name from each term.
 * @param {Pool} pool
 */
const choicesIn = (pool) =>
  pool.reduce(
    (choices, { names }) => choices.flatMap((chosen) => names.map((name) => [...chosen, name])),
    /** @type {string[][]} */ ([[]]),
  );

/**
 * The best that a character can make of a challenge's pool.
 * @param {Character} character
 * @param {Challenge} challenge
 * @param {Partial<Bonuses>} chosen
 */
export function addUp(character, challenge, chosen = {}) {
  const { pool, attack = [] } = challenge;
  /** @param {string} name */
  const rating = (name) => ratingOf(character, name);
  const usable = usableThings(character, challenge).filter(({ bonus }) => bonus);
  const armours = usableArmour(character, challenge);
  const armour = thingFor(armours, attack, chosen.armour);

  const sums = choicesIn(pool).map((names) => {
    const things = usable.filter((thing) => isFor(thing, names));
    const thing = thingFor(things, names, chosen.thing);
    const bonuses = [thing?.bonus ?? 0, armour?.bonus ?? 0, chosen.extra ?? 0];
    const bonus = RULES.tables.bonuses_add_up ? sum(bonuses) : Math.max(...bonuses);
    return { names, things, thing, bonus, total: sum(names.map(rating)) + bonus };
  });
  const isSkilled = pool.every(({ isSkill, names }) => !isSkill || names.some(rating));
  return { ...best(sums, ({ total }) => total), armours, armour, isSkilled };
}
