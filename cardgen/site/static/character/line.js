// The line at the top of every screen that shows the character as they are now.
import { button } from "../page/controls.js";
import { el } from "../page/dom.js";
import { hint, stage } from "../page/parts.js";
import { progress } from "../storage/progress.js";
import { t } from "../words.js";
import { answerTo, hasChanged, idOf, sheetAnswer, WILLPOWER } from "./character.js";
import { editing } from "./editor.js";
import { player } from "./player.js";
import { needText } from "./questions.js";
import { held, thingText } from "./things.js";

/** @import { Part } from "../storage/progress.js" */
/** @import { Character } from "./character.js" */

/**
 * The night that was ended, and the one that took its place. One tap ends a night, so one tap
 * brings it back, until something has happened in the new one.
 * @type {Part<{ ended: Character, begun: number }>}
 */
const lastNight = progress.part("last night");

function startNewNight() {
  const ended = player.character;
  player.startNewNight();
  // A second tap must not replace the night that is worth bringing back.
  if (hasChanged(ended) || !lastNight.values.ended) lastNight.set({ ended });
  lastNight.set({ begun: player.character.night });
}

/** @param {Character} ended */
function bringBack(ended) {
  player.play(ended);
  lastNight.clear();
}

export function characterLine() {
  const { character } = player;
  const { isOpen } = editing.values;
  const title = [whose(character), willpowerText(character)].filter(Boolean);
  // The line may be cut short, so the card that was kept last comes first.
  const things = held(character.things).map(thingText).reverse();
  const details = [...changedRatings(character), ...things];
  const summary = el(
    "p",
    title.map((part) => [el("b", part), " "]),
    el("small", details.join(" · ")),
  );
  const line = el(
    "div.character",
    summary,
    button("link", () => editing.set({ isOpen: !isOpen }), t(isOpen ? "site_done" : "site_change")),
    (character.sheet || hasChanged(character)) &&
      button("link", startNewNight, t("site_new_night")),
  );
  return [line, newNightNotice(character)];
}

/** @param {Character} character */
const whose = ({ sheet }) =>
  sheet ? t("site_of_sheet", { code: sheet.code }) : t("site_no_sheet");

/** @param {Character} character */
function willpowerText(character) {
  const [left, full] = [answerTo(character, WILLPOWER), sheetAnswer(character.sheet, WILLPOWER)];
  if (full) return t("site_willpower_of", { left: left ?? full, full });
  // Some games have no Willpower.
  return left !== null && left !== full && `${t("willpower")} ${left}`;
}

/** @param {Character} character */
function changedRatings({ sheet, changes }) {
  return changes
    .filter((change) => change.wanted === "level" && idOf(change) !== idOf(WILLPOWER))
    .filter((change) => change.answer !== sheetAnswer(sheet, change))
    .map((change) => `${needText(change)} ${change.answer}`);
}

/** @param {Character} character */
function newNightNotice(character) {
  const { ended, begun } = lastNight.values;
  if (!ended || begun !== character.night || hasChanged(character)) return null;
  const undo = button("link", () => bringBack(ended), t("site_undo_new_night"));
  return el("div.aside", { role: "status" }, el("p", t("site_new_night_begun")), undo);
}

/** Shown in place of any piece after a long pause. */
export function nightQuestion() {
  return stage(
    el("h2", t("site_which_night")),
    hint(t("site_which_night_text")),
    button("primary", startNewNight, t("site_start_new_night")),
    button("quiet", () => player.play(player.character), t("site_carry_on")),
    button("quiet", () => player.becomeNobody(), t("site_not_my_character")),
  );
}
