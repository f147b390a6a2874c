// A game with mechanics of its own: the page answers gates, and runs no challenge.

const RESOLVER = { roles: [], labels: "own" };
