// Reads what cardgen/rules/fragment.py writes.

const FORMAT = RULES.format;

// Its message is the label that says why: "site_damaged" or "site_unknown".
class Unreadable extends Error {}

function damaged() {
  throw new Unreadable("site_damaged");
}

function decodeFragment(fragment) {
  const body = fragment.slice(0, -2);
  if (!/^[\w.-]+$/.test(body) || checkOf(body) !== fragment.slice(-2)) damaged();
  if (body[0] !== FORMAT.version) throw new Unreadable("site_unknown");
  const read = new Reader(body.slice(1));
  const [head, firstWays] = [read.digit(), FORMAT.first_ways_head];
  const mechanics = head < firstWays ? readGear(read, head) : readWays(read, head - firstWays);
  return read.rest ? damaged() : mechanics;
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

function readGear(read, head) {
  const [isWeapon, hasBonus, hasDamage, hasRange, hasUses] = flags(head, 5);
  return {
    kind: isWeapon ? "weapon" : "item",
    bonus: hasBonus ? read.signedNumber() : null,
    damage: hasDamage ? read.damage() : null,
    range: hasRange ? read.name() : "",
    uses: hasUses ? read.number() : null,
    abilities: read.list(() => read.name()),
    durability: read.list(() => read.damage()),
  };
}

function readWays(read, head) {
  const [automatic, success, failure] = flags(head, 3);
  return {
    kind: "obstacle",
    automatic,
    folds: { success, failure },
    challenges: read.list(() => ({
      attribute: read.name(),
      ability: read.name(),
      difficulty: read.number(),
    })),
    gates: read.list(() => ({ ability: read.name(), level: read.number() })),
  };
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
