import { element } from "./dom.js";
import { showProblems } from "./problems.js";

const STOPPED = {
  severity: "error",
  message: "cardgen has stopped.",
  hint: "Start it again, and keep this page open.",
};
// What the server last said, by topic. Each change is announced as an event named after it.
export const state = { connected: true };
export const news = new EventTarget();

export function announce(topic, value) {
  state[topic] = value;
  news.dispatchEvent(new Event(topic));
}

let source;
// A browser allows six connections to a server, so hidden tabs give theirs up.
export function connect() {
  source?.close();
  if (document.hidden) return;
  source = new EventSource("events");
  source.onmessage = (event) => announce(...JSON.parse(event.data));
  source.onopen = () => announce("connected", true);
  source.onerror = () => announce("connected", false);
}

// Gives {answer}, or {problems} if it is refused.
export async function post(path, question = {}) {
  try {
    const response = await fetch(path, { method: "POST", body: JSON.stringify(question) });
    if (!response.ok) return { problems: await response.json() };
    return { answer: await (/\.(pdf|zip)$/.test(path) ? response.blob() : response.json()) };
  } catch {
    return { problems: [STOPPED], isStopped: true };
  }
}

const newest = new Map();
// The answer, or undefined if there is none or a newer question has been asked.
// Refusals show as problems.
export async function ask(path, question = {}) {
  newest.set(path, question);
  const { answer, problems = [], isStopped } = await post(path, question);
  // The status light says that the server has gone.
  if (newest.get(path) !== question || isStopped) return undefined;
  showProblems(path, problems);
  return answer;
}

export async function download(button, path, question, name) {
  button.ariaBusy = true;
  const { answer, problems = [] } = await post(path, question);
  button.ariaBusy = null;
  showProblems("download", problems);
  if (!answer) return false;
  const href = URL.createObjectURL(answer);
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return true;
}
