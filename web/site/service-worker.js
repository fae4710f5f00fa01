// Keeps the site's own files, so that it works offline. No other request is touched.

/** The build fills this in. */
const BUILD = { version: "", files: [""] };

const worker = /** @type {ServiceWorkerGlobalScope & typeof globalThis} */ (/** @type {unknown} */ (self));
// One host may serve the site under several paths.
const PREFIX = `kibitzer ${worker.registration.scope} `;
const CACHE = PREFIX + BUILD.version;

worker.addEventListener("install", (event) => {
  const files = BUILD.files.map((file) => new Request(file, { cache: "no-cache" }));
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(files)));
});

// A new version takes over once the old one's pages are closed, so that none gets files of both.
worker.addEventListener("activate", (event) => {
  const tidy = async () => {
    for (const name of await caches.keys()) if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
    await worker.clients.claim();
  };
  event.waitUntil(tidy());
});

worker.addEventListener("fetch", (event) => {
  const [address] = event.request.url.split(/[?#]/);
  const file = address.slice(worker.registration.scope.length) || "index.html";
  if (!address.startsWith(worker.registration.scope) || !BUILD.files.includes(file)) return;
  const kept = async () => (await (await caches.open(CACHE)).match(file)) ?? fetch(event.request);
  // The host may change its settings without a new build.
  event.respondWith(file === "config.json" ? fetch(event.request).catch(kept) : kept());
});
