// Reads what cardgen/rules/fragment.py and sheet_fragment.py write.

const WANTED = ["level", "trait", "focus", "item", "power"];

// Its message is the label that says why: "site_damaged" or "site_unknown".
class Unreadable extends Error {}

function damaged() {
  throw new Unreadable("site_damaged");
}

function decodeFragment(fragment) {
  const body = fragment.slice(0, -2);
  if (!/^[\w.-]+$/.test(body) || checkOf(body) !== fragment.slice(-2)) damaged();
  if (!["1", "2"].includes(body[0])) throw new Unreadable("site_unknown");
  const read = new Reader(body.slice(1));
  const mechanics = readMechanics(read, Number(body[0]));
  return read.rest ? damaged() : mechanics;
}

function readMechanics(read, version) {
  const [head, { first_ways_head: ways, first_sheet_head: sheet }] = [read.digit(), FORMAT];
  if (head < ways) return readGear(read, head, version);
  if (head < sheet || version === 1) return readWays(read, head - ways, version);
  return readSheet(read, head - sheet);
}

function checkOf(body) {
  const { digits, check_factor: factor, check_prime: prime } = FORMAT;
  const total = [...body].reduce(
    (sum, character) => (sum * factor + character.charCodeAt(0)) % prime,
    0,
  );
  return digits[Math.floor(total / digits.length)] + digits[total % digits.length];
}

function flags(bits, count) {
  if (bits >> count) throw new Unreadable("site_unknown");
  return Array.from({ length: count }, (_, position) => Boolean((bits >> position) & 1));
}

function readGear(read, head, version) {
  const [isWeapon, hasBonus, hasDamage, hasRange, hasUses] = flags(head, 5);
  return {
    kind: isWeapon ? "weapon" : "item",
    bonus: hasBonus ? read.signedNumber() : null,
    damage: hasDamage ? read.damage() : null,
    range: hasRange ? read.name() : "",
    uses: hasUses ? read.number() : null,
    abilities: read.list(() => read.name()),
    durability: read.list(() => read.damage()),
    against: version > 1 ? read.list(() => read.name()) : [],
  };
}

function readWays(read, head, version) {
  const [automatic, success, failure] = flags(head, 3);
  const [exceptional_success, critical_failure] = flags(version > 1 ? read.number() : 0, 2);
  return {
    kind: "obstacle",
    automatic,
    folds: { success, failure, exceptional_success, critical_failure },
    challenges: read.list(() => (version > 1 ? readChallenge(read) : readPlainChallenge(read))),
    gates: read.list(() => (version > 1 ? readGate(read) : readPlainGate(read))),
  };
}

function readPlainChallenge(read) {
  const [attribute, ability] = [read.name(), read.name()];
  return { pool: poolOf(attribute, ability), difficulty: read.number(), fold: 0 };
}

function readPlainGate(read) {
  return { needs: [{ wanted: "level", name: read.name(), level: read.number() }], fold: 0 };
}

// A difficulty of 0 is hidden.
function readChallenge(read) {
  const readTerm = () => ({ isSkill: read.number() > 0, names: read.some(() => read.name()) });
  return { pool: read.some(readTerm), difficulty: read.number(), fold: read.number() };
}

function readGate(read) {
  function readNeed() {
    const wanted = WANTED[read.number()] ?? damaged();
    const name = ["item", "power"].includes(wanted) ? "" : read.name();
    return { wanted, name, level: wanted === "level" ? read.number() : 0 };
  }
  return { needs: read.some(readNeed), fold: read.number() };
}

function readSheet(read, head) {
  const [isPartial] = flags(head, 1);
  const numbers = () => read.list(() => [read.keys(), read.signedNumber()]);
  return {
    kind: "sheet",
    isPartial,
    code: read.text() ?? damaged(),
    ratings: numbers(),
    focuses: read.list(() => read.key()),
    bonuses: numbers(),
    armour: numbers(),
  };
}

// The ability may be "", for none, or Willpower, which is no skill.
function poolOf(attribute, ability) {
  const second = { isSkill: ability !== RULES.willpower, names: [ability] };
  return [{ isSkill: false, names: [attribute] }, second];
}

class Reader {
  constructor(text) {
    this.rest = text;
  }

  take(count) {
    if (count < 0 || count > this.rest.length) damaged();
    const taken = this.rest.slice(0, count);
    this.rest = this.rest.slice(count);
    return taken;
  }

  skip(mark) {
    return this.rest.startsWith(mark) && this.take(mark.length);
  }

  digit() {
    const value = FORMAT.digits.indexOf(this.take(1));
    return value < 0 ? damaged() : value;
  }

  number() {
    const base = FORMAT.number_base;
    for (let total = 0, weight = 1; Number.isSafeInteger(weight); weight *= base) {
      const digit = this.digit();
      total += (digit % base) * weight;
      if (digit < base) return total;
    }
    return damaged();
  }

  signedNumber() {
    const number = this.number();
    return number % 2 ? -(number + 1) / 2 : number / 2;
  }

  list(member) {
    const members = [];
    for (let left = this.number(); left > 0; left--) members.push(member());
    return members;
  }

  some(member) {
    const members = this.list(member);
    return members.length ? members : damaged();
  }

  key() {
    const first = this.digit();
    return FORMAT.digits[first] + (first < FORMAT.names.length ? "" : this.take(HASH_DIGITS - 1));
  }

  keys() {
    const base = this.key();
    return [base, ...(this.skip(FORMAT.with_fields) ? this.list(() => this.key()) : [])];
  }

  damage() {
    return { amount: this.number(), type: this.name() };
  }

  name() {
    if (this.skip(FORMAT.with_field)) return `${this.codedName()} (${this.text() ?? damaged()})`;
    return this.text() ?? this.codedName();
  }

  codedName() {
    return FORMAT.names[this.digit()] ?? damaged();
  }

  // Null if no text starts here.
  text() {
    const mark = this.skip(FORMAT.spelt) || this.skip(FORMAT.packed);
    if (!mark) return null;
    const written = this.take(this.rest.indexOf(FORMAT.text_end));
    this.take(1);
    if (mark === FORMAT.spelt) return written.replace(/_/g, " ");
    try {
      const bytes = Uint8Array.from(atob(written.replace(/-/g, "+").replace(/_/g, "/")), (byte) =>
        byte.charCodeAt(0),
      );
      return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
    } catch {
      return damaged();
    }
  }
}
