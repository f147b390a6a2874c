// Controls for one thumb. Each shows a value, reports a new one, and has the page drawn again.
import { t } from "../words.js";
import { el } from "./dom.js";
import { nextScreen, redraw } from "./screen.js";

/** @import { Children, Content } from "./dom.js" */

export const HIGHEST_NUMBER = 999;

/**
 * A button that leads to a new screen.
 * @param {string} kind
 * @param {() => void} act
 * @param {Children} content
 */
export function button(kind, act, ...content) {
  const onclick = () => {
    act();
    nextScreen();
  };
  return el(`button.${kind}`, { type: "button", onclick }, content);
}

/** @param {() => void} change */
const thenRedraw = (change) => () => {
  change();
  redraw();
};

/**
 * One of a few choices.
 * @template T
 * @param {string} legend
 * @param {[value: T, text: Content][]} choices
 * @param {T | null | undefined} chosen
 * @param {(value: T) => void} choose
 */
export function chips(legend, choices, chosen, choose, kind = "words") {
  const labels = choices.map(([value, text]) => {
    const oninput = thenRedraw(() => choose(value));
    const radio = el("input", { type: "radio", name: legend, checked: value === chosen, oninput });
    return el("label", radio, el("span", text));
  });
  return el("fieldset", el("legend", legend), el(`div.chips.${kind}`, labels));
}

/**
 * @param {string} legend
 * @param {number[]} numbers
 * @param {number | null | undefined} chosen
 * @param {(number: number) => void} choose
 */
export function numberChips(legend, numbers, chosen, choose) {
  const kind = numbers.length % 5 ? "numbers" : "numbers.fives";
  return chips(
    legend,
    numbers.map((number) => [number, String(number)]),
    chosen,
    choose,
    kind,
  );
}

/**
 * Its value is 1 for yes and 0 for no.
 * @param {string} legend
 * @param {number | null | undefined} chosen
 * @param {(answer: number) => void} choose
 */
export function yesOrNo(legend, chosen, choose) {
  /** @type {[number, string][]} */
  const answers = [
    [1, t("site_yes")],
    [0, t("site_no")],
  ];
  return chips(legend, answers, chosen, choose);
}

/**
 * One of many choices. It says "Choose" until one is chosen.
 * @template T
 * @param {string} name
 * @param {[value: T, text: string][]} choices
 * @param {T | null | undefined} chosen
 * @param {(value: T) => void} choose
 */
export function menu(name, choices, chosen, choose) {
  const isChosen = choices.some(([value]) => value === chosen);
  const options = choices.map(([value, text], index) =>
    el("option", { value: index, selected: value === chosen }, text),
  );
  const prompt = !isChosen && el("option", { disabled: true, selected: true }, t("site_choose"));
  /** @param {Event} event */
  function oninput({ target }) {
    choose(choices[Number(/** @type {HTMLSelectElement} */ (target).value)][0]);
    redraw();
  }
  return el("select", { "aria-label": name, oninput }, prompt, options);
}

/**
 * A control with its name beside it.
 * @param {Content} name
 * @param {Content} control
 */
export const field = (name, control) => el("div.field", el("span.name", name), control);

/**
 * A whole number, to type or to step. It is blank while its value is null.
 * @param {string} name
 * @param {number | null} value
 * @param {(number: number) => void} set
 * @param {{ lowest?: number, highest?: number, hint?: string }} options
 */
export function stepper(name, value, set, { lowest = 0, highest = HIGHEST_NUMBER, hint } = {}) {
  /** @param {number} number */
  function change(number) {
    set(Math.min(Math.max(Math.trunc(number) || 0, lowest), highest));
    redraw();
  }
  /** @param {Event} event */
  const inputOf = ({ target }) => /** @type {HTMLInputElement} */ (target);
  const input = el("input", {
    type: "number",
    // The keypad of digits has no minus sign.
    inputmode: lowest >= 0 && "numeric",
    "aria-label": name,
    value: value ?? "",
    onfocus: (event) => inputOf(event).select(),
    oninput: (event) => change(inputOf(event).valueAsNumber),
  });
  /** @type {(key: string, sign: string, step: number) => HTMLElement} */
  const key = (key, sign, step) => {
    const onclick = () => change((value ?? 0) + step);
    return el("button", { type: "button", "aria-label": t(key, { name }), onclick }, sign);
  };
  const keys = el("span.stepper", key("site_less", "−", -1), input, key("site_more", "+", 1));
  return field([name, hint && el("small", hint)], keys);
}

/**
 * @param {Content} text
 * @param {boolean} isOn
 * @param {(isOn: boolean) => void} set
 */
export function toggle(text, isOn, set) {
  const box = el("input", {
    type: "checkbox",
    checked: isOn,
    oninput: thenRedraw(() => set(!isOn)),
  });
  return el("label.toggle", box, el("span", text));
}

/**
 * @param {Content} title
 * @param {boolean} isOpen
 * @param {(isOpen: boolean) => void} set
 * @param {Children} content
 */
export function drawer(title, isOpen, set, ...content) {
  /** @param {Event} event */
  function onclick(event) {
    event.preventDefault();
    set(!isOpen);
    redraw();
  }
  return el("details", { open: isOpen }, el("summary", { onclick }, title), content);
}
