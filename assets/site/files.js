// Files leave as downloads, and arrive from the browser's picker or by being dropped.

import { closeDialog, showDialog } from "./dialog.js";
import { element, notify, wakeProgram } from "./page.js";

/** Safari may discard an input that is not in the page. */
const picker = /** @type {HTMLInputElement} */ (element("file"));
/** @type {{name: string, bytes: Uint8Array}[]} */
const openedFiles = [];
let mostFileBytes = 0;

/** @param {number} fileLimit */
export function acceptFiles(fileLimit) {
  mostFileBytes = fileLimit;
  picker.addEventListener("change", async () => {
    closeDialog();
    await open(picker.files);
    // Otherwise the same file could not be chosen again.
    picker.value = "";
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    open(event.dataTransfer?.files);
  });
}

/**
 * A browser never tells whether a download began, and a frame may forbid it.
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @param {string} confirmation
 */
export function download(name, bytes, confirmation) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  notify(self === top && !isSandboxed() ? confirmation : sayInWords("page-download-unsure"));
}

function isSandboxed() {
  return origin === "null" && location.protocol !== "file:";
}

export function pickFile() {
  try {
    picker.showPicker();
  } catch {
    // The press is too long ago for this browser, or came from a gamepad.
    showDialog(sayInWords("page-choose-file"), "file", undefined);
  }
}

/**
 * Files that were dropped together reach the program in one frame.
 * @param {FileList | null | undefined} files
 */
async function open(files) {
  openedFiles.push(...(await Promise.all(Array.from(files ?? [], read))));
  wakeProgram();
}

/**
 * One byte past the limit is enough for the program to refuse a file.
 * @param {File} file
 */
async function read(file) {
  const content = file.slice(0, mostFileBytes + 1).arrayBuffer();
  // What cannot be read, such as a folder, arrives as an empty file.
  return { name: file.name, bytes: new Uint8Array(await content.catch(() => new ArrayBuffer(0))) };
}

export function takeFile() {
  return openedFiles.shift();
}
