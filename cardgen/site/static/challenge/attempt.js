// One try at a challenge or a gate. It reads the character once, when it begins, so nothing that
// happens later changes its verdict. What it spends, it writes back to the character.
import { afterRegainingWillpower, afterSpendingWillpower } from "../character/character.js";
import { player } from "../character/player.js";
import { button } from "../page/controls.js";
import { el } from "../page/dom.js";
import { stage } from "../page/parts.js";
import { progress } from "../storage/progress.js";
import { t } from "../words.js";

/** @import { Content } from "../page/dom.js" */
/** @import { Part } from "../storage/progress.js" */

/**
 * @template Start The numbers that it began with.
 * @template {{ spendsWillpower?: boolean }} Step
 * @template Choices What the player sets before it begins.
 */
export class Attempt {
  /** @param {string} name */
  constructor(name) {
    /** @type {Part<{ start: Start, steps: Step[], night: number, corrections: number }>} */
    this.record = progress.part(`attempt ${name}`);
    /**
     * One character's choices are not another's.
     * @type {Part<Choices>}
     */
    this.choices = progress.part(`choices ${name} ${player.character.night}`);
  }

  get isBegun() {
    return this.record.values.start !== undefined;
  }

  get steps() {
    return this.record.values.steps ?? [];
  }

  /**
   * @param {() => Content} opening The screen until it begins.
   * @param {(start: Start) => Content} play The screen from then on.
   */
  view(opening, play) {
    const { start, night } = this.record.values;
    if (start === undefined) return stage(opening());
    if (night === player.character.night) return stage(play(start));
    // It would name a fold that this character has not earned.
    return stage(el("p.notice", t("site_past_attempt")), this.againButton("primary"));
  }

  /** @param {Start} start @param {Step} [step] */
  begin(start, step) {
    const { character } = player;
    const { night, corrections } = character;
    player.play(character);
    this.record.set({ start, night, corrections });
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

  /** @param {string} kind */
  againButton(kind) {
    const startAgain = () => {
      this.record.clear();
      this.choices.clear();
    };
    return button(kind, startAgain, t("site_again"));
  }

  /**
   * Says so if the player has corrected their character since it began.
   * @param {boolean} isOutdated Whether a number that it read has changed in some other way.
   */
  notice(isOutdated = false) {
    const isCorrected = this.record.values.corrections !== player.character.corrections;
    return (isCorrected || isOutdated) && el("p.notice", t("site_changed_since"));
  }

  /** @param {boolean} isOver */
  buttons(isOver) {
    return el(
      "div.buttons",
      this.steps.length > 0 && button("quiet", () => this.undo(), t("site_undo")),
      isOver && this.againButton("quiet"),
    );
  }
}
