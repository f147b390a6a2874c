// A widget is made from (control, value, onChange, label), and gives a node.
import { asTyped } from "./as-typed.js";
import { challenge } from "./challenge.js";
import { group, headed, rows } from "./nesting.js";
import { picks } from "./picks.js";
import { icon, picture } from "./pictures.js";
import { dots, ratings } from "./ratings.js";
import { choice, line, number, prose, truth } from "./scalars.js";

export function widgetFor(control, ...rest) {
  const plain = { line, prose, choice, number, truth, dots, challenge, picture, icon };
  const nested = { picks, ratings, rows, headed, group, "as-typed": asTyped };
  return { ...plain, ...nested }[control.widget](control, ...rest);
}
