"use strict";
// The page's scripts are joined into one, starting with this: the exported rules, words, memory and elements.

const RULES = JSON.parse(document.getElementById("data").textContent);
const TABLES = RULES.tables;
const TERMS = new Map(RULES.terms);

// The key under which the exported tables list a comparison.
const margin = (one, other) => (one > other ? "above" : one < other ? "below" : "equal");
const signed = (number) => (number < 0 ? `−${-number}` : `+${number}`);
const anyOf = (choices) => choices[Math.floor(Math.random() * choices.length)];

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

// Kept per folder, since several games may share a host. A phone that refuses storage remembers until it reloads.
const memory = {
  key: `cardgen:${new URL(".", location.href).pathname}`,
  values: new Map(),
  load() {
    try {
      this.values = new Map(JSON.parse(localStorage.getItem(this.key)));
    } catch {}
  },
  save() {
    try {
      localStorage.setItem(this.key, JSON.stringify([...this.values]));
    } catch {}
  },
  // Each scan may open a tab of its own, so another tab may have written since.
  get(name) {
    this.load();
    return this.values.get(name);
  },
  set(name, value) {
    this.load();
    this.values.set(name, value);
    this.save();
  },
  forget() {
    this.values.clear();
    this.save();
  },
};

// How far a challenge has got. Phones reload tabs unasked: the tab's history outlives that, and a new scan has none.
const progress = {
  get: (name) => history.state?.[name] ?? null,
  set(changes) {
    // Browsers refuse this when it comes too often.
    try {
      history.replaceState({ ...history.state, ...changes }, "");
    } catch {}
  },
};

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
