// Saves each change at once, one at a time. What is typed meanwhile goes with the next.
import { post } from "../server.js";

// After this long a pause, more typing is another step to undo.
const PAUSE_MS = 3000;
const waiting = new Set();
let saving = null;
let burst = { field: null, time: 0, name: "" };

export const whenSaved = () => saving ?? Promise.resolve();

export function endBurst() {
  burst.field = null;
}

// A field has `question()`, and hears the server's reply in `onReply(question, reply)`.
export function save(field) {
  const isPaused = Date.now() - burst.time > PAUSE_MS && field.name !== "name";
  if (burst.field !== field || isPaused) burst = { field, name: crypto.randomUUID() };
  burst.time = Date.now();
  field.burst = burst.name;
  waiting.add(field);
  saving ??= saveAll();
}

async function saveAll() {
  for (const field of waiting) {
    waiting.delete(field);
    const question = field.question();
    field.onReply(question, await post("set", question));
  }
  saving = null;
}
