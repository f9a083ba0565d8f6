// The address bar and the Back button. Each open page of the menu is one entry of the history.

import { linkTo, wakeProgram } from "./page.js";

/** What the program shows, and the history state that goes with it. */
let shown = { search: location.search, pages: 0, state: history.state };
/** The history is going back because the program closed a page. */
let isCatchingUp = false;
let backs = 0;

/** @returns {number} */
function pagesInHistory() {
  return history.state?.pages ?? 0;
}

function followProgram() {
  if (isCatchingUp) return;
  const surplus = pagesInHistory() - shown.pages;
  if (surplus > 0) {
    isCatchingUp = true;
    history.go(-surplus);
    return;
  }
  const link = linkTo(shown.search);
  try {
    history.replaceState({ ...shown.state, pages: pagesInHistory() }, "", link);
    for (let pages = pagesInHistory() + 1; pages <= shown.pages; pages++) {
      history.pushState({ ...shown.state, pages }, "", link);
    }
  } catch {
    // Safari refuses when the address changes too often.
  }
}

addEventListener("popstate", () => {
  if (!isCatchingUp && pagesInHistory() < shown.pages) {
    backs += shown.pages - pagesInHistory();
    shown.pages = pagesInHistory();
    wakeProgram();
  }
  isCatchingUp = false;
  followProgram();
});

/**
 * An embedded game shares the history of the page around it, and adds nothing to it.
 * @param {string} search
 * @param {number} openPages
 */
export function showAddress(search, openPages) {
  shown = { search, pages: self === top ? openPages : 0, state: { ...shown.state, ...history.state } };
  followProgram();
}

/** How many pages the Back button has closed since the last call. */
export function takeBacks() {
  const taken = backs;
  backs = 0;
  return taken;
}
