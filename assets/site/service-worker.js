// Keeps one build for use offline. A build's files are in a folder named for their content, so
// only the pages can go out of date, and they are asked of the server first.

const BUILD = "@BUILD@";
const FILES = "@FILES@".split(" ");
/** A school's network may be connected and still never answer. */
const PATIENCE_MS = 3000;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Other sites on this origin, and other copies of this one, have caches too.
const family = `nimatron ${scope} `;
const ownCache = family + BUILD;

/** The page on the server is of a build that could not be downloaded, so the next load gets this one. */
let isNewestBroken = false;

async function install() {
  // The page keeps the program once it has run. Until then this build may be only half published.
  if (!(await cached(`${BUILD}/program.bin`))) throw new Error("This build has not run yet.");
  const page = await fetch("index.html", { cache: "no-cache" });
  const html = await page.text();
  if (!page.ok || !html.includes(BUILD)) throw new Error("The page on the server is of another build.");
  const cache = await caches.open(ownCache);
  await cache.addAll(FILES.map((file) => new Request(`${BUILD}/${file}`, { cache: "force-cache" })));
  await cache.put("index.html", new Response(html, { headers: { "Content-Type": "text/html" } }));
  await worker.skipWaiting();
}

async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(family) && name !== ownCache);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * A file is the same for everybody, whatever its `Vary` header says.
 * @param {RequestInfo} request
 */
function cached(request) {
  return caches.match(request, { cacheName: ownCache, ignoreVary: true });
}

/**
 * The server's answer if it is good and in time, and else the page that is kept as `name`.
 * @param {Promise<Response>} fresh
 * @param {string} name
 */
async function newestPage(fresh, name) {
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const answer = await Promise.race([fresh, late]).catch(() => undefined);
  if (answer instanceof Response && answer.status < 400) return answer;
  return (await cached(name)) ?? fresh;
}

/** @param {Request} request */
async function gamePage(request) {
  const kept = isNewestBroken ? await cached("index.html") : undefined;
  isNewestBroken = false;
  return kept ?? newestPage(fetch(request, { cache: "no-cache" }), "index.html");
}

/**
 * A teachers' page is kept once it has been opened.
 * @param {Request} request
 * @param {string} address
 */
async function fetchAndKeep(request, address) {
  const response = await fetch(request, { cache: "no-cache" });
  // With storage full, the page is still shown.
  if (response.ok) await caches.open(ownCache).then((cache) => cache.put(address, response.clone())).catch(() => {});
  return response;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => {
  if (event.data.failed === BUILD) return;
  const offer = (/** @type {Response | undefined} */ page) => {
    isNewestBroken = page !== undefined;
    if (page) event.ports[0].postMessage("reload");
  };
  event.waitUntil(cached("index.html").then(offer));
});
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const [address] = request.url.split(/[?#]/);
  if (request.mode === "navigate" && [scope, `${scope}index.html`].includes(address)) {
    event.respondWith(gamePage(request));
  } else if (address.startsWith(`${scope}teachers/`)) {
    event.respondWith(newestPage(fetchAndKeep(request, address), address));
  } else if (address.startsWith(`${scope}${BUILD}/`)) {
    event.respondWith(cached(request).then((response) => response ?? fetch(request)));
  }
});
