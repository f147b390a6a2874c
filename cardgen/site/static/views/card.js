// A weapon or item: the offer to keep it, a challenge with it, and what each stat means.
import { calculatorDrawer } from "../challenge/calculator.js";
import { RESOLVER } from "../challenge/resolver.js";
import { withThing } from "../character/character.js";
import { player } from "../character/player.js";
import { held, isOnSheet, thingOnCard } from "../character/things.js";
import { button } from "../page/controls.js";
import { el } from "../page/dom.js";
import { heading, hint } from "../page/parts.js";
import { RULES } from "../rules.js";
import { damageText, either, signed, t, term } from "../words.js";

/** @import { Card } from "../codes/mechanics.js" */

/** @param {Card} card */
export function cardView(card) {
  const { kind, bonus, against } = card;
  const isExceptional =
    kind === "weapon" && !against.length && (bonus ?? 0) >= (RULES.exceptional_bonus ?? Infinity);
  const listed = against.length
    ? `${t("defence")} ${t("versus")} ${against.map(term).join(", ")}`
    : card.abilities.map(term).join(", ");
  const title =
    bonus === null ? t("no_bonus") : [el("em", { dir: "ltr" }, signed(bonus)), " ", listed];
  const stats = statRows(card);
  return [
    heading(isExceptional ? `${t(kind)} · ${t("site_exceptional")}` : t(kind), title),
    hint(bonusMeaning(card, either(card.abilities.map(term)))),
    offerToKeep(card),
    calculatorDrawer(card, kind === "weapon" || Boolean(bonus)),
    stats.length && el("dl.stats", stats),
  ];
}

/**
 * Only for a card whose bonus the phone could count by itself.
 * @param {Card} card
 */
function offerToKeep(card) {
  const thing = thingOnCard(card);
  if (thing.bonus <= 0 || !thing.keys.length || !RESOLVER.roles.length) return null;
  const { things } = player.character;
  /** @type {(text: string, action: string, isHeld: boolean) => HTMLElement} */
  const offer = (text, action, isHeld) => {
    const act = () => player.update((character) => withThing(character, thing, isHeld));
    return el("div.aside", el("p", t(text)), button("small", act, t(action)));
  };
  if (held(things).some(({ id }) => id === thing.id)) return offer("site_kept", "site_drop", false);
  if (isOnSheet(thing, things)) return el("div.aside", el("p", t("site_on_sheet")));
  return offer("site_keep_text", "site_keep", true);
}

/** @param {Card} card @param {string} abilities */
function bonusMeaning({ bonus, against }, abilities) {
  if (against.length) return t("site_armour");
  if (!bonus) return t("site_no_bonus");
  return abilities ? t(`site_bonus_${RESOLVER.labels}`, { abilities }) : t("site_bonus_unlisted");
}

/** @param {Card} card */
function statRows(card) {
  const { damage, range, durability, uses } = card;
  /** @type {(key: string, value: string, meaning: string) => HTMLElement} */
  const row = (key, value, meaning) =>
    el("div", el("dt", t(key)), el("dd", value), el("dd", meaning));
  return [
    damage && row("damage", damageText(damage), t(`site_damage_${RESOLVER.labels}`)),
    range && row("range", term(range), rangeMeaning(range)),
    durability.length > 0 && row("durability", damageText(...durability), durabilityMeaning(card)),
    uses !== null && row("uses", String(uses), t("site_uses")),
  ].filter(Boolean);
}

/** @param {string} range */
function rangeMeaning(range) {
  const key = `site_range_${range.toLowerCase().replace(/ /g, "_")}`;
  return t(key in RULES.labels ? key : "site_range");
}

/** @param {Card} card */
function durabilityMeaning({ durability, kind }) {
  const isBrittle = durability.every(({ type }) =>
    RULES.tables.breaks_at_first_lethal?.includes(type),
  );
  const sentences = [
    t("site_durability"),
    isBrittle && t("site_brittle"),
    kind === "weapon" && t("site_declare"),
  ];
  return sentences.filter(Boolean).join(" ");
}
