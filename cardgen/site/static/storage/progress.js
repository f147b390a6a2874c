// How far the player has got with one scan. It is kept in the tab's history, which outlives a
// reload and comes back with the Back button.

/** @type {Record<string, object>} */
let parts = {};

/**
 * Some named values, all of them plain data.
 * @template T
 * @typedef {object} Part
 * @property {Partial<T>} values
 * @property {(changes: Partial<T>) => void} set
 * @property {() => void} clear
 */

let isSaveDue = false;

/** @param {string} [url] */
function save(url = location.href) {
  isSaveDue = false;
  try {
    history.replaceState({ parts }, "", url);
  } catch {
    // Browsers refuse this when it comes too often.
  }
}

/** All that one tap changes is saved together. */
function saveSoon() {
  if (!isSaveDue) queueMicrotask(save);
  isSaveDue = true;
}

export const progress = {
  /** @template T @param {string} name @returns {Part<T>} */
  part: (name) => ({
    get values() {
      return parts[name] ?? {};
    },
    set(changes) {
      parts[name] = { ...parts[name], ...changes };
      saveSoon();
    },
    clear() {
      delete parts[name];
      saveSoon();
    },
  }),
  /** Takes up what this entry of the history had got to. */
  resume() {
    parts = history.state?.parts ?? {};
  },
  /** @param {string} [url] The address to show from now on. */
  restart(url) {
    parts = {};
    save(url);
  },
};
