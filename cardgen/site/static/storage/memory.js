// What the phone remembers from one scan to the next. None of it leaves the phone.

// Kept per folder, since several games may share a host.
const KEY = `cardgen:${new URL(".", location.href).pathname}`;

/** @type {Map<string, unknown>} */
let values = new Map();
// A phone that refuses storage remembers until it reloads.
let isStored = true;

// Each scan may open a tab of its own, so another tab may have written since.
function load() {
  try {
    if (isStored) values = new Map(JSON.parse(localStorage.getItem(KEY) ?? "[]"));
  } catch {
    // What cannot be read is replaced at the next save.
  }
}

function save() {
  try {
    localStorage.setItem(KEY, JSON.stringify([...values]));
  } catch {
    isStored = false;
  }
}

export const memory = {
  /** @param {string} name */
  get(name) {
    load();
    return values.get(name);
  },
  /** @param {string} name @param {unknown} value */
  set(name, value) {
    load();
    values.set(name, value);
    save();
  },
  /** @param {string} name */
  keepOnly(name) {
    values = new Map([[name, this.get(name)]]);
    save();
  },
};
