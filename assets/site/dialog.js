// The page's one dialog, for what a canvas cannot do: text to type or to copy by hand, and a file to
// choose. A press in it is a gesture that every browser accepts. `prompt` is blocked in many frames.

import { element, linkTo, notify } from "./page.js";

const dialog = /** @type {HTMLDialogElement} */ (element("dialog"));
const box = /** @type {HTMLTextAreaElement} */ (element("text"));

/**
 * Resolves when the dialog closes, to whether it was confirmed.
 * @param {string} request
 * @param {"text" | "file"} field
 * @param {string | undefined} confirmKey
 * @returns {Promise<boolean>}
 */
export function showDialog(request, field, confirmKey) {
  element("request").textContent = request;
  for (const id of ["text", "file"]) element(id).hidden = id !== field;
  element("confirm").hidden = !confirmKey;
  element("confirm").textContent = confirmKey ? sayInWords(confirmKey) : "";
  element("cancel").textContent = sayInWords("page-close");
  dialog.returnValue = "";
  if (!dialog.open) dialog.showModal();
  if (field === "text") box.select();
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue !== ""), { once: true }));
}

export function closeDialog() {
  dialog.close();
}

/**
 * What was typed or pasted, unless the dialog was only closed.
 * @param {string} title
 * @param {string} value
 */
export async function askText(title, value) {
  box.value = value;
  box.readOnly = false;
  return (await showDialog(title, "text", "page-done")) ? box.value : undefined;
}

/**
 * Where the clipboard is out of reach, as on plain HTTP or in a frame, the text is offered to be copied by hand.
 * @param {string} text
 * @param {string} invitation
 * @param {string} confirmation
 */
export async function copyText(text, invitation, confirmation) {
  try {
    await navigator.clipboard.writeText(text);
    notify(confirmation);
  } catch {
    box.value = text;
    box.readOnly = true;
    await showDialog(`${sayInWords("page-no-clipboard")} ${invitation}`, "text", undefined);
  }
}

/**
 * @param {string} search
 * @param {string} invitation
 * @param {string} confirmation
 */
export function copyLink(search, invitation, confirmation) {
  copyText(linkTo(search), invitation, confirmation);
}

// A form would close the dialog by itself, but a sandbox may forbid forms.
element("confirm").addEventListener("click", () => dialog.close("confirm"));
element("cancel").addEventListener("click", closeDialog);

// Enter finishes, as in any form. A pasted text may still have many lines.
box.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  dialog.close("confirm");
});
