// Keeps a real element over each thing that the canvas draws, for screen readers, switches, voice
// control and the Tab key. src/gui/platform/browser/mirror.rs sends them, and takes their requests.

import { element, wakeProgram } from "./page.js";

/**
 * @typedef {object} Part
 * @property {string} id
 * @property {"button" | "slider" | "heading" | "img" | "text"} role
 * @property {string} name
 * @property {number[]} place Left, top, width and height, in percent of the screen.
 * @property {boolean} disabled
 * @property {boolean | null} pressed
 * @property {number | null} percent A slider's value.
 */

const TAGS = { button: "button", slider: "div", heading: "h2", img: "div", text: "p" };

const canvas = element("nimatron");
const mirror = element("mirror");
/** @type {Map<string, HTMLElement>} */
let shown = new Map();
/** @type {string[]} */
const requests = [];
/**
 * The element of the control that has the program's own focus.
 * @type {HTMLElement | undefined}
 */
let programsFocus;
/** The user has moved the browser's focus, and has not pressed anything since. */
let isRoaming = false;
let isFollowing = false;

/**
 * @param {HTMLElement} target
 * @param {Part} part
 */
function describe(target, { id, role, name, place, disabled, pressed, percent }) {
  const hasOwnTag = TAGS[role] !== "div";
  const attributes = {
    "data-id": id,
    role: hasOwnTag ? null : role,
    "aria-label": hasOwnTag ? null : name,
    // A control that is disabled outright would drop the focus as it is pressed.
    "aria-disabled": disabled || null,
    "aria-pressed": pressed,
    "aria-valuenow": percent,
    tabindex: role === "button" || role === "slider" ? -Number(disabled) : null,
  };
  for (const [attribute, value] of Object.entries(attributes)) {
    if (value === null) target.removeAttribute(attribute);
    else if (target.getAttribute(attribute) !== String(value)) target.setAttribute(attribute, String(value));
  }
  if (hasOwnTag && target.textContent !== name) target.textContent = name;
  const [left, top, width, height] = place.map((share) => `${share}%`);
  Object.assign(target.style, { left, top, width, height });
}

/** @param {string} json The parts in reading order, and the one that has the program's focus. */
export function showMirror(json) {
  /** @type {{parts: Part[], focus: string | null}} */
  const { parts, focus } = JSON.parse(json);
  const active = document.activeElement;
  const before = shown;
  shown = new Map();
  for (const part of parts) {
    const kept = before.get(part.id);
    const target = kept?.localName === TAGS[part.role] ? kept : document.createElement(TAGS[part.role]);
    describe(target, part);
    shown.set(part.id, target);
  }
  for (const [id, target] of before) if (shown.get(id) !== target) target.remove();
  // What stays is not moved, since a screen reader would lose its place.
  for (const [index, target] of [...shown.values()].entries()) {
    if (mirror.children[index] !== target) mirror.insertBefore(target, mirror.children[index] ?? null);
  }

  const previous = programsFocus;
  programsFocus = shown.get(focus ?? "");
  const isLost = active !== document.activeElement;
  const hasMoved = programsFocus !== previous && !isRoaming && (programsFocus || active === previous);
  if (isLost || (hasMoved && element("game").contains(active))) followProgram();
}

/** Puts the browser's focus where the program's is, or else on the canvas. */
export function followProgram() {
  isRoaming = false;
  // A frame's focus is only taken by a press. Its elements can lose theirs while the user is elsewhere.
  if (self !== top && !document.hasFocus()) return;
  isFollowing = true;
  (programsFocus ?? canvas).focus({ preventScroll: true });
  isFollowing = false;
}

/** @param {EventTarget | null} target */
export function hasProgramsFocus(target) {
  return target === canvas || target === programsFocus;
}

/**
 * @param {"click" | "focus" | "increment" | "decrement"} action
 * @param {EventTarget | null} target
 */
export function request(action, target) {
  const id = target instanceof HTMLElement ? target.dataset.id : undefined;
  if (!id) return;
  isRoaming = action !== "click";
  // Of several steps of the focus within one frame, only the last counts.
  if (action === "focus" && requests.at(-1)?.startsWith("focus ")) requests.pop();
  requests.push(`${action} ${id}`);
  wakeProgram();
}

export function takeRequest() {
  return requests.shift();
}

mirror.addEventListener("focusin", ({ target }) => isFollowing || request("focus", target));
