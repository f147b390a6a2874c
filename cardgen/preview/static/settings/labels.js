// A searchable list of the wording that cardgen prints, with a box beside each for other words.
import { counted, element, setText } from "../dom.js";
import { button } from "./dialog.js";

const PAGE = 20;
const LETTERS_IN_A_ROW = 30;
// These outlast the widget, which is drawn again when the file changes.
let searched = "";
let limit = PAGE;

const plain = (text) =>
  text
    .normalize("NFKD")
    .replace(/[\p{M}'’]/gu, "")
    .toLowerCase();

export function labels({ rows }, pairs, onChange) {
  const own = new Map(pairs);
  const item = ({ name, usual, where, blanks }) => {
    const onTyped = () => {
      own.set(name, box.value);
      onChange([...own].filter(([, words]) => words.trim()));
    };
    const label = `Your words for “${usual}” (${where.toLowerCase()})`;
    const box = element("textarea", {
      value: own.get(name) ?? "",
      ariaLabel: label,
      oninput: onTyped,
    });
    box.rows = Math.ceil(usual.length / LETTERS_IN_A_ROW);
    const original = element("p", {}, usual, element("small", {}, where));
    return element("li", {}, original, box, ...blanks.map(explained));
  };
  const matching = () => {
    const wanted = plain(searched).trim();
    const words = wanted.split(/\s+/);
    const textOf = (row) => plain(`${row.usual} ${row.english} ${own.get(row.name) ?? ""}`);
    const found = rows.filter((row) => words.every((word) => textOf(row).includes(word)));
    const rank = wanted ? (row) => row.usual.length : (row) => !own.get(row.name);
    return found.sort((first, second) => rank(first) - rank(second));
  };
  const list = element("ul");
  const note = element("p", { className: "quiet", ariaLive: "polite" });
  const more = button("Show more", () => {
    limit += PAGE;
    draw();
    list.children[limit - PAGE]?.querySelector("textarea").focus();
  });
  const draw = () => {
    const found = matching();
    list.replaceChildren(...found.slice(0, limit).map(item));
    list.hidden = !found.length;
    more.hidden = found.length <= limit;
    const all = "Those that you have changed come first. Search to find any other.";
    setText(note, searched.trim() ? `The search found ${counted(found.length, "label")}.` : all);
  };
  const oninput = ({ target }) => {
    [searched, limit] = [target.value, PAGE];
    draw();
    list.scrollTop = 0;
  };
  const placeholder = "Search the printed wording";
  const search = { type: "search", value: searched, placeholder, ariaLabel: placeholder, oninput };
  draw();
  return element("div", { className: "labels" }, element("input", search), note, list, more);
}

const explained = ([blank, meaning]) =>
  element("small", {}, "Keep ", element("b", {}, blank), `. cardgen puts ${meaning} there.`);
