// How a game settles a challenge. When the site is built, the script that the game's ruleset
// names takes the place of this file.

/** @import { Content } from "../page/dom.js" */
/** @import { Attempt } from "./attempt.js" */
/** @import { Challenge, Role } from "./pool.js" */

/**
 * Each resolver has its own types for what its attempts hold.
 * @typedef {Attempt<any, any, any>} AnyAttempt
 *
 * @typedef {object} Resolver
 * @property {Role[]} roles
 * @property {string} labels The ending of those labels that explain a card under these rules.
 * @property {(attempt: AnyAttempt, challenge: Challenge) => Content} opening Until it begins.
 * @property {(attempt: AnyAttempt, start: any) => Content} play From then on.
 */

/**
 * A game with mechanics of its own: the page answers gates, and runs no challenge.
 * @type {Resolver}
 */
export const RESOLVER = { roles: [], labels: "own", opening: () => null, play: () => null };
