// What the program asks of the page. src/gui/platform/browser/page.rs declares these functions.

/** How many lines a screen reader can look back over. */
const SPOKEN_LINES = 40;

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

/** @param {KeyboardEvent} event */
function isBrowsersKey(event) {
  if (["Control", "Meta", "Alt", "Shift"].includes(event.key)) return false;
  if (event.ctrlKey || event.metaKey) return !/^[yz]$/i.test(event.key);
  if (event.altKey) return event.key !== "Enter";
  return /^(F\d+|Browser.*|Audio.*|Media.*)$/.test(event.key) || (event.key === "Tab" && event.shiftKey);
}

/** Each key goes to the browser or to the game, and never to both. */
export function shareInput() {
  const canvas = element("nimatron");
  /** @param {KeyboardEvent} event */
  const share = (event) => {
    if (event.target !== canvas) return;
    if (isBrowsersKey(event)) event.stopPropagation();
    else event.preventDefault();
  };
  addEventListener("keydown", share, { capture: true });
  canvas.addEventListener("pointerdown", () => canvas.focus({ preventScroll: true }));
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    open(event.dataTransfer?.files[0]);
  });
}

/**
 * @param {() => void} wakeProgram Runs a frame, if the program is dozing.
 * @param {number} fileLimit
 * @param {boolean} isExhibit
 */
export function connect(wakeProgram, fileLimit, isExhibit) {
  [wake, mostFileBytes] = [wakeProgram, fileLimit];
  element("nimatron").classList.toggle("exhibit", isExhibit);
  reducedMotion.addEventListener("change", () => wake());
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

export function isHidden() {
  return document.hidden;
}

/** Whether this tab has shown the game before, as opposed to following a link to it. */
export function isReturning() {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  return visit !== undefined && visit.type !== "navigate";
}

/** @param {string} query */
function linkTo(query) {
  return Object.assign(new URL(location.href), { search: query, hash: "" }).href;
}

/** @param {string} query */
export function showAddress(query) {
  try {
    history.replaceState(history.state, "", linkTo(query));
  } catch {
    // Safari refuses when the address changes too often.
  }
}

/**
 * Where the clipboard is out of reach, as on plain HTTP, the link is offered to be copied by hand.
 * @param {string} query
 * @param {string} invitation
 * @param {string} confirmation
 */
export async function copyLink(query, invitation, confirmation) {
  try {
    await navigator.clipboard.writeText(linkTo(query));
    notices.push(confirmation);
    wake();
  } catch {
    setTimeout(() => prompt(invitation, linkTo(query)));
  }
}

/** @type {string[]} */
const notices = [];

export function takeNotice() {
  return notices.shift();
}

export function canFillScreen() {
  return document.fullscreenEnabled === true;
}

export function fillsScreen() {
  return Boolean(document.fullscreenElement);
}

/** @param {boolean} wanted */
export function fillScreen(wanted) {
  if (!canFillScreen() || wanted === fillsScreen()) return;
  // A refusal shows in `fillsScreen`.
  (wanted ? document.documentElement.requestFullscreen() : document.exitFullscreen()).catch(() => {});
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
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
