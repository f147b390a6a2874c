import { element } from "./dom.js";
import { showProblems } from "./problems.js";

// What the server last said. Each change is announced as an event named after it.
export const state = { catalogue: null, status: null, connected: true };
export const news = new EventTarget();

function announce(topic, value) {
  state[topic] = value;
  news.dispatchEvent(new Event(topic));
}

let source;
// A browser allows six connections to a server, so hidden tabs give theirs up.
export function connect() {
  source?.close();
  if (document.hidden) return;
  source = new EventSource("events");
  for (const topic of ["catalogue", "status"]) {
    source.addEventListener(topic, (event) => announce(topic, JSON.parse(event.data)));
  }
  source.onopen = () => announce("connected", true);
  source.onerror = () => announce("connected", false);
}

const newest = new Map();
// The answer, or undefined if there is none or a newer question has been asked. Refusals show as problems.
export async function ask(path, question = {}) {
  newest.set(path, question);
  try {
    const response = await fetch(path, { method: "POST", body: JSON.stringify(question) });
    const answer = await (response.ok && path.endsWith(".pdf") ? response.blob() : response.json());
    if (newest.get(path) !== question) return undefined;
    showProblems(path, response.ok ? [] : answer);
    return response.ok ? answer : undefined;
  } catch {
    return undefined; // The status light says that the server has gone.
  }
}

export async function download(button, path, question, name) {
  button.ariaBusy = true;
  const pdf = await ask(path, question);
  button.ariaBusy = null;
  if (!pdf) return;
  const href = URL.createObjectURL(pdf);
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
