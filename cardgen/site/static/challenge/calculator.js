// A challenge that no note names: the player says which kind it is, and with which pool.
import { player } from "../character/player.js";
import { held } from "../character/things.js";
import { best, distinct } from "../lists.js";
import { chips, drawer, menu } from "../page/controls.js";
import { el } from "../page/dom.js";
import { waiting } from "../page/parts.js";
import { defenceAgainst, defenceDependsOnAbility, isAttribute, poolOf, RULES } from "../rules.js";
import { progress } from "../storage/progress.js";
import { t, term } from "../words.js";
import { Attempt } from "./attempt.js";
import { addUp } from "./pool.js";
import { RESOLVER } from "./resolver.js";

/** @import { Card, Pool } from "../codes/mechanics.js" */
/** @import { Pair } from "../rules.js" */
/** @import { Part } from "../storage/progress.js" */
/** @import { Role } from "./pool.js" */
/** @import { AnyAttempt } from "./resolver.js" */

/**
 * @typedef {[attribute: string, ability: string | null]} OpenPair
 *   Its attribute is "", or its ability null, until that is chosen.
 *
 * @typedef {object} Setup Whatever is not set follows from the card and the character.
 * @property {boolean} isOpen
 * @property {Role} role
 * @property {Pool} pool One of the game's own pools, which leaves nothing to choose.
 * @property {Pair} own What the player attacks with, or uses unopposed.
 * @property {OpenPair} attack What a defender is attacked with.
 * @property {Pair} defence
 */

/** @type {Part<Setup>} */
export const setup = progress.part("calculator");

/** @param {Card | null} card @param {boolean} isUsuallyOpen */
export function calculatorDrawer(card, isUsuallyOpen) {
  if (!RESOLVER.roles.length) return null;
  return drawer(
    el("h2", t("site_calculator")),
    setup.values.isOpen ?? isUsuallyOpen,
    (isOpen) => setup.set({ isOpen }),
    calculator(card),
  );
}

/** @param {Card | null} card */
export function calculator(card) {
  const attempt = new Attempt("calculator");
  return attempt.view(
    () => opening(attempt, card),
    (start) => RESOLVER.play(attempt, start),
  );
}

/** @param {AnyAttempt} attempt @param {Card | null} card */
function opening(attempt, card) {
  const roles = card?.against.length ? /** @type {Role[]} */ (["defender"]) : RESOLVER.roles;
  const role = setup.values.role ?? usualRole(card, roles);
  const { pickers, pool, attack } = role === "defender" ? defending(card) : acting(card, role);
  const view = pool
    ? RESOLVER.opening(attempt, { pool, role, card, attack })
    : waiting(t(role === "defender" ? "site_need_attack" : "site_need_attribute"));

  /** @param {Role} chosen */
  function chooseRole(chosen) {
    setup.set({ role: chosen });
    attempt.choices.clear();
  }
  /** @type {[Role, string][]} */
  const named = roles.map((key) => [key, t(`site_${key}`)]);
  return [roles.length > 1 && chips(t("site_role"), named, role, chooseRole), pickers, view];
}

/** @param {Card | null} card @param {Role[]} roles */
const usualRole = (card, roles) =>
  card?.kind === "weapon" && roles.includes("attacker") ? "attacker" : roles[0];

/** @param {Card | null} card @param {Role} role */
function acting(card, role) {
  const { pool, own = usualUse(card, role) } = setup.values;
  if (pool) return { pickers: null, pool, attack: [] };
  const legend = t(role === "attacker" ? "site_you_attack_with" : "site_you_use");
  const pickers = pairPicker(legend, own, card, ([attribute, ability]) =>
    setup.set({ own: [attribute, ability ?? ""] }),
  );
  return { pickers, pool: own[0] ? poolOf(own) : null, attack: [] };
}

/**
 * A weapon goes with the first attribute. A doctor's bag may not, so the player is asked.
 * @param {Card | null} card
 * @param {Role} role
 * @returns {Pair}
 */
function usualUse(card, role) {
  const [attribute, ability] = bestUse(card, role);
  const isUnknown = card?.kind === "item" && !card.abilities.some(isAttribute);
  return [isUnknown ? "" : attribute, ability];
}

/**
 * The use of a card at which the character is best.
 * @param {Card | null} card
 * @param {Role} role
 */
function bestUse(card, role) {
  const { attributes, abilities } = namesOn(card);
  const { character } = player;
  /** @type {Pair[]} */
  const uses = attributes.flatMap((attribute) =>
    (abilities.length ? abilities : [""]).map((name) => /** @type {Pair} */ ([attribute, name])),
  );
  return best(uses, (use) => addUp(character, { pool: poolOf(use), role, card }).total);
}

/**
 * A defender says what they are attacked with. The defence follows from that, as it does on the
 * attacker's phone, and so does their armour. There is no pool while an answer is missing.
 * @param {Card | null} card
 */
function defending(card) {
  const { attack = usualAttack(card), pool } = setup.values;
  const [attribute, ability] = attack;
  const attackPicker = pairPicker(t("site_they_attack_with"), attack, card, (chosen) =>
    setup.set({ attack: chosen, defence: undefined }),
  );
  const hasArmour =
    card?.against.length || held(player.character.things).some((one) => one.isArmour);
  if (ability === null && (hasArmour || defenceDependsOnAbility(attribute))) {
    return { pickers: attackPicker, pool: null, attack: [] };
  }
  /** @type {Pair} */
  const names = [attribute, ability ?? ""];
  const { defence = defenceAgainst(names) } = setup.values;
  const defencePicker = pairPicker(t("site_you_defend_with"), defence, null, ([first, second]) =>
    setup.set({ defence: [first, second ?? ""] }),
  );
  return {
    pickers: [attackPicker, !pool && defencePicker],
    pool: pool ?? poolOf(defence),
    attack: names,
  };
}

/**
 * A card that names several abilities does not say which is used.
 * @param {Card | null} card
 * @returns {OpenPair}
 */
function usualAttack(card) {
  const { attributes, abilities } = namesOn(card);
  return [attributes[0], abilities.length === 1 ? abilities[0] : null];
}

/**
 * What a card is used with, or for armour what it is used against.
 * @param {Card | null} card
 */
function namesOn(card) {
  const names = (card?.against.length ? card.against : card?.abilities) ?? [];
  const attributes = names.filter(isAttribute);
  return {
    attributes: attributes.length ? attributes : [RULES.attributes.names[0]],
    abilities: names.filter((name) => !isAttribute(name)),
  };
}

/**
 * @param {string} legend
 * @param {OpenPair} pair
 * @param {Card | null} card Its abilities are listed first.
 * @param {(pair: OpenPair) => void} choose
 */
function pairPicker(legend, [attribute, ability], card, choose) {
  const hasWillpowerPools = RULES.pools.some(({ pool }) =>
    pool.some(({ names }) => names.includes(RULES.willpower)),
  );
  const abilities = distinct([
    ...namesOn(card).abilities,
    "",
    ...RULES.abilities.names,
    ...(hasWillpowerPools ? [RULES.willpower] : []),
  ]);
  /** @type {(names: string[]) => [string, string][]} */
  const named = (names) => names.map((name) => [name, name ? term(name) : t("no_ability")]);
  const menus = [
    menu(t("site_attribute"), named(RULES.attributes.names), attribute, (name) =>
      choose([name, ability]),
    ),
    menu(t("ability"), named(abilities), ability, (name) => choose([attribute, name])),
  ];
  return el("fieldset", el("legend", legend), el("div.pair", menus[0], "+", menus[1]));
}
