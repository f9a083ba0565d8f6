// What the program tells the page, and what it asks about it. src/gui/platform/browser/page.rs
// declares the functions that it calls.

/** How many lines a screen reader can look back over. */
const SPOKEN_LINES = 40;

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
/** @type {string[]} */
const notices = [];
let wake = () => {};
let hasFailed = false;
let hasMoved = false;
let hasAskedToPersist = false;

export const element = byId;

/**
 * Covers the game with a message. The first failure is the cause, so it stays.
 * @param {string} key
 * @param {string} detail
 */
export function fail(key, detail) {
  if (!hasFailed) failInWords(key, detail);
  hasFailed = true;
}

/** @param {() => void} runFrame */
export function connect(runFrame) {
  wake = runFrame;
  reducedMotion.addEventListener("change", wakeProgram);
  document.addEventListener("fullscreenchange", wakeProgram);
  addEventListener("gamepadconnected", wakeProgram);
}

/** Runs a frame, if the program is dozing. */
export function wakeProgram() {
  // The program cannot be called while it is itself calling the page.
  queueMicrotask(wake);
}

/**
 * Has the program show a notice.
 * @param {string} words
 */
export function notify(words) {
  notices.push(words);
  wakeProgram();
}

export function takeNotice() {
  return notices.shift();
}

/** @param {string} json */
export function sendEvent(json) {
  const detail = JSON.parse(json);
  if (detail.event === "ready" && !hasFailed) raiseCurtain();
  if (isProgress(detail)) askToPersist();
  // A listener runs once the frame is over, so it cannot interrupt the program.
  queueMicrotask(() => dispatchEvent(new CustomEvent("nimatron", { detail })));
  if (self !== top) parent.postMessage({ source: "nimatron", ...detail }, "*");
}

function raiseCurtain() {
  element("curtain").hidden = true;
  element("game").inert = false;
  history.replaceState({ ...history.state, started: true }, "");
  // An embedded game must not take the keyboard from the page around it.
  if (self === top) queueMicrotask(() => element("nimatron").focus());
}

/** @param {{event: string, side?: string}} detail */
function isProgress({ event, side }) {
  hasMoved ||= event === "move" && side === "player";
  return event === "solved" || event === "handin" || (event === "end" && hasMoved);
}

/**
 * A browser may delete what a site has stored, unless asked not to. Firefox puts the question to
 * the user, so it waits until there is progress to keep.
 */
export function askToPersist() {
  if (hasAskedToPersist || document.documentElement.classList.contains("exhibit")) return;
  hasAskedToPersist = true;
  // A refusal leaves things as they were.
  navigator.storage?.persist?.().catch(() => {});
}

/** @param {string} words */
export function speak(words) {
  const log = element("spoken");
  log.append(Object.assign(document.createElement("p"), { textContent: words }));
  if (log.childElementCount > SPOKEN_LINES) log.firstElementChild?.remove();
}

/** @param {string} tag */
export function setLanguage(tag) {
  document.documentElement.lang = tag;
  element("keys").textContent = sayInWords("page-keys");
}

export function prefersReducedMotion() {
  return reducedMotion.matches;
}

export function query() {
  return location.search;
}

/** A reload after a failed download is still the link's first visit. */
export function isReturning() {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  return visit?.type !== "navigate" && history.state?.started === true;
}

/** @param {string} search */
export function linkTo(search) {
  return Object.assign(new URL(location.href), { search, hash: "" }).href;
}

/** Where others can open this site. A file in a folder has no such address. */
export function siteAddress() {
  return location.protocol.startsWith("http") ? linkTo("").replace(/index\.html$/, "") : undefined;
}
