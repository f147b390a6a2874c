// One try at a challenge or a gate. It reads the character once, when it begins, so nothing that
// happens later changes its verdict. What it spends, it writes back to the character.
import { afterRegainingWillpower, afterSpendingWillpower } from "../character/character.js";
import { whose } from "../character/line.js";
import { player } from "../character/player.js";
import { button } from "../page/controls.js";
import { el } from "../page/dom.js";
import { progress } from "../storage/progress.js";
import { t } from "../words.js";

/** @import { Part } from "../storage/progress.js" */

/**
 * @template Start The numbers that it began with.
 * @template {{ spendsWillpower?: boolean }} Step
 * @template Choices What the player sets before it begins.
 */
export class Attempt {
  /** @param {string} name */
  constructor(name) {
    /** @type {Part<{ start: Start, steps: Step[], whose: string, night: number, corrections: number }>} */
    this.record = progress.part(`attempt ${name}`);
    /**
     * One character's choices are not another's.
     * @type {Part<Choices>}
     */
    this.choices = progress.part(`choices ${name} ${player.character.night}`);
  }

  /** Undefined until it has begun. */
  get start() {
    return this.record.values.start;
  }

  get steps() {
    return this.record.values.steps ?? [];
  }

  /** Whether it was begun by another character, or on another night. It then cannot go on. */
  get isPast() {
    return this.record.values.night !== player.character.night;
  }

  /** @param {Start} start @param {Step} [step] */
  begin(start, step) {
    const { character } = player;
    const { night, corrections } = character;
    player.play(character);
    this.record.set({ start, whose: whose(character), night, corrections });
    if (step) this.take(step);
  }

  /** @param {Step} step */
  take(step) {
    if (step.spendsWillpower) player.update(afterSpendingWillpower);
    this.record.set({ steps: [...this.steps, step] });
  }

  undo() {
    const { steps } = this;
    if (steps.at(-1)?.spendsWillpower) player.update(afterRegainingWillpower);
    if (steps.length > 1) this.record.set({ steps: steps.slice(0, -1) });
    else this.record.clear();
  }

  startAgain() {
    this.record.clear();
    this.choices.clear();
  }

  /** Says so if its numbers are no longer the character's. */
  notice() {
    const { whose = "", corrections } = this.record.values;
    if (this.isPast) return el("p.notice", t("site_past_attempt", { whose }));
    const isCorrected = corrections !== player.character.corrections;
    return isCorrected && el("p.notice", t("site_changed_since"));
  }

  /** @param {boolean} isOver */
  buttons(isOver) {
    const mayUndo = this.steps.length > 0 && !this.isPast;
    return el(
      "div.buttons",
      mayUndo && button("quiet", () => this.undo(), t("site_undo")),
      (isOver || this.isPast) && button("quiet", () => this.startAgain(), t("site_again")),
    );
  }
}
