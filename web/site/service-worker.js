// Keeps the site's own files, so that it works offline. No other request is touched.

/** The build fills this in. */
const BUILD = { version: "", files: [""] };

const worker = /** @type {ServiceWorkerGlobalScope & typeof globalThis} */ (/** @type {unknown} */ (self));
// One host may serve the site under several paths.
const PREFIX = `kibitzer ${worker.registration.scope} `;
const CACHE = PREFIX + BUILD.version;

/**
 * A copy that no longer says it was redirected, since a page may not be answered with one that does.
 * @param {string} file
 */
async function fetched(file) {
  const response = await fetch(file, { cache: "no-cache" });
  const isUsable = file !== "engine/stockfish.wasm" || response.headers.get("content-type") === "application/wasm";
  if (!response.ok || !isUsable) throw new Error(`${file} cannot be kept`);
  return new Response(await response.blob(), { headers: { "content-type": response.headers.get("content-type") ?? "" } });
}

// All files are kept or none, and the next visit tries again.
worker.addEventListener("install", (event) => {
  const keep = async () => {
    const [responses, cache] = [await Promise.all(BUILD.files.map(fetched)), await caches.open(CACHE)];
    await Promise.all(responses.map((it, at) => cache.put(BUILD.files[at], it)));
  };
  event.waitUntil(keep());
});

// A new version takes over when a page asks for that, or once the old one's pages are closed.
worker.addEventListener("message", () => worker.skipWaiting());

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
  event.respondWith(file === "config.json" ? fetch(event.request).then((it) => (it.ok ? it : kept()), kept) : kept());
});
