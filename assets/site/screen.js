// The canvas's size, full screen, and what an exhibit asks of the screen.

import { element, notify } from "./page.js";

/** The program draws nothing larger. */
const LARGEST_SIDE = 8192;

const root = document.documentElement;
const canvas = element("nimatron");
let holdsWakeLock = false;

/** The most pixels that the graphics can draw along one side. There is none without WebGL2. */
export function graphicsLimit() {
  const graphics = document.createElement("canvas").getContext("webgl2");
  if (!graphics) return undefined;
  const limits = [graphics.MAX_TEXTURE_SIZE, graphics.MAX_RENDERBUFFER_SIZE].map((name) => graphics.getParameter(name));
  return Math.min(LARGEST_SIDE, ...limits);
}

/**
 * Keeps the canvas within the graphics' limit. A browser tells of a new size or pixel ratio before
 * the program's own observer sees it.
 * @param {number} limit
 */
export async function fitCanvas(limit) {
  const fit = () => {
    const { width, height } = element("game").getBoundingClientRect();
    const pixels = Math.max(width, height) * devicePixelRatio;
    // The size is rounded to whole pixels afterwards, perhaps upwards.
    root.style.setProperty("--stretch", String(Math.round(pixels) > limit ? pixels / (limit - 2) : 1));
  };
  const followRatio = () => {
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", followRatio, { once: true });
    fit();
  };
  addEventListener("resize", fit);
  followRatio();
  await distrustEmulatedPixels();
}

/**
 * Chromium's emulated phones report CSS pixels as device pixels, which would misplace every touch.
 * Without that figure the program multiplies by the pixel ratio, as it does on Safari.
 */
async function distrustEmulatedPixels() {
  if (!("devicePixelContentBoxSize" in ResizeObserverEntry.prototype)) return;
  /** @type {ResizeObserverEntry[]} */
  const [entry] = await new Promise((resolve) => new ResizeObserver(resolve).observe(canvas));
  if (Math.abs(entry.devicePixelContentBoxSize[0].inlineSize - entry.contentRect.width * devicePixelRatio) > 2) {
    Reflect.deleteProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");
  }
}

export function viewportSize() {
  const { width, height } = getComputedStyle(canvas);
  return Uint32Array.of(parseFloat(width), parseFloat(height));
}

export function fillsScreen() {
  return Boolean(document.fullscreenElement);
}

/** @param {boolean} wanted */
export async function fillScreen(wanted) {
  if (wanted === fillsScreen()) return;
  try {
    await (wanted ? root.requestFullscreen() : document.exitFullscreen());
  } catch {
    notify(sayInWords(self === top ? "page-no-full-screen" : "page-full-screen-blocked"));
  }
}

/**
 * @param {boolean} isExhibit
 * @param {boolean} showsCursor
 */
export function setExhibit(isExhibit, showsCursor) {
  root.classList.toggle("exhibit", isExhibit);
  root.classList.toggle("no-cursor", !showsCursor);
  stayLit();
}

/** A browser takes the lock back from a hidden page, and Safari gives it only after a press. */
async function stayLit() {
  if (holdsWakeLock || document.hidden || !root.classList.contains("exhibit")) return;
  holdsWakeLock = true;
  try {
    const lock = await navigator.wakeLock.request("screen");
    await new Promise((resolve) => lock.addEventListener("release", resolve));
  } catch {
    // The next press asks again.
  }
  holdsWakeLock = false;
}

for (const chance of ["visibilitychange", "pointerup", "keydown"]) document.addEventListener(chance, stayLit, { capture: true });
