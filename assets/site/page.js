// What the program asks of the page. src/gui/platform/browser/page.rs declares these functions.

/** How many lines a screen reader can look back over. */
const SPOKEN_LINES = 40;
/** These stay in the address bar from one screen to the next, if they were there. */
const LASTING_OPTIONS = ["language", "pace", "mute", "seed"];

let hasFailed = false;
/** @type {{name: string, bytes: Uint8Array}[]} */
const openedFiles = [];
let mostFileBytes = 0;
let wake = () => {};

/** @param {string} id */
export function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Covers the game with a message. The first failure is the cause, so it stays.
 * @param {string} key
 * @param {string} detail
 */
export function fail(key, detail) {
  if (!hasFailed) failInWords(key, detail);
  hasFailed = true;
}

/**
 * @param {() => void} wakeProgram Runs a frame, if the program is dozing.
 * @param {number} fileLimit
 */
export function connect(wakeProgram, fileLimit) {
  [wake, mostFileBytes] = [wakeProgram, fileLimit];
  reducedMotion.addEventListener("change", () => wake());
  document.addEventListener("fullscreenchange", () => wake());
  addEventListener("gamepadconnected", () => wake());
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    open(event.dataTransfer?.files[0]);
  });
}

export function viewportSize() {
  const { clientWidth, clientHeight } = element("nimatron");
  return Uint32Array.of(clientWidth, clientHeight);
}

/**
 * @param {boolean} isExhibit
 * @param {boolean} showsCursor
 */
export function setExhibit(isExhibit, showsCursor) {
  element("nimatron").classList.toggle("exhibit", isExhibit);
  element("nimatron").classList.toggle("no-cursor", !showsCursor);
}

/** @param {string} json */
export function sendEvent(json) {
  const detail = JSON.parse(json);
  if (detail.event === "ready" && !hasFailed) {
    element("curtain").hidden = true;
    // An embedded game must not take the keyboard from the page around it.
    if (self === top) element("nimatron").focus();
  }
  // A listener runs once the frame is over, so it cannot interrupt the program.
  queueMicrotask(() => dispatchEvent(new CustomEvent("nimatron", { detail })));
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
}

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export function prefersReducedMotion() {
  return reducedMotion.matches;
}

export function query() {
  return location.search;
}

export function isReturning() {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  return visit !== undefined && visit.type !== "navigate";
}

/** @param {string} search */
function linkTo(search) {
  return Object.assign(new URL(location.href), { search, hash: "" }).href;
}

/**
 * A bookmark made in a game must lead to the saved game, so the address bar is never given a board.
 * @param {string} onScreen
 */
export function showAddress(onScreen) {
  const [wanted, shown] = [new URLSearchParams(onScreen), new URLSearchParams(location.search)];
  const hasLeftGame = wanted.has("mode");
  const next = new URLSearchParams(hasLeftGame ? wanted : shown.has("mode") ? "" : shown);
  for (const name of LASTING_OPTIONS) {
    if (shown.has(name)) next.set(name, wanted.get(name) ?? shown.get(name) ?? "");
    else next.delete(name);
  }
  try {
    history.replaceState(history.state, "", linkTo(String(next).replaceAll("%2C", ",")));
  } catch {
    // Safari refuses when the address changes too often.
  }
}

/**
 * Where the clipboard is out of reach, as on plain HTTP, the link is offered to be copied by hand.
 * @param {string} search
 * @param {string} invitation
 * @param {string} confirmation
 */
export async function copyLink(search, invitation, confirmation) {
  try {
    await navigator.clipboard.writeText(linkTo(search));
    notices.push(confirmation);
    wake();
  } catch {
    setTimeout(() => prompt(invitation, linkTo(search)));
  }
}

/** @type {string[]} */
const notices = [];

export function takeNotice() {
  return notices.shift();
}

export function fillsScreen() {
  return Boolean(document.fullscreenElement);
}

/** @param {boolean} wanted */
export function fillScreen(wanted) {
  if (!document.fullscreenEnabled || wanted === fillsScreen()) return;
  // A refusal shows in `fillsScreen`.
  (wanted ? document.documentElement.requestFullscreen() : document.exitFullscreen()).catch(() => {});
}

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function pickFile() {
  const input = Object.assign(document.createElement("input"), { type: "file" });
  input.addEventListener("change", () => open(input.files?.[0]));
  input.click();
}

/**
 * One byte past the limit is enough for the program to refuse a file.
 * @param {File | undefined} file
 */
async function open(file) {
  if (!file) return;
  const content = file.slice(0, mostFileBytes + 1).arrayBuffer();
  // What cannot be read, such as a folder, arrives as an empty file.
  openedFiles.push({ name: file.name, bytes: new Uint8Array(await content.catch(() => new ArrayBuffer(0))) });
  wake();
}

export function takeFile() {
  return openedFiles.shift();
}
