// Fetches and unpacks the program, and keeps it for use offline.

import { element } from "./page.js";
import startUnpacker, { Unpacker } from "./unpacker.js";

/** The files' addresses. In nimatron.html each address holds its file. */
const files = /** @type {Record<"bytes" | "unpacker" | "program", string>} */ (element("files").dataset);
/** A cache hands over megabytes at once, and the unpacker's memory never shrinks. */
const SLICE_BYTES = 1 << 16;

/**
 * The program as it arrived, so that keeping it needs no second download.
 * @type {Uint8Array<ArrayBuffer>[]}
 */
const arrived = [];

/** The unpacker arrived whole, and this browser lacks something that it is built with, as the program is. */
export class TooOld extends Error {}

/** @param {string} address */
async function fetchFile(address) {
  const response = await fetch(address);
  if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
  return response;
}

/** @param {Response} response */
async function newUnpacker(response) {
  const bytes = await response.arrayBuffer();
  // Some servers answer with a page of their own for a file that they lack.
  if (new TextDecoder().decode(bytes.slice(0, 4)) !== "\0asm") throw new Error("The server sent another file.");
  await startUnpacker({ module_or_path: bytes }).catch((error) => Promise.reject(new TooOld(String(error))));
  return new Unpacker();
}

export async function downloadProgram() {
  const [unpacker, { body }] = await Promise.all([fetchFile(files.unpacker).then(newUnpacker), fetchFile(files.program)]);
  let received = 0;
  const unpacking = new TransformStream({
    transform(/** @type {Uint8Array<ArrayBuffer>} */ chunk, onward) {
      arrived.push(chunk);
      for (let start = 0; start < chunk.length; start += SLICE_BYTES) {
        onward.enqueue(unpacker.unpack(chunk.subarray(start, start + SLICE_BYTES)));
      }
      received += chunk.length;
      noteProgress(received / Number(files.bytes));
    },
    flush() {
      if (!unpacker.isWhole) throw new Error("The file was cut short.");
    },
  });
  const program = new Response(body?.pipeThrough(unpacking), { headers: { "Content-Type": "application/wasm" } });
  return WebAssembly.compileStreaming(program);
}

/** Called once the program has run, so a build that does not work never replaces one that does. */
export async function keepForOffline() {
  const program = new Response(new Blob(arrived.splice(0)));
  if (files.program.startsWith("data:")) return;
  try {
    // The service worker gives its cache the same name.
    const cache = await caches.open(`nimatron ${new URL(".", location.href)} ${BUILD}`);
    if (!(await cache.match(files.program))) await cache.put(files.program, program);
    const registration = await navigator.serviceWorker.register("service-worker.js");
    if (!registration.installing) await registration.update();
  } catch {
    // Plain HTTP and blocked storage allow no service worker, and the game needs none.
  }
}
