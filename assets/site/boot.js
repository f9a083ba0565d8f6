// The page itself carries this script, so it can speak before any other file has arrived, or when none does.

/* oxlint-disable no-unused-vars -- The page and the modules call these functions. */

const BUILD = "@BUILD@";
/** A download that brings nothing for this long has stalled. */
const STALLED_MS = 15_000;

/** @type {ReturnType<typeof setTimeout> | undefined} */
let watchdog;

/** @param {string} id */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @returns {Record<string, Record<string, string>>} */
function allSentences() {
  return JSON.parse(byId("sentences").textContent);
}

/**
 * A sentence of page.ftl, in the page's language, which the program sets once it runs.
 * @param {string} key
 */
function sayInWords(key) {
  return allSentences()[document.documentElement.lang][key];
}

/** @param {boolean} isOneFile The page has the program in it. */
function begin(isOneFile) {
  // A page with no origin, in a folder or a sandbox, may not fetch its other files.
  if (!isOneFile && (origin === "null" || location.protocol === "file:")) {
    location.replace(`nimatron.html${location.search}`);
  }
  const options = new URLSearchParams(location.search.toLowerCase().replaceAll("&amp;", "&"));
  const asked = [options.get("language") ?? options.get("lang") ?? "", ...navigator.languages];
  const root = document.documentElement;
  root.lang = asked.map((tag) => tag.trim().slice(0, 2).toLowerCase()).find((tag) => tag in allSentences()) ?? "en";
  root.classList.toggle("embedded", self !== top);
  // An exhibit that was zoomed while it loaded could not be zoomed back.
  root.classList.toggle("exhibit", options.get("mode")?.trim() === "kiosk");
  addEventListener("gesturestart", (event) => root.classList.contains("exhibit") && event.preventDefault());
  noteProgress(0);
}

/** @param {number} share How much of the program has arrived. */
function noteProgress(share) {
  const percent = Math.min(100, Math.floor(share * 100));
  byId("lit").style.width = `${percent}%`;
  byId("lamps").setAttribute("aria-valuenow", String(percent));
  showStatus("page-loading", false);
  stopWatching();
  // The download goes on behind the message, and may still arrive.
  watchdog = setTimeout(() => {
    showStatus("page-stalled", true);
    returnToKeptBuild();
  }, STALLED_MS);
}

function stopWatching() {
  clearTimeout(watchdog);
}

/**
 * @param {string} key
 * @param {boolean} offersAgain
 */
function showStatus(key, offersAgain) {
  // A screen reader would say the same words again.
  if (byId("status").dataset.key === key) return;
  byId("status").dataset.key = key;
  byId("status").textContent = sayInWords(key);
  byId("again").textContent = sayInWords("page-again");
  byId("again").hidden = !offersAgain;
}

/**
 * @param {string} key
 * @param {string} detail
 */
function failInWords(key, detail) {
  stopWatching();
  showStatus(key, true);
  byId("detail").textContent = detail;
  byId("lamps").hidden = true;
  byId("curtain").hidden = false;
  byId("game").inert = true;
}

/** @param {string} detail */
function failToDownload(detail) {
  failInWords("page-no-download", detail);
  returnToKeptBuild();
}

/** The service worker answers only if it keeps another build, which it then gives to the next load. */
function returnToKeptBuild() {
  const { port1, port2 } = new MessageChannel();
  port1.addEventListener("message", () => location.reload());
  port1.start();
  if (origin !== "null") navigator.serviceWorker?.controller?.postMessage({ failed: BUILD }, [port2]);
}
