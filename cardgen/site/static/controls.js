// Controls for one thumb. Each is an element with a `value`, and reports a change by a bubbling
// "input" event.

const HIGHEST_NUMBER = 999;
let groupsMade = 0;

const announce = (element) => element.dispatchEvent(new Event("input", { bubbles: true }));
const withValue = (element, get, set) => Object.defineProperty(element, "value", { get, set });
const button = (kind, onclick, ...content) =>
  el(`button.${kind}`, { type: "button", onclick }, content);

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
  const choices = numbers.map((number) => [number, String(number)]);
  return chips(legend, choices, chosen, numbers.length % 5 ? "numbers" : "numbers.fives");
}

function yesOrNo(legend, chosen = null) {
  const choices = [1, 0].map((value) => [value, t(value ? "site_yes" : "site_no")]);
  return chips(legend, choices, chosen);
}

// One of many [value, text] choices.
function picker(label, choices, chosen) {
  const id = `group${groupsMade++}`;
  const options = choices.map(([, text]) => el("option", text));
  const select = el("select", { id }, options);
  const row = withValue(
    el("div.picker", el("label", { for: id }, label), select),
    () => choices[select.selectedIndex][0],
    (wanted) =>
      (select.selectedIndex = Math.max(
        0,
        choices.findIndex(([one]) => one === wanted),
      )),
  );
  row.value = chosen;
  return row;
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
  const keys = el("span", step("site_less", "−", -1), input, step("site_more", "+", 1));
  const row = withValue(
    el("div.stepper", el("label", { for: id }, name), keys),
    () => within(input.valueAsNumber),
    (number) => (input.value = within(number)),
  );
  return row;
}

function toggle(text) {
  const box = el("input", { type: "checkbox" });
  const set = (isOn) => (box.checked = isOn);
  return withValue(el("label.toggle", box, text), () => box.checked, set);
}

// Keeps a control's value in a part of the progress, once the player has changed it.
function kept(part, name, control) {
  if ((part.values[name] ?? null) !== null) control.value = part.values[name];
  control.addEventListener("input", () => part.set({ [name]: control.value }));
  return control;
}

// Draws `view()` now, and again whenever one of the controls changes.
function following(controls, view, attributes = {}) {
  const slot = el("div", attributes, view());
  for (const control of controls.filter(Boolean)) {
    control.addEventListener("input", () => fill(slot, view()));
  }
  return slot;
}
