import assert from "node:assert/strict";
import { test } from "node:test";

import { PHONE, SMALL, visit } from "./harness.js";

/**
 * @param {import("./harness.js").Tab} tab
 * @param {string} search
 */
function addressBecomes(tab, search) {
  return tab.page.waitForFunction((wanted) => location.search === wanted, search, { polling: 50 });
}

test("Back closes one page at a time, and only then leaves the site", async (t) => {
  const { tab } = await visit(t, SMALL);
  await tab.open("?table=2");
  await tab.choose(/^Menu/);
  await tab.choose(/^Settings/);
  await tab.button(/Instant/).waitFor();
  await tab.page.goBack();
  await tab.button(/^Settings/).waitFor();
  await tab.page.goBack();
  await tab.button(/^Hint/).waitFor();

  // A page that the game closes itself leaves no step behind.
  await tab.choose(/^Menu/);
  await tab.choose(/^Continue/);
  await tab.page.waitForFunction(() => history.state.pages === 0, undefined, { polling: 50 });
  tab.assertClean();
  await tab.page.goBack();
  assert.equal(tab.page.url(), "about:blank");
});

test("the address follows the screen, and a link's pace gives way to the player's", async (t) => {
  const { tab } = await visit(t, SMALL);
  await tab.open("?table=2&pace=slow&utm_source=mail");
  await addressBecomes(tab, "?table=2&pace=slow");
  await tab.choose(/^Menu/);
  await tab.choose(/^Settings/);
  await tab.choose(/Instant/);
  await addressBecomes(tab, "?table=2");
  await tab.reload();
  await tab.choose(/^Menu/);
  await tab.choose(/^Settings/);
  await tab.page.getByRole("button", { name: /Instant/, pressed: true }).waitFor();
  tab.assertClean();
});

test("an exhibit names its link's mistake, in the link's language", async (t) => {
  const { tab } = await visit(t, PHONE);
  await tab.open("?mode=kiosk&amp;level=hrad&amp;lang=fr");
  await tab.hears(/level=hrad \(choisissez parmi/);
  await tab.shoot("kiosk-mistake");
});
