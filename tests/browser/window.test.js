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

test("a screen with more pixels than the graphics can hold is drawn with fewer", async (t) => {
  const { tab, context } = await visit(t, { viewport: { width: 1100, height: 300 }, deviceScaleFactor: 4 });
  await context.addInitScript(() => {
    const { getParameter, MAX_TEXTURE_SIZE } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.getParameter = function (name) {
      return name === MAX_TEXTURE_SIZE ? 4096 : getParameter.call(this, name);
    };
  });
  await tab.open("?board=1,3,4,7&opponent=human");
  for (const [width, row] of [[1100, 4], [1500, 3]]) {
    await tab.page.setViewportSize({ width, height: 300 });
    await tab.page.waitForFunction((shape) => {
      const canvas = document.querySelector("canvas");
      return canvas && canvas.width > 4000 && canvas.width <= 4096 && Math.abs(canvas.width / canvas.height - shape) < 0.05;
    }, width / 300);
    await tab.settle();
    await tab.button(`Row ${row}`).click();
    await tab.button("End turn").click();
    const { board, after } = await tab.next({ event: "move" });
    assert.deepEqual(after, board.with(row - 1, board[row - 1] - 1));
  }
  tab.assertClean();
});

test("the exhibit keeps the screen lit, and asks again when the lock is taken back", async (t) => {
  const { tab, context } = await visit(t, SMALL);
  await context.addInitScript(() => {
    navigator.wakeLock.request = async () => {
      const lock = new EventTarget();
      heard.push({ event: "lock" });
      addEventListener("take-back", () => lock.dispatchEvent(new Event("release")));
      return /** @type {WakeLockSentinel} */ (lock);
    };
  });
  const locks = () => tab.page.evaluate(() => heard.filter(({ event }) => event === "lock").length);
  await tab.open("?board=1,3");
  await tab.press("1");
  assert.equal(await locks(), 0);
  await tab.open("?mode=kiosk");
  await tab.next({ event: "attract" });
  await tab.settle();
  assert.equal(await locks(), 1);
  await tab.page.evaluate(() => dispatchEvent(new Event("take-back")));
  await tab.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  assert.equal(await locks(), 2);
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
