"use strict";
// The page's scripts are joined into one, starting with this: the rules, their words, and elements.

const RULES = JSON.parse(document.getElementById("data").textContent);
const TABLES = RULES.tables;
const TERMS = new Map(RULES.terms);

const signed = (number) => (number < 0 ? `−${-number}` : `+${number}`);
const anyOf = (choices) => choices[Math.floor(Math.random() * choices.length)];
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const distinct = (values) => [...new Set(values)];

function t(key, values = {}) {
  const given = new Map(Object.entries(values));
  return RULES.labels[key].replace(/\{(\w+)\}/g, (whole, name) =>
    given.has(name) ? given.get(name) : whole,
  );
}

// "Crafts (Locks)" gives "Crafts".
const withoutField = (name) => name.replace(/ \([^()]+\)$/, "");

function term(name) {
  const base = withoutField(name);
  return TERMS.get(name) ?? (TERMS.get(base) ?? base) + name.slice(base.length);
}

const either = (texts) => texts.join(` ${t("or")} `);
const poolText = (pool) => pool.map(({ names }) => either(names.map(term))).join(" + ");
const damageText = (...damages) =>
  either(damages.map(({ amount, type }) => `${amount} ${term(type)}`));

// el("p.hint", {id: "x"}, "text", child). Strings become text nodes, never markup.
function el(selector, ...parts) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  if (classes.length) element.className = classes.join(" ");
  if (parts[0]?.constructor === Object) {
    for (const [name, value] of Object.entries(parts.shift())) {
      if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
      else if (value !== false) element.setAttribute(name, value === true ? "" : value);
    }
  }
  return fill(element, parts);
}

function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter(Boolean));
  return element;
}
