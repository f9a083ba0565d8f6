import assert from "node:assert/strict";
import { test } from "node:test";

import { visit } from "./harness.js";

test("a bad value gets a message and the default, and stays text", async (t) => {
  const { tab } = await visit(t);
  await tab.open(`?board=2,4,6&pace=${encodeURIComponent("<img src=x>")}&utm_source=mail`);
  assert.deepEqual((await tab.playersTurn()).board, [2, 4, 6]);
  await tab.hears(/pace.*<img src=x>.*normal/);
  assert.doesNotMatch(await tab.spoken(), /utm_source/);
  assert.equal(await tab.page.locator("img").count(), 0);
  await tab.shoot("bad-address");
  tab.assertClean();
});

test("the address opens a chapter in its language", async (t) => {
  const { tab } = await visit(t);
  await tab.open("?mode=demo&chapter=3&language=es");
  await tab.hears(/^Fila 1/);
  assert.match(tab.page.url(), /\?mode=demo&chapter=3\b/);
  assert.equal(await tab.page.getAttribute("html", "lang"), "es");
  await tab.shoot("chapter");
  tab.assertClean();
});

test("the kiosk opens on its attract loop", async (t) => {
  const { tab } = await visit(t);
  await tab.open("?mode=kiosk");
  await tab.next({ event: "attract" });
  await tab.shoot("kiosk");
  tab.assertClean();
});

test("language and reduced motion follow the browser", async (t) => {
  const { tab } = await visit(t, { locale: "de-AT", reducedMotion: "reduce" });
  await tab.open("?board=1,3,4,7");
  await tab.hears(/Reihe 4/);
  // With motion the cube turns, and no two pictures are alike.
  let [before, after] = [/** @type {Buffer} */ (Buffer.alloc(0)), await tab.page.screenshot()];
  for (let tries = 0; tries < 5 && !before.equals(after); tries++) {
    await tab.page.waitForTimeout(500);
    [before, after] = [after, await tab.page.screenshot()];
  }
  assert.ok(before.equals(after));
});

test("a lab task is solved, and is still solved and on screen after a reload", async (t) => {
  const { tab } = await visit(t);
  await tab.open("?mode=lab&task=1");
  await tab.press("1");
  assert.equal((await tab.next({ event: "solved" })).task, 1);
  await tab.shoot("lab");
  await tab.reload();
  await tab.hears(/Task 1\b/i);
  assert.deepEqual(JSON.parse(await tab.page.evaluate(() => localStorage["nimatron/lab.json"])).solved, [1]);
  tab.assertClean();
});

test("the address opens a track, and a table of the fair", async (t) => {
  const { tab } = await visit(t);
  await tab.open("?mode=lab&lamps=2&tiles=h1,cx12");
  await tab.hears(/./);
  assert.match(tab.page.url(), /\?mode=lab&lamps=2&tiles=h1,cx12$/);
  await tab.open("?table=2");
  await tab.playersTurn();
  assert.equal(JSON.parse(await tab.page.evaluate(() => localStorage["nimatron/game.json"])).table, 2);
  tab.assertClean();
});

test("a bare link opens the front door, and Play starts the first table", async (t) => {
  const { tab } = await visit(t);
  await tab.open("");
  await tab.hears(/1940/);
  await tab.shoot("door");
  await tab.button(/^Play/).click();
  await tab.button("End turn").waitFor();
  await tab.page.waitForURL(/\?table=1$/);
  tab.assertClean();
});
