// The service worker: keeps one whole version of the site, and serves it with or without a network.
// The builder puts RELEASE above this line.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = worker.registration.scope;
const INDEX = "index.html";

// One origin can hold several copies of the game, so the names carry this copy's path.
const PREFIX = `summit:${new URL(SCOPE).pathname}:`;
const RUNTIME_CACHE = PREFIX + RELEASE.runtime;
const GAME_CACHE = `${PREFIX}game-${RELEASE.version}`;

// A path in such a folder has the same content in every version of the site.
const HASHED = /^(app|runtime)-/;

/** @param {string} path */
async function download(path) {
  /** @param {RequestCache} cache */
  const get = (cache) => fetch(path, { cache, integrity: RELEASE.files[path] });
  // The page has just downloaded the large files, so take them from the HTTP cache, however stale
  // it thinks them. If the cached copy fails its hash, ask the server again.
  const response = await (HASHED.test(path) ? get("force-cache").catch(() => get("reload")) : get("no-cache"));
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  if (path !== INDEX) return response;
  // Some hosts add to the page, so it is known by its version rather than by a hash. It is copied
  // because some redirect index.html, and a navigation refuses a redirected response.
  const page = await response.text();
  if (!page.includes(RELEASE.version)) throw new Error(`${INDEX} is of another version`);
  return new Response(page, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

/** Store whatever is missing: little after an update, and nothing on most days. */
async function precache() {
  const [runtime, game] = await Promise.all([caches.open(RUNTIME_CACHE), caches.open(GAME_CACHE)]);
  const held = [...(await runtime.keys()), ...(await game.keys())].map((request) => request.url);
  const missing = [INDEX, ...Object.keys(RELEASE.files)].filter((p) => !held.includes(SCOPE + p));
  await Promise.all(
    missing.map(async (path) => {
      const cache = path.startsWith(RELEASE.runtime) ? runtime : game;
      await cache.put(path, await download(path));
    }),
  );
}

/** Delete other versions' caches, unless an update is installing or another tab may be using them. */
async function tidy() {
  const tabs = await worker.clients.matchAll();
  const names = await caches.keys();
  if (tabs.length > 1 || worker.registration.installing || worker.registration.waiting) return;
  const ours = names.filter((name) => name.startsWith(PREFIX));
  const stale = ours.filter((name) => name !== RUNTIME_CACHE && name !== GAME_CACHE);
  await Promise.all(stale.map((name) => caches.delete(name)));
}

/** @param {Request} request */
async function answer(request) {
  const path = new URL(request.url).pathname.slice(new URL(SCOPE).pathname.length) || INDEX;
  // Look for a hashed path in every version's cache, since an old tab may ask for an old file.
  const where = HASHED.test(path) ? {} : { cacheName: GAME_CACHE };
  return (await caches.match(SCOPE + path, { ...where, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(precache()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method === "GET" && request.url.startsWith(SCOPE)) event.respondWith(answer(request));
});

worker.addEventListener("message", (event) => {
  if (event.data === "take over") event.waitUntil(worker.skipWaiting());
  if (event.data !== "check") return;
  // The browser can clear the caches of an installed worker, so check them before saying "ready".
  const ready = precache().then(
    () => tidy().then(() => true),
    () => false,
  );
  event.waitUntil(ready.then((offline) => event.source?.postMessage({ offline })));
});
