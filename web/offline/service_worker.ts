/**
 * The service worker: it precaches all of one version of the site.
 *
 * A page names its files by their content, so it can only ever get those of its own version. That
 * lets a new worker take over at once, with no need to reload a page in which a run is going on.
 */

/** From tools/site/offline.ts: each file with its integrity, and those that the page names. */
declare const SITE: { version: string; files: [string, string][]; linkedFiles: string[] };

/** The worker's own types cannot be loaded beside the DOM's. */
interface WorkerEvent {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
declare const self: {
  registration: { scope: string };
  skipWaiting(): Promise<void>;
  addEventListener(name: string, listener: (event: WorkerEvent) => void): void;
};

const NETWORK_TIMEOUT_MS = 1500;
const scope = self.registration.scope;

// Every site on the origin shares the caches, and one of those sites may be another Parapet.
const cachePrefix = `parapet ${scope} `;
const cacheName = cachePrefix + SITE.version;

/** Stores nothing unless the host has all of this version. */
async function precacheSite(): Promise<void> {
  const cache = "no-cache";
  // Not every host has directory indexes.
  const page = await fetch("index.html", { cache });
  const text = await page.text();
  // It has no integrity, because some hosts add to pages.
  if (!page.ok || !SITE.linkedFiles.every((name) => text.includes(name)))
    throw new Error("The host serves another version of the page");
  const requests = SITE.files.map(([name, integrity]) => new Request(name, { cache, integrity }));
  const cached = await caches.open(cacheName);
  await cached.addAll(requests);
  // A new Response, because a host may redirect index.html, and a navigation rejects a redirected one.
  await cached.put(scope, new Response(text, { headers: page.headers }));
}

/** The version before this one stays, for tabs that are still running it. */
async function deleteOldCaches(): Promise<void> {
  let retainedCount = 1;
  for (const name of (await caches.keys()).reverse()) {
    if (!name.startsWith(cachePrefix) || name === cacheName) continue;
    const isComplete = await caches.match(scope, { cacheName: name });
    if (!isComplete || retainedCount-- <= 0) await caches.delete(name);
  }
}

/** The host's page if it comes soon, so that an update shows at the next load; else the cached one. */
async function respondWithPage(event: WorkerEvent): Promise<Response> {
  const fresh = fetch(event.request);
  const usable = fresh.then((page) => (page.status < 400 ? page : undefined)).catch(() => {});
  const cached = await caches.match(scope, { cacheName, ignoreVary: true });
  if (!cached) {
    event.waitUntil(precacheSite()); // Another site on the origin has cleared the caches.
    return fresh;
  }
  const timeout = new Promise<void>((resolve) => setTimeout(resolve, NETWORK_TIMEOUT_MS));
  return (await Promise.race([usable, timeout])) ?? cached;
}

async function respondWithFile(request: Request): Promise<Response> {
  return (
    (await caches.match(request, { cacheName, ignoreVary: true })) ??
    (await caches.match(request, { ignoreVary: true })) ??
    fetch(request)
  );
}

self.addEventListener("install", (event) => {
  event.waitUntil(precacheSite().then(() => self.skipWaiting()));
});

self.addEventListener("activate", (event) => event.waitUntil(deleteOldCaches()));

self.addEventListener("fetch", (event) => {
  const { url, method } = event.request;
  const name = url.slice(scope.length).replace(/[?#].*/, "");
  // Subdirectories are not part of the site: they hold api/, or other sites.
  if (method !== "GET" || !url.startsWith(scope) || name.includes("/")) return;
  event.respondWith(
    name === "" || name === "index.html" ? respondWithPage(event) : respondWithFile(event.request),
  );
});

export {};
