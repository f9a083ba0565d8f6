// Shares keys and pointers among the browser, the mirror's elements and the canvas. Each goes to one only.

import { followProgram, hasProgramsFocus, request } from "./mirror.js";
import { element } from "./page.js";

const MODIFIERS = ["Control", "Meta", "Alt", "Shift"];
/** @type {Record<string, "increment" | "decrement" | undefined>} */
const NUDGES = { ArrowRight: "increment", ArrowUp: "increment", ArrowLeft: "decrement", ArrowDown: "decrement" };
/** The click that ends a press comes within this time. */
const CLICK_MS = 500;

const [game, canvas, mirror] = ["game", "nimatron", "mirror"].map(element);
let lastRelease = -Infinity;
/** @type {KeyboardEvent | undefined} */
let passedKey;

/** @param {KeyboardEvent} event */
function isBrowsersKey(event) {
  if (MODIFIERS.includes(event.key)) return false;
  if (event.ctrlKey || event.metaKey) return !/^[yz]$/i.test(event.key);
  if (event.altKey) return event.key !== "Enter";
  return /^(Tab|F\d+|Browser.*|Audio.*|Media.*)$/.test(event.key);
}

/**
 * What a key asks of a control that only the browser has focused.
 * @param {KeyboardEvent} event
 */
function requestOf({ target, key, altKey }) {
  if (hasProgramsFocus(target) || altKey) return undefined;
  if (target instanceof HTMLButtonElement) return key === "Enter" || key === " " ? "click" : undefined;
  return NUDGES[key];
}

/** @param {KeyboardEvent} event */
function keyDown(event) {
  if (event === passedKey) return;
  if (isBrowsersKey(event)) return event.stopPropagation();
  event.preventDefault();
  const asked = requestOf(event);
  if (asked) return request(asked, event.target);
  if (!MODIFIERS.includes(event.key)) followProgram();
  passKey(event);
}

/** @param {KeyboardEvent} event */
function passKey(event) {
  if (event.target === canvas) return;
  passedKey = new KeyboardEvent(event.type, event);
  canvas.dispatchEvent(passedKey);
}

/**
 * The program takes the canvas's focus for its window's. It is told of the whole game's instead,
 * or it would let go of held keys at each step of the focus.
 * @param {FocusEvent} event
 */
function passFocus(event) {
  if (!event.isTrusted) return;
  const isWithin = event.relatedTarget instanceof Node && game.contains(event.relatedTarget);
  if (isWithin) event.stopPropagation();
  else if (event.target !== canvas) canvas.dispatchEvent(new FocusEvent(event.type));
}

/** @param {PointerEvent} event */
function passPointer(event) {
  const { type, pointerId, pointerType, clientX, clientY, button, buttons, pressure } = event;
  const copy = new PointerEvent(type, { pointerId, pointerType, clientX, clientY, button, buttons, pressure });
  // The program reads a movement from this list, where a browser has one.
  if ("getCoalescedEvents" in copy) copy.getCoalescedEvents = () => [copy];
  canvas.dispatchEvent(copy);
}

/**
 * The canvas takes over a real press, and so gets the drag and the release too. A screen reader's
 * press has no pointer to take over, and counts as the click that follows it.
 * @param {PointerEvent} event
 */
function pressMirror(event) {
  try {
    canvas.setPointerCapture(event.pointerId);
  } catch {
    return;
  }
  if (canvas.hasPointerCapture(event.pointerId)) passPointer(event);
}

function takeKeyboard() {
  if (!game.contains(document.activeElement) || !document.hasFocus()) canvas.focus({ preventScroll: true });
  followProgram();
}

export function shareInput() {
  const capture = { capture: true };
  game.addEventListener("keydown", keyDown, capture);
  game.addEventListener("keyup", passKey, capture);
  game.addEventListener("focus", passFocus, capture);
  game.addEventListener("blur", passFocus, capture);
  game.addEventListener("contextmenu", (event) => event.preventDefault());
  // A press gives the keyboard to the game, and never to the element that happens to lie under it.
  game.addEventListener("mousedown", (event) => event.preventDefault());
  canvas.addEventListener("pointerdown", takeKeyboard);
  canvas.addEventListener("pointerup", (event) => (lastRelease = event.timeStamp));
  mirror.addEventListener("pointerdown", pressMirror);
  mirror.addEventListener("pointermove", passPointer);
  mirror.addEventListener("pointerout", (event) => event.relatedTarget ?? passPointer(event));
  mirror.addEventListener("click", (event) => {
    if (event.detail === 0 || event.timeStamp - lastRelease > CLICK_MS) request("click", event.target);
  });
}
