// What a link's fragment means under this game's rules.
import { isInTheRules, RULES } from "../rules.js";
import { decodeFragment } from "./fragment.js";
import { covers } from "./keys.js";
import { notForTheseRules, Unreadable } from "./mechanics.js";

/** @import { Mechanics, Sheet } from "./mechanics.js" */

/**
 * Null for an empty fragment, which stands for the rules as a whole.
 * @param {string} fragment
 * @returns {Mechanics | { kind: "unreadable", why: string } | null}
 */
export function pieceOf(fragment) {
  if (!fragment) return null;
  try {
    const piece = decodeFragment(fragment);
    return isForOtherRules(piece) ? notForTheseRules() : piece;
  } catch (problem) {
    if (problem instanceof Unreadable) return { kind: "unreadable", why: problem.message };
    throw problem;
  }
}

/** @param {Mechanics} piece */
function isForOtherRules(piece) {
  if (piece.kind === "sheet") return hasOtherAttributes(piece);
  const hasTests = piece.kind === "obstacle" && piece.challenges.length > 0;
  return hasTests && !RULES.has_challenges;
}

/**
 * It has none of this game's attributes, but has one of another ruleset's.
 * @param {Sheet} sheet
 */
function hasOtherAttributes({ ratings }) {
  /** @param {string} name */
  const has = (name) => ratings.some(([keys]) => covers(keys, name));
  const own = RULES.attributes.names;
  const others = RULES.format.attributes.filter((name) => !isInTheRules(name));
  return own.length > 0 && !own.some(has) && others.some(has);
}
