// The screens of an opposed challenge with a die. What each speed uses, and who wins, are looked up
// in the tables that cardgen/rules/d6_ruleset.py makes.
import { maySpendWillpower } from "../character/character.js";
import { player } from "../character/player.js";
import { askForUnknown, questionsOf } from "../character/questions.js";
import { anyOf } from "../lists.js";
import { button, chips, numberChips, stepper, toggle } from "../page/controls.js";
import { el } from "../page/dom.js";
import { buttonRow, hint, waiting } from "../page/parts.js";
import { nextScreen } from "../page/screen.js";
import { RULES } from "../rules.js";
import { progress } from "../storage/progress.js";
import { t } from "../words.js";
import { numberToTell, ownSide, theirDefence } from "./own-side.js";
import { opposedVerdict } from "./verdict.js";

/** @import { Part } from "../storage/progress.js" */
/** @import { Attempt } from "./attempt.js" */
/** @import { Bonuses, Challenge } from "./pool.js" */
/** @import { Resolver } from "./resolver.js" */

/**
 * @typedef {object} DiceTables
 * @property {number[]} die
 * @property {number} willpower_bonus
 * @property {Record<string, { die: boolean, totals: boolean }>} speeds
 * @property {Record<string, string>} winner By how the attacker's total compares.
 *
 * @typedef {Challenge & { mine: number, theirs: number, parts: string[] }} Match Before the die.
 * @typedef {{ dice?: number[], agreed?: string, spendsWillpower?: boolean }} Step
 *   The only one. This player's die comes first.
 * @typedef {Bonuses & { theirs: number, spends: boolean, dice: number[] }} Choices
 * @typedef {Attempt<Match, Step, Choices>} Rolling
 */

const TABLES = /** @type {DiceTables} */ (/** @type {unknown} */ (RULES.tables));

/** @type {Resolver} */
export const RESOLVER = { roles: ["attacker", "defender"], labels: "opposed", opening, play };

/** @type {Part<{ speed: string }>} */
const pace = progress.part("speed");

/** @param {Rolling} attempt @param {Challenge} challenge */
function opening(attempt, challenge) {
  const { speed = "normal" } = pace.values;
  const uses = TABLES.speeds[speed];
  const speeds = chips(
    t("site_speed"),
    Object.keys(TABLES.speeds).map((key) => [key, t(`site_${key}`)]),
    speed,
    (chosen) => pace.set({ speed: chosen }),
  );
  const rest = uses.totals
    ? (askForUnknown(questionsOf(challenge.pool)) ?? totals(attempt, challenge, uses.die))
    : agreement(attempt, challenge);
  return [speeds, hint(t(`site_${speed}_text`)), rest];
}

/** @param {Rolling} attempt @param {Challenge} challenge */
function agreement(attempt, challenge) {
  const match = { ...challenge, mine: 0, theirs: 0, parts: [] };
  const buttons = RESOLVER.roles.map((agreed) =>
    button("real", () => attempt.begin(match, { agreed }), t(`site_${agreed}`)),
  );
  return buttonRow(t("site_agreed"), buttons);
}

/**
 * Each phone adds its own player's Willpower, and only that, so it cannot be counted twice.
 * @param {Rolling} attempt
 * @param {Challenge} challenge
 * @param {boolean} rollsDie
 */
function totals(attempt, challenge, rollsDie) {
  const { choices } = attempt;
  const { extra = 0, theirs = 0, spends = false } = choices.values;
  const side = ownSide(challenge, choices);
  const maySpend = maySpendWillpower(player.character);
  const spendsWillpower = spends && maySpend;
  const bonus = TABLES.willpower_bonus;
  const mine = side.total + (spendsWillpower ? bonus : 0);
  const parts = spendsWillpower ? [...side.parts, t("site_for_willpower", { bonus })] : side.parts;

  /** @param {number[]} [dice] */
  function finish(dice) {
    choices.set({ dice: [] });
    attempt.begin({ ...challenge, mine, theirs, parts }, { dice, spendsWillpower });
  }
  const ready = rollsDie
    ? diceControls(choices, finish)
    : button("primary", () => finish(), t("site_compare"));
  return [
    side.pickers,
    stepper(t("site_other_card"), extra, (number) => choices.set({ extra: number }), {
      highest: RULES.bonus.cap,
      hint: t("site_other_card_text"),
    }),
    maySpend
      ? toggle(t("site_you_spend", { bonus }), spends, (isOn) => choices.set({ spends: isOn }))
      : hint(t("site_no_willpower")),
    numberToTell("site_tell_total", mine, parts),
    theirDefence(challenge, side.names),
    stepper(t("site_their_total"), theirs || null, (number) => choices.set({ theirs: number }), {
      hint: t("site_ask_number"),
    }),
    theirs ? ready : waiting(t("site_need_opponent")),
  ];
}

/** @param {Part<Choices>} choices @param {(dice: number[]) => void} finish */
function diceControls(choices, finish) {
  const [mine, theirs] = choices.values.dice ?? [];

  /** @param {number[]} dice */
  function enter(...dice) {
    if (!dice.every(Boolean)) return choices.set({ dice });
    finish(dice);
    nextScreen();
  }
  return [
    button("primary", () => finish([anyOf(TABLES.die), anyOf(TABLES.die)]), t("site_roll")),
    hint(t("site_need_dice")),
    numberChips(t("site_your_die"), TABLES.die, mine, (die) => enter(die, theirs)),
    numberChips(t("site_their_die"), TABLES.die, theirs, (die) => enter(mine, die)),
  ];
}

/** @param {Rolling} attempt @param {Match} match */
function play(attempt, match) {
  const [step] = attempt.steps;
  const { agreed } = step;
  return [
    agreed ? opposedVerdict(match, agreed, [t(`site_${agreed}_wins`)]) : comparison(match, step),
    attempt.notice(),
    attempt.buttons(true),
    !agreed && el("p.pool", el("small", match.parts.join(" + "))),
  ];
}

/** @param {Match} match @param {Step} step */
function comparison(match, { dice, spendsWillpower }) {
  const [myDie, theirDie] = dice ?? [0, 0];
  const [mine, other] = [match.mine + myDie, match.theirs + theirDie];
  const lead = Math.sign(match.role === "attacker" ? mine - other : other - mine);
  const winner = TABLES.winner[["below", "equal", "above"][lead + 1]];
  const how = [
    t("site_totals", { mine, other }),
    dice && t("site_dice", { mine: myDie, other: theirDie }),
    lead === 0 && t("site_tie"),
    t(`site_${winner}_wins`),
  ];
  return opposedVerdict(match, winner, how, [spendsWillpower && t("site_spent")]);
}
