// Keeps the page to hand with no signal, and up to date when there is one.
import { RULES } from "./rules.js";

/** Browsers offer this over HTTPS only. Without it the page still works while there is a signal. */
export function keepForOffline() {
  navigator.serviceWorker?.register("offline.js").catch(() => {});
}

/** A scan into an open tab loads nothing, so it must ask the host for news of the rules. */
export async function reloadIfRepublished() {
  try {
    const response = await fetch(location.pathname, { cache: "no-cache" });
    const [, edition] = /"edition": "(\w+)"/.exec(await response.text()) ?? [];
    if (edition && edition !== RULES.edition) location.reload();
  } catch {
    // With no signal, the page that is open will do.
  }
}
