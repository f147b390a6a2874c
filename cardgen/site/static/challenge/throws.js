// The screens of a challenge by rock, paper, scissors.
import { maySpendWillpower } from "../character/character.js";
import { player } from "../character/player.js";
import { askForUnknown, questionsOf } from "../character/questions.js";
import { button, chips, drawer, HIGHEST_NUMBER, stepper } from "../page/controls.js";
import { el } from "../page/dom.js";
import { waiting } from "../page/parts.js";
import { RULES } from "../rules.js";
import { signed, t, term } from "../words.js";
import { throwButtons, throwList } from "./hands.js";
import { numberToTell, ownSide, theirDefence } from "./own-side.js";
import { isAutomatic, isWon, standingAfter, winnerAt } from "./throw-rules.js";
import { foldsToOpen, opposedVerdict, verdict } from "./verdict.js";

/** @import { Attempt } from "./attempt.js" */
/** @import { Bonuses, Challenge } from "./pool.js" */
/** @import { Resolver } from "./resolver.js" */
/** @import { Match, Standing, Step } from "./throw-rules.js" */

/** @typedef {Attempt<Match, Step, Bonuses & { theirs: number, showsBonuses: boolean }>} Throwing */

/** @type {Resolver} */
export const RESOLVER = {
  roles: ["static", "attacker", "defender"],
  labels: "static",
  opening,
  play,
};

/** @param {Throwing} attempt @param {Challenge} challenge */
function opening(attempt, challenge) {
  const questions = askForUnknown(questionsOf(challenge.pool));
  if (questions) return questions;

  const { choices } = attempt;
  const { total, bonus, isSkilled, names, parts, pickers } = ownSide(challenge, choices);
  const theirs = challenge.difficulty || choices.values.theirs || 0;
  const match = { ...challenge, mine: total, theirs, isSkilled, parts };
  const wildCards = stepper(
    t("site_wild_cards"),
    choices.values.extra ?? 0,
    (extra) => choices.set({ extra }),
    { lowest: -HIGHEST_NUMBER, hint: t("site_wild_cards_text") },
  );
  /** @param {number} number */
  const setTheirs = (number) => choices.set({ theirs: number });

  if (challenge.role !== "static") {
    return [
      pickers,
      wildCards,
      numberToTell("site_tell_pool", total, parts),
      theirDefence(challenge, names),
      stepper(t("site_their_pool"), theirs || null, setTheirs, { hint: t("site_ask_number") }),
      theirs ? firstThrow(attempt, match) : waiting(t("site_need_opponent")),
    ];
  }
  // These are folded away, so that the throw is on the first screen of a note.
  const bonuses = drawer(
    t("site_bonuses", { bonus: signed(bonus) }),
    choices.values.showsBonuses ?? false,
    (showsBonuses) => choices.set({ showsBonuses }),
    [pickers, wildCards],
  );
  const need = challenge.note ? "note_hidden" : "site_need_difficulty";
  return [
    bonuses,
    !challenge.difficulty && difficultyControls(match, setTheirs),
    theirs ? firstThrow(attempt, match) : waiting(t(need)),
  ];
}

/** @param {Match} match @param {(difficulty: number) => void} set */
function difficultyControls({ note, theirs }, set) {
  /** @type {[number, string][]} */
  const named = RULES.difficulties.map(([name, value]) => [value, `${term(name)} ${value}`]);
  return [
    !note && named.length && chips(t("difficulties_title"), named, theirs, set),
    stepper(t("site_difficulty"), theirs || null, set),
  ];
}

/** @param {Throwing} attempt @param {Match} match */
function firstThrow(attempt, match) {
  /** @param {Step} step */
  const begin = (step) => attempt.begin(match, step);
  const waiver = t(match.note ? "site_automatic" : "site_automatic_if_allowed");
  return [
    pools(match),
    isAutomatic(match) && button("primary", () => begin({ ending: "automatic" }), waiver),
    throwButtons(begin),
    match.role !== "static" && button("quiet", () => begin({ ending: "relent" }), t("site_relent")),
  ];
}

/** @param {Throwing} attempt @param {Match} match */
function play(attempt, match) {
  const { steps } = attempt;
  const standing = standingAfter(match, steps);
  const isOver = standing.outcome !== "" && !Object.keys(standing.retests).length;
  /** @param {Step} step */
  const take = (step) => attempt.take(step);
  const retest = () => [
    el("h3", t(`site_${steps.at(-1)?.bought}`)),
    match.role !== "static" && el("p.hint", t("site_your_own_result")),
    throwButtons(take),
  ];
  const next = () => (standing.outcome ? offers(match, standing, take) : retest());
  return [
    isOver ? ending(match, standing.outcome, steps) : next(),
    attempt.notice(),
    attempt.buttons(isOver),
    pools(match),
    throwList(steps),
  ];
}

/** @param {Match} match @param {Standing} standing @param {(step: Step) => void} take */
function offers(match, { outcome, retests }, take) {
  const isMine = !isWon(match, outcome);
  const isStatic = match.role === "static";

  /** @param {string} bought */
  function offer(bought) {
    const spendsWillpower = isMine && bought === "willpower";
    if (spendsWillpower && !maySpendWillpower(player.character)) {
      return el("p.hint", t("site_no_willpower"));
    }
    const text = bought === "overbid" && !isStatic ? "site_overbid_earned" : `site_${bought}_text`;
    const meaning = isMine ? t(text) : t("site_if_they_take_it");
    const words = [el("b", t(`site_${bought}`)), " ", el("small", meaning)];
    return button("offer", () => take({ bought, spendsWillpower }), words);
  }
  const opposedTitle = t(isMine ? "site_you_may_retest" : "site_they_may_retest");
  return [
    el("h3", isStatic ? t("site_so_far", { outcome: t(outcome) }) : opposedTitle),
    Object.keys(retests).map(offer),
    button("primary", () => take({ ending: "accept" }), t("site_accept")),
  ];
}

/** @param {Match} match @param {string} outcome @param {Step[]} steps */
function ending(match, outcome, steps) {
  const { role, note, fold = 0 } = match;
  const retest = steps.find(({ bought }) => bought === "willpower");
  const cost = retest && t(retest.spendsWillpower ? "site_spent" : "site_they_spent");
  if (role !== "static") {
    const winner = winnerAt(outcome);
    const how = outcome === "exceptional_success" ? "site_attacker_excels" : `site_${winner}_wins`;
    return opposedVerdict(match, winner, [t(how)], [cost]);
  }
  const hasSucceeded = isWon(match, outcome);
  const text = t(steps[0].ending ? "site_automatic_text" : `site_${outcome}_text`);
  const folds = note && foldsToOpen(note, outcome, hasSucceeded ? [fold] : []);
  return verdict(hasSucceeded, t(outcome), [text, cost], folds);
}

/** @param {Match} match */
function pools(match) {
  const { outcome } = standingAfter(match, [{ result: "tie" }]);
  const opposedOutcome = isWon(match, outcome) ? "site_you_win" : "site_you_lose";
  const onTie = t(match.role === "static" ? outcome : opposedOutcome);
  return el(
    "p.pool",
    el("b", t("site_pool", { pool: match.mine, difficulty: match.theirs })),
    " ",
    el("span", t("site_on_tie", { outcome: onTie })),
    " ",
    el("small", match.parts.join(" + ")),
  );
}
