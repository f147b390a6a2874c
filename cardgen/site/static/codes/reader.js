// Reads numbers, names and lists as cardgen/rules/spelling.py spells them.
import { RULES } from "../rules.js";
import { HASH_DIGITS } from "./keys.js";
import { damaged } from "./mechanics.js";

const FORMAT = RULES.format;

export class Reader {
  /** @param {string} text */
  constructor(text) {
    this.rest = text;
  }

  /** @param {number} count */
  take(count) {
    if (count < 0 || count > this.rest.length) damaged();
    const taken = this.rest.slice(0, count);
    this.rest = this.rest.slice(count);
    return taken;
  }

  /** @param {string} mark */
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

  /** @template T @param {() => T} member */
  list(member) {
    const members = [];
    for (let left = this.number(); left > 0; left--) members.push(member());
    return members;
  }

  /**
   * A list that may not be empty.
   * @template T
   * @param {() => T} member
   */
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
