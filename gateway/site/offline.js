// The service worker, which stores the whole site so that it opens with no network. A new release
// takes over once the old one's tabs are closed, so that their files are never mixed.

/* global FILES, VERSION -- `make site` writes them above this */

// Other sites may share this origin, and so its caches.
const PREFIX = `rummikub ${self.registration.scope} `;
const CACHE = PREFIX + VERSION;

self.addEventListener("install", (event) => event.waitUntil(store()));
self.addEventListener("activate", (event) => event.waitUntil(takeOver()));
self.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));

async function store() {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
}

async function takeOver() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answer(request) {
  const stored = await caches.match(request, { cacheName: CACHE, ignoreSearch: true });
  if (!stored) return fetch(request);
  // Some hosts redirect docs.html to docs, and a page may not be given an answer that came so.
  return stored.redirected ? new Response(stored.body, stored) : stored;
}
