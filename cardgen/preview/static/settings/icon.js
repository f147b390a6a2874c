// The icon that an entry has now, and a grid from which to choose another.
import { element, setText } from "../dom.js";
import { whenSaved } from "../editor/saving.js";
import { route } from "../routes.js";
import { news, post } from "../server.js";
import { button, openDialog } from "./dialog.js";

const NO_ICON = "none";
const STATES = {
  chosen: "You chose this icon.",
  automatic: "cardgen chose this icon from the name.",
  ornament: "cardgen found no icon for this name, so it prints an ornament.",
  picture: "The picture prints in place of an icon.",
  none: "No icon is printed.",
  unknown: "There is no icon with that name. Choose another.",
};

const pictureOf = (icon) =>
  icon?.picture
    ? element("img", { src: icon.picture, alt: "", loading: "lazy" })
    : element("span", { className: "no-picture" });

export function icon(_, value, onChange) {
  const now = element("div", { className: "icon-now" });
  const choose = (name) => {
    value = name;
    onChange(name);
    node.refresh();
  };
  const opener = button("Choose an icon…", () => openGrid(opener, route().handle, value, choose), {
    className: "opener",
  });
  const node = element("div", { className: "icon-choice" }, now, opener);
  node.refresh = async () => {
    const typed = value;
    await whenSaved();
    const { answer } = await post("icon", { entry: route().handle, typed });
    if (!answer || typed !== value) return;
    const state = STATES[answer.isCovered ? "picture" : answer.state];
    const title = answer.icon ? element("b", {}, answer.icon.title) : "";
    const words = element("p", {}, title, element("span", {}, state));
    if (words.textContent !== now.textContent) now.replaceChildren(pictureOf(answer.icon), words);
  };
  node.refresh();
  return node;
}

function openGrid(opener, entry, chosen, choose) {
  const pick = (name) => {
    dialog.close();
    choose(name);
  };
  const option = (found) => {
    const tile = button(pictureOf(found), () => pick(found.name));
    tile.append(element("span", {}, found.title));
    tile.ariaCurrent = found.name === chosen || null;
    return tile;
  };
  const grid = element("div", { className: "icon-grid" });
  const note = element("p", { ariaLive: "polite" });
  const search = async () => {
    const typed = box.value;
    const { answer, problems } = await post("icons", { entry, typed });
    if (typed !== box.value) return;
    grid.replaceChildren(...(answer?.icons ?? []).map(option));
    grid.scrollTop = 0;
    setText(note, answer ? describe(typed.trim(), answer) : problems[0].message);
  };
  const box = element("input", { type: "search", oninput: search, autofocus: true });
  box.placeholder = "Such as key, sword or scroll";
  box.onkeydown = (event) => {
    if (event.key !== "Enter" && event.key !== "ArrowDown") return;
    event.preventDefault();
    grid.firstChild?.focus();
  };
  grid.onkeydown = (event) => moveInGrid(grid, event);
  const dialog = openDialog(
    opener,
    "icon-dialog",
    "Choose an icon",
    element("label", {}, "Search the icons", box),
    element("p", { className: "quiet" }, "Searching changes nothing. Click an icon to use it."),
    note,
    grid,
    element(
      "div",
      { className: "buttons" },
      button("Let cardgen choose", () => pick("")),
      button("No icon", () => pick(NO_ICON)),
      button("Cancel", () => dialog.close()),
    ),
  );
  search();
}

function describe(typed, { icons, hasMore }) {
  if (!typed) return "Here are some that may suit it.";
  if (!icons.length) return `No icon matches “${typed}”. Try one simple English word.`;
  if (hasMore) return `Many icons match “${typed}”. These are the closest.`;
  return `${icons.length} ${icons.length === 1 ? "icon matches" : "icons match"} “${typed}”.`;
}

function moveInGrid(grid, event) {
  const tiles = [...grid.children];
  const columns = tiles.filter((tile) => tile.offsetTop === tiles[0].offsetTop).length;
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
  if (!step) return;
  event.preventDefault();
  tiles[tiles.indexOf(event.target) + step]?.focus();
}

// The icon that cardgen chooses follows the entry's name, its picture and the game's language.
news.addEventListener("version", () => {
  for (const node of document.querySelectorAll(".icon-choice")) node.refresh();
});
