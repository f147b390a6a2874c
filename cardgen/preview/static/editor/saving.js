// Saves each change at once, one at a time. What is typed meanwhile goes with the next.
import { announce } from "../server.js";

// After this long a pause, more typing is another step to undo.
const PAUSE_MS = 3000;
let queue = Promise.resolve();
let jobs = 0;
let burst = { field: null, time: 0, name: "" };

// Runs the job after all earlier ones.
export function inTurn(job) {
  announce("saving", ++jobs > 0);
  queue = queue
    .then(job)
    .catch(reportError)
    .then(() => announce("saving", --jobs > 0));
}

export async function whenSaved() {
  while (jobs) await queue;
}

// The name of the run of typing that this change belongs to.
export function burstFor(field) {
  const isPaused = Date.now() - burst.time > PAUSE_MS && field.name !== "name";
  if (burst.field !== field || isPaused) burst = { field, name: crypto.randomUUID() };
  burst.time = Date.now();
  return burst.name;
}

export function endBurst() {
  burst.field = null;
}
