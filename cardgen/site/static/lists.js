/** @param {number[]} numbers */
export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** @type {<T>(values: T[]) => T[]} */
export const distinct = (values) => [...new Set(values)];

/** @type {<T>(choices: T[]) => T} */
export const anyOf = (choices) => choices[Math.floor(Math.random() * choices.length)];

/**
 * The first of those that score highest.
 * @type {<T>(choices: T[], score: (choice: T) => number) => T}
 */
export const best = (choices, score) =>
  choices.reduce((leader, choice) => (score(choice) > score(leader) ? choice : leader));

/**
 * Compares plain data.
 * @type {(one: unknown, other: unknown) => boolean}
 */
export const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);
