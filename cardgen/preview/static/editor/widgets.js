// A widget is made from (control, value, onChange, label), and gives a node.
import { CHOOSERS } from "../settings/widgets.js";
import { asTyped } from "./as-typed.js";
import { challenge } from "./challenge.js";
import { group, headed, rows } from "./nesting.js";
import { picks } from "./picks.js";
import { picture } from "./pictures.js";
import { dots, ratings } from "./ratings.js";
import { choice, line, number, prose, truth } from "./scalars.js";

export function widgetFor(control, ...rest) {
  const plain = { line, prose, choice, number, truth, dots, challenge, picture };
  const nested = { picks, ratings, rows, headed, group, "as-typed": asTyped };
  return { ...plain, ...nested, ...CHOOSERS }[control.widget](control, ...rest);
}
