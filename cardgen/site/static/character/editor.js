// The screen on which a player corrects their character. Each change is kept at once.
import { button, field, menu, stepper, toggle, yesOrNo } from "../page/controls.js";
import { el } from "../page/dom.js";
import { heading, hint, stage } from "../page/parts.js";
import { RULES } from "../rules.js";
import { progress } from "../storage/progress.js";
import { t, term } from "../words.js";
import {
  answerTo,
  idOf,
  levelOf,
  sheetAnswer,
  WILLPOWER,
  withAnswer,
  withThing,
} from "./character.js";
import { player } from "./player.js";
import { distinctQuestions, questionText } from "./questions.js";
import { thingText } from "./things.js";

/** @import { Part } from "../storage/progress.js" */
/** @import { Question } from "./character.js" */
/** @import { Thing } from "./things.js" */

/** @type {Part<{ isOpen: boolean }>} */
export const editing = progress.part("editor");

/** @param {Question[]} onScreen What the scanned piece asks for, which may name traits. */
export function editorView(onScreen) {
  const { sheet, things } = player.character;
  return stage(
    heading(t("site_your_character")),
    RULES.resolves && [
      ratingControl(WILLPOWER),
      el("h3", t("site_things")),
      things.map(thingControl),
      hint(t(things.length ? "site_things_text" : "site_no_things")),
    ],
    el("h3", t("site_ratings")),
    ratingControls(onScreen),
    button("primary", editing.clear, t("site_done")),
    sheet && button("quiet", disown, t("site_not_my_character")),
  );
}

function disown() {
  player.becomeNobody();
  editing.clear();
}

/** @param {Thing} thing */
function thingControl(thing) {
  const source = el("small", t(thing.isPickedUp ? "site_picked_up" : "site_from_sheet"));
  return toggle([thingText(thing), " ", source], thing.isHeld, (isHeld) =>
    player.correct((character) => withThing(character, thing, isHeld)),
  );
}

/** @param {Question[]} onScreen */
function ratingControls(onScreen) {
  const { sheet, changes } = player.character;
  const abilities = RULES.abilities.names.map(levelOf);
  const listed = distinctQuestions([
    ...onScreen,
    ...RULES.attributes.names.map(levelOf),
    ...abilities.filter((ability) => sheetAnswer(sheet, ability)),
    ...changes,
  ]).filter((question) => idOf(question) !== idOf(WILLPOWER));
  const others = abilities.filter((ability) => !listed.map(idOf).includes(idOf(ability)));
  const adding = menu(
    t("site_add_rating"),
    others.map((ability) => [ability, term(ability.name)]),
    null,
    (ability) => correct(ability, 1),
  );
  return [listed.map(ratingControl), others.length && field(t("site_add_rating"), adding)];
}

/** @param {Question} question */
function ratingControl(question) {
  const control = question.wanted === "level" ? stepper : yesOrNo;
  return control(questionText(question), answerTo(player.character, question), (answer) =>
    correct(question, answer),
  );
}

/** @param {Question} question @param {number} answer */
function correct(question, answer) {
  player.correct((character) => withAnswer(character, question, answer));
}
