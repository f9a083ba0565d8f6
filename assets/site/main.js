// Fetches the program behind the progress bar, starts it, and says in words what goes wrong.

import start from "./nimatron.js";
import { element, fail } from "./page.js";

/** A graphics context that is lost again this soon after a reload is not coming back. */
const SHORTEST_LIFE_MS = 10_000;

const canvas = element("nimatron");

function hasWebGl2() {
  return document.createElement("canvas").getContext("webgl2") !== null;
}

/** @param {number} share */
function showProgress(share) {
  const percent = Math.min(100, Math.floor(share * 100));
  element("lit").style.width = `${percent}%`;
  element("lamps").ariaValueNow = String(percent);
}

/** The program is stored compressed, since a plain file server would not compress it. */
async function download() {
  const total = Number(document.querySelector("[data-bytes]")?.getAttribute("data-bytes"));
  const response = await fetch(new URL("program.bin", import.meta.url));
  if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
  let received = 0;
  const counter = new TransformStream({
    transform(chunk, onward) {
      received += chunk.length;
      showProgress(received / total);
      onward.enqueue(chunk);
    },
  });
  const program = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compileStreaming(new Response(program, { headers: { "Content-Type": "application/wasm" } }));
}

/** Every move is saved already, so a reload is the way back. A hidden tab waits until it is seen. */
function recoverGraphics() {
  if (document.hidden) {
    document.addEventListener("visibilitychange", recoverGraphics, { once: true });
  } else if (history.state?.lostGraphics && performance.now() < SHORTEST_LIFE_MS) {
    fail("page-graphics-lost", "");
  } else {
    history.replaceState({ lostGraphics: true }, "");
    location.reload();
  }
}

/** @param {KeyboardEvent} event */
function isBrowsersKey(event) {
  if (["Control", "Meta", "Alt", "Shift"].includes(event.key)) return false;
  if (event.ctrlKey || event.metaKey) return !/^[yz]$/i.test(event.key);
  if (event.altKey) return event.key !== "Enter";
  return /^(F\d+|Browser.*|Audio.*|Media.*)$/.test(event.key) || (event.key === "Tab" && event.shiftKey);
}

/** Each key goes to the browser or to the game, and never to both. */
function shareInput() {
  /** @param {KeyboardEvent} event */
  const share = (event) => {
    if (event.target !== canvas) return;
    if (isBrowsersKey(event)) event.stopPropagation();
    else event.preventDefault();
  };
  addEventListener("keydown", share, { capture: true });
  canvas.addEventListener("pointerdown", () => canvas.focus({ preventScroll: true }));
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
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

async function keepForOffline() {
  try {
    await navigator.serviceWorker.register("service-worker.js");
  } catch {
    // Plain HTTP and blocked storage allow no service worker, and the game needs none.
  }
}

async function main() {
  if (typeof DecompressionStream === "undefined") return fail("page-too-old", "");
  if (!hasWebGl2()) return fail("page-no-webgl", "");
  let program;
  try {
    program = await download();
  } catch (error) {
    return fail(error instanceof WebAssembly.CompileError ? "page-too-old" : "page-no-download", String(error));
  }
  element("status").textContent = sayInWords("page-starting");
  element("keys").textContent = sayInWords("page-keys");
  canvas.addEventListener("webglcontextlost", recoverGraphics);
  addEventListener("nimatron", keepForOffline, { once: true });
  shareInput();
  await distrustEmulatedPixels();
  await start({ module_or_path: program });
}

main().catch((error) => fail("page-crashed", String(error)));
