// A sheet's code holds keys in place of names, as cardgen/rules/sheet_fragment.py writes them.

const FORMAT = RULES.format;
const HASH_DIGITS = 4;

const folded = (text) =>
  text.normalize("NFKC").replace(/’/g, "'").toLowerCase().toUpperCase().trim().replace(/\s+/g, " ");
const CODED_NAMES = FORMAT.names.map(folded);

function keyOf(word) {
  const { digits, check_factor: factor, hash_prime: prime } = FORMAT;
  if (CODED_NAMES.includes(word)) return digits[CODED_NAMES.indexOf(word)];
  const hash = new TextEncoder()
    .encode(word)
    .reduce((total, byte) => (total * factor + byte) % prime, 0);
  const number = hash + CODED_NAMES.length * digits.length ** (HASH_DIGITS - 1);
  const digit = (place) => digits[Math.floor(number / digits.length ** place) % digits.length];
  return Array.from({ length: HASH_DIGITS }, (_, index) => digit(HASH_DIGITS - 1 - index)).join("");
}

// "Lore (Sabbat, Noddist)" gives the key of Lore, then that of each field.
function keysOf(name) {
  const [base, ...fields] = name.split(/[:,()]/).map(folded);
  return [base, ...fields.filter(Boolean)].map(keyOf);
}

// Whether what is held counts for a name. One without a field matches all its fields.
function covers([base, ...fields], name) {
  const [wanted, ...wantedFields] = keysOf(name);
  return base === wanted && (!fields.length || wantedFields.every((key) => fields.includes(key)));
}

// Of [keys, number] pairs, the numbers that count for any of these names.
function numbersFor(pairs, names) {
  const counting = pairs.filter(([keys]) => names.some((name) => covers(keys, name)));
  return counting.map(([, number]) => number);
}
