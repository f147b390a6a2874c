// Keeps a copy of the page for when there is no signal. The network comes first, so republished
// rules show at once.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const HOME = worker.registration.scope;
const CACHE = `cardgen:${HOME}`;
// One bar of signal is worse than none: after this many milliseconds the copy is shown.
const PATIENCE = 2000;

/** @param {string} url */
const pageOf = (url) => url.replace(/[?#].*/, "");
/** @param {string} url */
const isOurPage = (url) => [HOME, `${HOME}index.html`].includes(pageOf(url));

/** @param {string} url */
async function fetchAndKeep(url) {
  const response = await fetch(pageOf(url), { cache: "no-cache", redirect: "manual" });
  if (response.ok) await (await caches.open(CACHE)).put(HOME, response.clone());
  return response;
}

async function keepVisitedPage() {
  const windows = await worker.clients.matchAll({ includeUncontrolled: true });
  await fetchAndKeep(windows.map((client) => client.url).find(isOurPage) ?? HOME);
  await worker.skipWaiting();
}

/** @param {Promise<Response>} fresh @returns {Promise<Response>} */
async function freshOrKept(fresh) {
  const kept = await caches.match(HOME, { cacheName: CACHE, ignoreVary: true });
  if (!kept) return fresh;
  const usable = fresh.then(
    (response) => (response.status < 400 ? response : kept),
    () => kept,
  );
  return Promise.race([usable, new Promise((resolve) => setTimeout(resolve, PATIENCE, kept))]);
}

worker.addEventListener("install", (event) => event.waitUntil(keepVisitedPage()));

worker.addEventListener("fetch", (event) => {
  if (event.request.mode !== "navigate" || !isOurPage(event.request.url)) return;
  const fresh = fetchAndKeep(event.request.url);
  event.waitUntil(fresh.catch(() => {}));
  event.respondWith(freshOrKept(fresh));
});
