// The buttons for a throw of rock, paper, scissors, and the list of throws made.
import { anyOf } from "../lists.js";
import { button } from "../page/controls.js";
import { el } from "../page/dom.js";
import { buttonRow } from "../page/parts.js";
import { t } from "../words.js";
import { TABLES } from "./throw-rules.js";

/** @import { Step } from "./throw-rules.js" */

/** @type {Record<string, string>} */
const HAND_DRAWINGS = {
  rock: "M4 15l2-7 6-4 6 3 3 7-3 5H8zM6 8l5 4 7-5M11 12l1 7",
  paper: "M6 3h8l5 5v13H6zM14 3v5h5M9 13h7M9 17h7",
  scissors:
    "M8.5 15.5L18 3M15.5 15.5L6 3M9.5 18a3 3 0 1 1-6 0 3 3 0 0 1 6 0M20.5 18a3 3 0 1 1-6 0 3 3 0 0 1 6 0",
};
const HANDS = Object.keys(HAND_DRAWINGS);

/** @param {(step: Step) => void} take */
export function throwButtons(take) {
  /** @param {string} mine */
  function throwAgainstPhone(mine) {
    const other = anyOf(HANDS);
    const hands = t("site_hands", { mine: t(`site_${mine}`), other: t(`site_${other}`) });
    take({ result: TABLES.hands[mine][other], hands });
  }
  const hands = HANDS.map((hand) =>
    button("hand", () => throwAgainstPhone(hand), drawing(hand), t(`site_${hand}`)),
  );
  const results = ["win", "tie", "loss"].map((result) =>
    button("real", () => take({ result }), t(result)),
  );
  return [buttonRow(t("site_throw_phone"), hands), buttonRow(t("site_throw_real"), results)];
}

/** @param {Step[]} steps */
export function throwList(steps) {
  const rows = steps.flatMap(({ result, hands }, index) => {
    if (!result) return [];
    const name = t(index ? `site_${steps[index - 1].bought}` : "site_first_throw");
    return el("li", el("span", name, " ", hands && el("small", hands)), " ", el("b", t(result)));
  });
  return rows.length && el("ol.rows", rows);
}

/** @param {string} hand */
function drawing(hand) {
  const [svg, path] = ["svg", "path"].map((tag) =>
    document.createElementNS("http://www.w3.org/2000/svg", tag),
  );
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  path.setAttribute("d", HAND_DRAWINGS[hand]);
  svg.append(path);
  return svg;
}
