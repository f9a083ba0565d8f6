// Text that is typed or pasted for the program. src/gui/platform/browser/text.rs declares these functions.

import { askText } from "./dialog.js";
import { siteAddress, wakeProgram } from "./page.js";

export { copyText } from "./dialog.js";
export { siteAddress };

/** @type {string[]} */
const lines = [];
/** @type {string[]} */
const pastes = [];

/**
 * @param {string[]} waiting
 * @param {string | undefined} text
 */
function deliver(waiting, text) {
  if (text !== undefined) waiting.push(text);
  wakeProgram();
}

/**
 * @param {string} request
 * @param {string} value
 */
export async function askLine(request, value) {
  deliver(lines, await askText(request, value));
}

export function takeLine() {
  return lines.shift();
}

/**
 * A page may not read the clipboard unasked, so it offers a box to paste into.
 * @param {string} request
 */
export async function askPaste(request) {
  deliver(pastes, await askText(request, ""));
}

export function takePasted() {
  return pastes.shift();
}

/**
 * Opens a page of the site in a new tab, or in this one where a new one is blocked.
 * @param {string} path
 */
export function openPage(path) {
  const address = new URL(path, siteAddress() ?? location.href);
  if (!open(address)) location.assign(address);
}

addEventListener("paste", (event) => {
  if (!(event.target instanceof HTMLTextAreaElement)) deliver(pastes, event.clipboardData?.getData("text"));
});
