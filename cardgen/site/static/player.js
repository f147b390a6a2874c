// Whose phone this is: the last sheet scanned, and any numbers typed in since.
// A question is {wanted, name}, where `wanted` is "level", "trait" or "focus".

// In milliseconds. A sheet scanned longer ago is from another game day.
const GAME_DAY = 12 * 60 * 60 * 1000;

const idOf = ({ wanted, name }) => `${wanted}:${name}`;
const levelOf = (name) => ({ wanted: "level", name });

const player = {
  get sheet() {
    return memory.get("sheet");
  },
  // Null leaves the phone nobody's.
  become(sheet) {
    memory.forgetPlayer();
    if (sheet) this.vouchFor(sheet);
  },
  vouchFor(sheet) {
    memory.set("sheet", { ...sheet, seenAt: Date.now() });
  },
  get isSheetFresh() {
    return Math.abs(Date.now() - (this.sheet?.seenAt ?? 0)) < GAME_DAY;
  },
  typed: (question) => memory.get(idOf(question)),
  answer(question) {
    return this.typed(question) ?? sheetAnswer(this.sheet, question);
  },
  // Whether the phone may answer these without asking.
  isSureOf(questions) {
    const isOnSheet = (one) => this.typed(one) === null && this.answer(one) !== null;
    return this.isSheetFresh && questions.every(isOnSheet);
  },
};

// A rating, or 1 for yes and 0 for no. Null if the sheet cannot say.
function sheetAnswer(sheet, { wanted, name }) {
  if (!sheet) return null;
  if (wanted === "focus") return Number(sheet.focuses.includes(keyOf(folded(name))));
  const held = numbersFor(sheet.ratings, [name]);
  if (!held.length) return sheet.isPartial && !isInTheRules(name) ? null : 0;
  return wanted === "trait" ? Number(held.some(Boolean)) : Math.max(...held);
}

const isAttribute = (name) => RULES.attributes.names.includes(name);
const isAbility = (name) => RULES.abilities.names.includes(withoutField(name));
const isInTheRules = (name) => isAttribute(name) || isAbility(name) || name === RULES.willpower;
const bestOf = (pairs, names) => Math.max(0, ...numbersFor(pairs ?? [], names));
