// The player's side of a challenge: their pool, how it adds up, and the controls for its bonuses.
import { ratingOf } from "../character/character.js";
import { player } from "../character/player.js";
import { thingText } from "../character/things.js";
import { field, menu } from "../page/controls.js";
import { el } from "../page/dom.js";
import { hint } from "../page/parts.js";
import { defenceAgainst, isAttribute, poolOf } from "../rules.js";
import { poolText, t, term } from "../words.js";
import { addUp } from "./pool.js";

/** @import { Thing } from "../character/things.js" */
/** @import { Part } from "../storage/progress.js" */
/** @import { Bonuses, Challenge } from "./pool.js" */

/** @param {Challenge} challenge @param {Part<Bonuses>} choices */
export function ownSide(challenge, choices) {
  const { character } = player;
  const side = addUp(character, challenge, choices.values);
  const ratings = side.names
    .filter(Boolean)
    .map((name) => `${term(name)} ${ratingOf(character, name)}`);
  const parts = side.bonus ? [...ratings, t("site_bonus_of", { bonus: side.bonus })] : ratings;
  const pickers = [
    thingPicker("site_thing_used", side.things, side.thing, (thing) => choices.set({ thing })),
    thingPicker("site_armour_used", side.armours, side.armour, (armour) => choices.set({ armour })),
  ];
  return { ...side, parts, pickers };
}

/**
 * @param {string} label
 * @param {Thing[]} things
 * @param {Thing | undefined} chosen
 * @param {(id: string) => void} choose
 */
function thingPicker(label, things, chosen, choose) {
  if (!things.length) return null;
  const choices = new Map(things.map((thing) => [thing.id, thingText(thing)]));
  choices.set("", t("site_nothing"));
  return field(t(label), menu(t(label), [...choices], chosen?.id ?? "", choose));
}

/**
 * The number for the other player to type in. Both phones word it alike.
 * @param {string} label
 * @param {number} total
 * @param {string[]} parts
 */
export const numberToTell = (label, total, parts) =>
  el("p.tell", el("b", t(label, { total })), " ", el("small", parts.join(" + ")));

/**
 * Tells an attacker which defence the other phone will name.
 * @param {Challenge} challenge
 * @param {string[]} names The ratings that they attack with.
 */
export function theirDefence({ role }, [attribute, ability = ""]) {
  if (role !== "attacker" || !isAttribute(attribute)) return null;
  const defence = poolText(poolOf(defenceAgainst([attribute, ability])));
  return hint(t("site_they_defend_with", { defence }));
}
