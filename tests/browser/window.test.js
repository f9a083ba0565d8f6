import assert from "node:assert/strict";
import { test } from "node:test";

import { SMALL, Tab, launchWithTabs, serve, visit } from "./harness.js";

test("a hidden tab runs no frames, and the machine's turn goes on when it is seen again", async (t) => {
  const [site, { context, close }] = await Promise.all([serve(), launchWithTabs()]);
  t.after(close);
  t.after(site.stop);
  const tab = await Tab.in(context, site.url);
  // The program asks for the gamepads once in every frame.
  await tab.page.addInitScript(() => {
    globalThis.frameCount = 0;
    navigator.getGamepads = () => (frameCount++, []);
  });
  await tab.open("?board=1,3,4,7&pace=slow&seed=1");
  await tab.press("4", "Enter");
  await tab.next({ event: "turn", side: "machine" });
  await tab.hide();
  const frames = () => tab.page.evaluate(() => frameCount);
  await tab.page.waitForTimeout(1000);
  const before = await frames();
  await tab.page.waitForTimeout(3000);
  assert.ok(before > 0);
  assert.equal(await frames(), before);

  await tab.page.bringToFront();
  await tab.press("Space");
  await tab.next({ event: "move", side: "machine" });
  tab.assertClean();
});

test("embedded, it leaves the keyboard to its host until clicked, and tells the host its events", async (t) => {
  const { tab, site } = await visit(t);
  const host = `<!doctype html><link rel="icon" href="data:,"><input autofocus><p id="again" hidden></p><br>
    <iframe id="game" src="./?mode=lab&task=1" width="640" height="360" allow="fullscreen; clipboard-write; gamepad"></iframe>
    <script>
      game.addEventListener("load", () =>
        game.contentWindow.addEventListener("nimatron", ({ detail }) => heard.push(detail)));
    </script>`;
  site.locate = (path) => path.replace("host.html", "index.html");
  site.alter = (path, body) => (path === "host.html" ? host : body);
  await tab.open("host.html");
  await tab.press("7");
  assert.equal(await tab.page.inputValue("input"), "7");
  await tab.page.frameLocator("#game").locator("canvas").click({ position: { x: 100, y: 20 } });
  await tab.press("1");
  assert.equal((await tab.next({ event: "solved" })).task, 1);
  assert.equal(await tab.page.inputValue("input"), "7");
  assert.equal(tab.page.url(), `${site.url}host.html`);
  tab.assertClean();
});

test("full screen comes and goes with Alt+Enter", async (t) => {
  const { tab } = await visit(t, SMALL);
  await tab.open("?board=1,3,4,7");
  for (const wanted of [true, false]) {
    await tab.press("Alt+Enter");
    await tab.page.waitForFunction((fills) => Boolean(document.fullscreenElement) === fills, wanted);
    await tab.page.waitForTimeout(500);
  }
  tab.assertClean();
});

test("a gamepad wakes a resting game and makes a move", async (t) => {
  const { tab, context } = await visit(t, { ...SMALL, reducedMotion: "reduce" });
  await context.addInitScript(() => {
    globalThis.frameCount = 0;
    navigator.getGamepads = () => (frameCount++, globalThis.pads ?? []);
  });
  await tab.open("?board=1,3,4,7&pace=instant&seed=1");
  await tab.playersTurn();
  await tab.page.waitForTimeout(3000);
  /** @param {number} down The button of the standard layout that is held, or -1. */
  const hold = async (down) => {
    const seen = await tab.page.evaluate((held) => {
      const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: index === held, value: Number(index === held) }));
      const pad = { id: "pad", index: 0, connected: true, mapping: "standard", axes: [0, 0, 0, 0], buttons };
      const isNew = !globalThis.pads;
      globalThis.pads = [/** @type {any} */ (pad)];
      if (isNew) dispatchEvent(new Event("gamepadconnected"));
      return frameCount;
    }, down);
    await tab.page.waitForFunction((count) => frameCount > count + 3, seen);
  };
  const [south, west, down] = [0, 2, 13];
  for (const button of [-1, down, -1, south, -1, west, -1]) await hold(button);
  const { after } = await tab.next({ event: "move", side: "player" });
  assert.deepEqual(after, [1, 2, 4, 7]);
  tab.assertClean();
});
