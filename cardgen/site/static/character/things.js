// The things that add to a character's pools: those on their sheet, and cards picked up since.
import { covers, keysOf, nameOf } from "../codes/keys.js";
import { isSame } from "../lists.js";
import { signed, t, term } from "../words.js";

/** @import { Card, Keys, Sheet } from "../codes/mechanics.js" */

/**
 * A code holds no names, so a thing is known by its bonus and by what that is for.
 * @typedef {object} Thing
 * @property {string} id
 * @property {number} bonus
 * @property {boolean} isArmour
 * @property {Keys[]} keys What the bonus adds to, or for armour the attacks that it is against.
 * @property {(string | null)[]} names The same by name, where that is known.
 * @property {boolean} isPickedUp
 * @property {boolean} isHeld One that was given away stays listed, so that it can come back.
 */

/** @param {Omit<Thing, "id" | "isHeld">} facts @returns {Thing} */
function newThing(facts) {
  const id = JSON.stringify([facts.isPickedUp, facts.isArmour, facts.bonus, facts.keys]);
  return { ...facts, id, isHeld: true };
}

/** @param {Sheet} sheet */
export function thingsOnSheet({ bonuses, armour }) {
  /** @type {(entry: [Keys, number], isArmour: boolean) => Thing} */
  const thing = ([keys, bonus], isArmour) =>
    newThing({ bonus, isArmour, keys: [keys], names: [nameOf(keys) ?? null], isPickedUp: false });
  return [
    ...bonuses.map((entry) => thing(entry, false)),
    ...armour.map((entry) => thing(entry, true)),
  ];
}

/** @param {Card} card */
export function thingOnCard({ bonus, abilities, against }) {
  // A shield is used with Melee, but its bonus is for the defence alone.
  const isArmour = against.length > 0;
  const names = isArmour ? against : abilities;
  return newThing({
    bonus: bonus ?? 0,
    isArmour,
    keys: names.map(keysOf),
    names,
    isPickedUp: true,
  });
}

/** @param {Thing[]} things */
export const held = (things) => things.filter((thing) => thing.isHeld);

/**
 * A card that lists nothing says in words when it applies.
 * @param {Thing} thing
 * @param {string[]} names
 */
export const isFor = ({ keys }, names) =>
  !keys.length || keys.some((key) => names.some((name) => name && covers(key, name)));

/**
 * Whether the sheet has every bonus of this card.
 * @param {Thing} card
 * @param {Thing[]} things
 */
export function isOnSheet(card, things) {
  const alike = held(things).filter(
    ({ isPickedUp, isArmour, bonus }) =>
      !isPickedUp && isArmour === card.isArmour && bonus === card.bonus,
  );
  return card.keys.every((keys) => alike.some((thing) => isSame(thing.keys, [keys])));
}

/**
 * Such as "+2 Melee" or "+2 vs Melee".
 * @param {Thing} thing
 */
export function thingText({ bonus, isArmour, names }) {
  const listed = names.map((name) => (name === null ? t("site_unnamed") : term(name))).join(", ");
  return [signed(bonus), isArmour && t("versus"), listed].filter(Boolean).join(" ");
}
