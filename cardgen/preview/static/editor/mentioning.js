// Typing [[ or @ in prose offers the cast and the rest of the game, as words that follow a rename.
import { $, element, replaceText, uniqueId } from "../dom.js";
import { ask } from "../server.js";

const BEGUN = /(?:\[\[|(?<![\p{L}\p{N}])@)((?:[^\s[\]@][^\n[\]@]{0,30})?)$/u;
const list = $("#mentions");
// The box that the list belongs to, while it is open.
let box;

const options = () => [...list.querySelectorAll("[role=option]")];
const begunIn = (target) => BEGUN.exec(target.value.slice(0, target.selectionEnd));

function close() {
  box?.removeAttribute("aria-activedescendant");
  box?.removeAttribute("aria-controls");
  box = null;
  list.hidden = true;
}

function choose(text) {
  const [target, begun] = [box, begunIn(box)];
  close();
  if (!begun) return;
  const isClosed = target.value.startsWith("]]", target.selectionEnd);
  replaceText(target, begun.index, target.selectionEnd + (isClosed ? 2 : 0), text);
}

function highlight(chosen) {
  for (const option of options()) option.ariaSelected = option === chosen;
  box.setAttribute("aria-activedescendant", chosen.id);
  chosen.scrollIntoView({ block: "nearest" });
}

function row({ about, ways }) {
  const [name, ...others] = ways.map(({ prints, text, title, example }) => {
    const onclick = () => choose(text);
    return element(
      "span",
      { role: "option", id: uniqueId(), title, onclick },
      prints,
      example ? element("i", {}, ` ${example}`) : "",
    );
  });
  const note = element("small", { ariaHidden: true }, about);
  return element(
    "div",
    { role: "group", ariaLabel: `${ways[0].prints}, ${about}` },
    name,
    note,
    ...others,
  );
}

// Browsers do not say where the caret is, so a copy of the text before it is measured.
function caretBottom() {
  const copy = element(
    "div",
    { className: "measuring" },
    `${box.value.slice(0, box.selectionEnd)}.`,
  );
  copy.style.width = `${box.offsetWidth}px`;
  const { offsetHeight } = document.body.appendChild(copy);
  copy.remove();
  return box.getBoundingClientRect().top + offsetHeight - box.scrollTop;
}

function place() {
  const [{ left, width }, below] = [box.getBoundingClientRect(), caretBottom()];
  Object.assign(list.style, { left: `${left}px`, width: `${width}px` });
  const lineHeight = Number.parseFloat(getComputedStyle(box).lineHeight);
  const fits = below + list.offsetHeight < innerHeight;
  list.style.top = `${fits ? below : Math.max(0, below - 1.5 * lineHeight - list.offsetHeight)}px`;
}

$("#form").addEventListener("input", async ({ target }) => {
  const begun = target.matches(".field:has(.prose-tools) textarea") && begunIn(target);
  if (!begun) return close();
  // What is on offer is for fewer letters than have now been typed.
  list.ariaBusy = true;
  const found = await ask("references", { typed: begun[1] });
  if (!found || target !== document.activeElement || begunIn(target)?.[0] !== begun[0]) return;
  list.ariaBusy = null;
  if (!found.length) return close();
  box = target;
  box.setAttribute("aria-controls", list.id);
  list.replaceChildren(...found.map(row));
  list.hidden = false;
  place();
  highlight(options()[0]);
});
$("#form").addEventListener("keydown", (event) => {
  if (!box || event.isComposing) return;
  const all = options();
  const index = all.findIndex((option) => option.ariaSelected === "true");
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (step) highlight(all.at((index + step) % all.length));
  else if (["Enter", "Tab"].includes(event.key)) list.ariaBusy || all[index].click();
  else if (event.key === "Escape") close();
  else return /^(Arrow|Home|End|Page)/.test(event.key) ? close() : undefined;
  event.preventDefault();
});
list.onmousedown = (event) => event.preventDefault();
for (const type of ["focusout", "pointerdown"]) $("#form").addEventListener(type, close);
$("#desk").addEventListener("scroll", () => box && place());
