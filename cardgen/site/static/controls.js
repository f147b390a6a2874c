// Controls for one thumb. Each is an element with a `value`, and reports a change by a bubbling "input" event.

const MOST_CHIPS = 16;
const HIGHEST_NUMBER = 999;
let groupsMade = 0;

const announce = (element) => element.dispatchEvent(new Event("input", { bubbles: true }));
const button = (kind, onclick, ...content) =>
  el(`button.${kind}`, { type: "button", onclick }, content);
const withValue = (element, get, set) => Object.defineProperty(element, "value", { get, set });

// One of a few [value, text] choices. Its value is null until one is chosen.
function chips(legend, choices, chosen = null, kind = "words") {
  const name = `group${groupsMade++}`;
  const radios = choices.map(() => el("input", { type: "radio", name }));
  const labels = choices.map(([, text], index) => el("label", radios[index], el("span", text)));
  const group = withValue(
    el("fieldset", el("legend", legend), el(`div.chips.${kind}`, labels)),
    () => choices[radios.findIndex((radio) => radio.checked)]?.[0] ?? null,
    (wanted) => radios.forEach((radio, index) => (radio.checked = choices[index][0] === wanted)),
  );
  group.value = chosen;
  return group;
}

function numberChips(legend, numbers, chosen = null) {
  const kind = numbers.length % 5 ? "numbers" : "numbers.fives";
  return chips(
    legend,
    numbers.map((number) => [number, String(number)]),
    chosen,
    kind,
  );
}

function stepper(name, start, lowest, highest = HIGHEST_NUMBER) {
  const id = `group${groupsMade++}`;
  const within = (number) => Math.min(Math.max(Math.trunc(number) || 0, lowest), highest);
  const input = el("input", { id, type: "number", min: lowest, max: highest, value: start });
  input.addEventListener("focus", () => input.select());
  input.addEventListener("change", () => (input.value = row.value));
  const step = (key, sign, change) => {
    const onclick = () => {
      row.value += change;
      announce(input);
    };
    return el("button", { type: "button", "aria-label": t(key, { name }), onclick }, sign);
  };
  const row = withValue(
    el(
      "div.stepper",
      el("label", { for: id }, name),
      step("site_less", "−", -1),
      input,
      step("site_more", "+", 1),
    ),
    () => within(input.valueAsNumber),
    (number) => (input.value = within(number)),
  );
  return row;
}

function toggle(text) {
  const box = el("input", { type: "checkbox" });
  return withValue(el("label.toggle", box, text), () => box.checked);
}

// The player's own rating in one attribute or ability, remembered on this phone.
function rating(name, { lowest, cap }) {
  const [key, legend] = [`rating:${name}`, t("site_your", { name: term(name) })];
  const known = memory.get(key);
  const count = cap - lowest + 1;
  const control =
    count > MOST_CHIPS
      ? stepper(legend, known ?? lowest, lowest, cap)
      : numberChips(
          legend,
          Array.from({ length: count }, (_, index) => lowest + index),
          known,
        );
  control.addEventListener("input", () => memory.set(key, control.value));
  return control;
}

// A rating in whichever of `names` the player picks. The name "" stands for none, which counts 0.
function pickedRating(label, names, scale) {
  if (names.length === 1) return Object.assign(rating(names[0], scale), { picked: () => names[0] });
  const id = `group${groupsMade++}`;
  const options = names.map((name) => el("option", name ? term(name) : t("no_ability")));
  const select = el("select", { id, oninput: show }, options);
  const picked = () => names[select.selectedIndex];
  const slot = el("div");
  function show() {
    fill(slot, picked() && rating(picked(), scale));
  }
  show();
  const control = el("div", el("div.picker", el("label", { for: id }, label), select), slot);
  return Object.assign(
    withValue(control, () => (picked() ? slot.firstChild.value : 0)),
    { picked },
  );
}

// The attribute and ability of a challenge that no note names. A card offers only the abilities it helps.
function openTraits(gear) {
  const abilities = gear?.abilities.length ? gear.abilities : ["", ...RULES.abilities.names];
  return [
    pickedRating(t("site_attribute"), RULES.attributes.names, RULES.attributes),
    pickedRating(t("ability"), abilities, RULES.abilities),
  ];
}

// Draws `view()` now, and again whenever a control inside `form` changes.
function following(form, view, attributes = {}) {
  const slot = el("div", attributes, view());
  form.addEventListener("input", () => fill(slot, view()));
  return slot;
}

function verdict(good, title, ...lines) {
  const paragraphs = lines
    .filter(Boolean)
    .map((line) => (line instanceof Node ? line : el("p", line)));
  return el(`div.verdict.${good ? "good" : "bad"}`, el("h3", title), paragraphs);
}

function foldToOpen(folds, succeeded) {
  const fold = succeeded ? "success" : "failure";
  return folds?.[fold] && el("p.fold", t("site_open_fold", { fold: t(fold) }));
}

const heading = (kind, ...title) => el("div.heading", el("p.kind", kind), el("h2", title));

function calculatorDrawer(gear, wanted) {
  const open = wanted || progress.get("play") !== null;
  return el(
    "details",
    { open },
    el("summary", el("h2", t("site_calculator"))),
    RESOLVER.calculator(gear),
  );
}
