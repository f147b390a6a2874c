// No verdict comes before the player's numbers are settled, and each says whose they were.
// Settled numbers are {values, sheet, isTyped}, and stay with their challenge.

const MOST_CHIPS = 12;
const USUAL_TRAIT_CAP = 5;
const WILLPOWER_CAP = 10;

// Draws `view(numbers)`, once the questions are answered.
function withNumbers(part, asked, view) {
  const questions = [...new Map(asked.map((one) => [idOf(one), one])).values()];
  if (!part.values.numbers && !part.values.isChanging) {
    const answers = questions.map((one) => player.answer(one));
    if (!questions.length || player.isSureOf(questions))
      part.set({ numbers: settled(questions, answers) });
  }
  return stage(part.values.numbers ? view(part.values.numbers) : numbersForm(part, questions));
}

function settled(questions, answers) {
  const { sheet } = player;
  return {
    values: Object.fromEntries(questions.map((one, index) => [idOf(one), answers[index]])),
    sheet,
    isTyped: questions.some((one, index) => answers[index] !== sheetAnswer(sheet, one)),
  };
}

function numbersForm(part, questions) {
  const { sheet } = player;
  const controls = questions.map(controlFor);
  const answers = () => controls.map((control) => control.value);

  function confirm() {
    const numbers = settled(questions, answers());
    for (const one of questions) {
      const value = numbers.values[idOf(one)];
      memory.set(idOf(one), value === sheetAnswer(sheet, one) ? null : value);
    }
    if (sheet && !numbers.isTyped) player.vouchFor(sheet);
    advance(part, { numbers, isChanging: false });
  }

  function disown() {
    player.become(null);
    advance(part, {});
  }

  const next = () =>
    answers().includes(null)
      ? waiting("site_need_ratings")
      : button("primary", confirm, t("site_confirm"));
  const source = sheet && t(player.isSheetFresh ? "site_of_sheet" : "site_of_old_sheet", sheet);
  return [
    sheet
      ? el("p.owner", el("b", source), button("link", disown, t("site_not_mine")))
      : el("p.hint", t("site_scan_sheet")),
    controls,
    following(controls, next),
  ];
}

function controlFor(question) {
  const { wanted, name, level = 0 } = question;
  const known = player.answer(question);
  if (wanted !== "level") return yesOrNo(t("site_have", { what: needText(question) }), known);
  const legend = t("site_your", { name: term(name) });
  // A card printed before a house rule lowered the cap must still be passable.
  const cap = Math.max(capOf(name), level, known ?? 0);
  // A character may lack any ability, whatever the lowest rating of those who have it.
  const lowest = Math.min(isAttribute(name) ? RULES.attributes.lowest : 0, known ?? cap);
  const count = cap - lowest + 1;
  if (count > MOST_CHIPS || (!isInTheRules(name) && cap > USUAL_TRAIT_CAP))
    return stepper(legend, known ?? lowest, lowest);
  return numberChips(
    legend,
    Array.from({ length: count }, (_, index) => lowest + index),
    known,
  );
}

function capOf(name) {
  if (isAttribute(name)) return RULES.attributes.cap;
  if (isAbility(name)) return RULES.abilities.cap;
  return name === RULES.willpower ? WILLPOWER_CAP : USUAL_TRAIT_CAP;
}

function needText({ wanted, name, level }) {
  if (wanted === "item" || wanted === "power") return t(`named_${wanted}`);
  if (wanted === "focus") return t("focus", { name: term(name) });
  return level ? `${term(name)} ${level}` : term(name);
}

// Whose numbers these are, what they are, and the way to change them.
function ownerLine(part) {
  const { values, sheet, isTyped } = part.values.numbers;
  if (!Object.keys(values).length) return null;
  const whose = sheet
    ? t(isTyped ? "site_of_changed_sheet" : "site_of_sheet", sheet)
    : t("site_typed");
  const levels = Object.entries(values).filter(([id]) => id.startsWith("level:"));
  const listed = levels.map(([id, value]) => `${term(id.slice("level:".length))} ${value}`);
  const change = () => advance(part, { numbers: null, isChanging: true });
  const text = el("span", el("b", whose), " ", el("small", listed.join(", ")));
  return el("p.owner", text, button("link", change, t("site_change")));
}

const questionsOf = (pool) => pool.flatMap(({ names }) => names.filter(Boolean).map(levelOf));

// The best choice among a pool's ratings. `bonusFor(names)` is what equipment adds to a choice.
function summed(pool, ratingOf, bonusFor) {
  const rating = (name) => (name ? ratingOf(name) : 0);
  const extend = (choices, { names }) =>
    choices.flatMap((one) => names.map((name) => [...one, name]));
  const sums = pool.reduce(extend, [[]]).map((names) => ({
    total: sum(names.map(rating)),
    bonus: bonusFor(names.filter(Boolean)),
  }));
  const [best] = sums.sort((one, other) => other.total + other.bonus - one.total - one.bonus);
  const isSkilled = pool.every(({ isSkill, names }) => !isSkill || names.some(rating));
  return { ...best, isSkilled };
}

// A player's pool in a challenge, with what their sheet and the scanned card add.
function poolFrom({ values, sheet }, { pool, role, gear }) {
  const isDefending = role === "defender";
  const attacks = gear?.kind === "weapon" && !gear.against.length ? gear.abilities : [];
  const armour = isDefending ? bestOf(sheet?.armour, attacks) : 0;

  function bonusFor(names) {
    const card = cardApplies(gear, names, isDefending) ? (gear.bonus ?? 0) : 0;
    return card < 0 ? card : Math.max(card, armour, bestOf(sheet?.bonuses, names));
  }
  return summed(pool, (name) => values[idOf(levelOf(name))], bonusFor);
}

// A weapon that a defender scans is the attacker's.
function cardApplies(gear, names, isDefending) {
  if (!gear) return false;
  if (gear.against.length) return isDefending;
  if (gear.kind === "weapon" && isDefending) return false;
  const helps = (helped) => names.some((name) => covers(keysOf(helped), name));
  return !gear.abilities.length || gear.abilities.some(helps);
}
