// Parts that several screens share.
import { el } from "./dom.js";

/** @import { Children, Content } from "./dom.js" */

/**
 * What a step replaces. It gets the focus.
 * @param {Children} content
 */
export const stage = (...content) => el("div.stage", { tabindex: -1 }, content);

/** @param {string} kind @param {Content} [title] */
export const heading = (kind, title) =>
  el("div.heading", title ? [el("p.kind", kind), el("h2", title)] : el("h2.kind", kind));

/** @param {string} text */
export const hint = (text) => el("p.hint", text);

/**
 * Says what the page needs before it can go on.
 * @param {string} text
 */
export const waiting = (text) => el("p.waiting", text);

/** @param {string} legend @param {Content} buttons */
export const buttonRow = (legend, buttons) =>
  el("fieldset", el("legend", legend), el("div.buttons", buttons));
