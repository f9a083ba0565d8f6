// Keeps one build for use offline. A build's files are in a folder named for their content, so
// only the page itself can go out of date, and it is asked of the server first.

const BUILD = "@BUILD@";
const FILES = "@FILES@".split(" ");
/** A school's network may be connected and still never answer. */
const PATIENCE_MS = 3000;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Other sites on this origin, and other copies of this one, have caches too.
const family = `nimatron ${scope} `;
const ownCache = family + BUILD;

async function install() {
  const page = await fetch("index.html", { cache: "no-cache" });
  const html = await page.text();
  if (!page.ok || !html.includes(BUILD)) throw new Error("The page on the server is of another build.");
  const cache = await caches.open(ownCache);
  await cache.addAll(FILES.map((file) => `${BUILD}/${file}`));
  await cache.put("index.html", new Response(html, { headers: { "Content-Type": "text/html" } }));
  await worker.skipWaiting();
}

async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(family) && name !== ownCache);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {RequestInfo} request */
function cached(request) {
  return caches.match(request, { cacheName: ownCache });
}

/** @param {Request} request */
async function newestPage(request) {
  const fresh = fetch(request, { cache: "no-cache" });
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const answer = await Promise.race([fresh, late]).catch(() => undefined);
  if (answer instanceof Response && answer.status < 400) return answer;
  return (await cached("index.html")) ?? fresh;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const [address] = request.url.split(/[?#]/);
  if (request.mode === "navigate" && [scope, `${scope}index.html`].includes(address)) {
    event.respondWith(newestPage(request));
  } else if (address.startsWith(`${scope}${BUILD}/`)) {
    event.respondWith(cached(request).then((response) => response ?? fetch(request)));
  }
});
