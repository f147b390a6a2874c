// The character whom this phone plays. Every screen reads them from here, and writes back here.
import { memory } from "../storage/memory.js";
import { hasChanged, newCharacter, withSheet } from "./character.js";

/** @import { Sheet } from "../codes/mechanics.js" */
/** @import { Character } from "./character.js" */

// In milliseconds. After this long unused, the phone asks whether a new night has begun.
const LONGEST_PAUSE = 12 * 60 * 60 * 1000;
const NOBODY = { ...newCharacter(null), night: 0 };

/**
 * The present character comes first. The others are kept, so that a look at a friend's sheet
 * loses nothing.
 */
const characters = () => /** @type {Character[]} */ (memory.get("characters") ?? [NOBODY]);

/** @param {Character} character */
function store(character) {
  const others = characters().filter(({ sheet }) => sheet?.code !== character.sheet?.code);
  memory.set("characters", [character, ...others]);
}

export const player = {
  get character() {
    return characters()[0];
  },
  /** Whether the phone knows numbers that may be from another night. */
  get isStale() {
    const { character } = this;
    const knowsAnything = character.sheet !== null || hasChanged(character);
    return knowsAnything && Math.abs(Date.now() - character.usedAt) > LONGEST_PAUSE;
  },
  /** @param {Character} character */
  play(character) {
    store({ ...character, usedAt: Date.now() });
  },
  /** @param {(character: Character) => Character} change Something that happened in play. */
  update(change) {
    this.play(change(this.character));
  },
  /** @param {(character: Character) => Character} change Something that the player says. */
  correct(change) {
    const character = change(this.character);
    this.play({ ...character, corrections: character.corrections + 1 });
  },
  /** @param {Sheet} sheet */
  scan(sheet) {
    const known = characters().find((character) => character.sheet?.code === sheet.code);
    const character = known ? withSheet(known, sheet) : newCharacter(sheet);
    // A scan does not say whether old changes still hold, so it does not make them fresh.
    if (hasChanged(character)) store(character);
    else this.play(character);
  },
  startNewNight() {
    this.update(({ sheet }) => newCharacter(sheet));
  },
  becomeNobody() {
    this.play(newCharacter(null));
  },
  forgetEveryone() {
    memory.keepOnly("light");
    this.becomeNobody();
  },
};
