// The game in a frame of another page.

import assert from "node:assert/strict";
import { test } from "node:test";

import { embed, visit } from "./harness.js";

test("it leaves the keyboard to its host until clicked, and posts its events there", async (t) => {
  const { tab, game } = await embed(t, "?mode=lab&task=1", "");
  await tab.press("7");
  assert.equal(await tab.page.inputValue("#before"), "7");
  await game.locator("#game").click({ position: { x: 4, y: 4 } });
  await tab.press("1");
  assert.equal((await tab.next({ event: "solved" })).task, 1);
  assert.equal(await tab.page.inputValue("#before"), "7");
});

test("a host of the same origin can listen to the game's own window", async (t) => {
  const { tab, site } = await visit(t);
  site.locate = (path) => path.replace("host.html", "index.html");
  const host = `<!doctype html><link rel="icon" href="data:,"><p id="again" hidden></p>
    <iframe id="game" src="./?board=2,5"></iframe>
    <script>
      game.addEventListener("load", () =>
        game.contentWindow.addEventListener("nimatron", ({ detail }) => heard.push(detail)));
    </script>`;
  site.alter = (path, body) => (path === "host.html" ? host : body);
  await tab.open("host.html");
  assert.deepEqual((await tab.playersTurn()).board, [2, 5]);
  tab.assertClean();
});

test("Tab goes through the game and out, and a wheel or a finger scrolls the page around it", async (t) => {
  const { tab, game } = await embed(t, "?board=1,3,4,7", "", { hasTouch: true });
  await game.getByRole("button", { name: "End turn" }).waitFor();
  await tab.page.focus("#before");
  const controls = await game.getByRole("button", { disabled: false }).count();
  // The canvas is a stop too.
  await tab.press(...Array(controls + 2).fill("Tab"));
  await tab.page.waitForFunction(() => document.activeElement?.id === "after");

  await tab.page.mouse.move(400, 200);
  await tab.page.mouse.wheel(0, 20);
  await tab.page.waitForFunction(() => scrollY === 20);
  const session = await tab.page.context().newCDPSession(tab.page);
  for (const y of [200, 170, 140, 110]) {
    await session.send("Input.dispatchTouchEvent", { type: y === 200 ? "touchStart" : "touchMove", touchPoints: [{ x: 400, y }] });
    await tab.settle();
  }
  await tab.page.waitForFunction(() => scrollY > 50);
});

test("in a sandbox with no origin it plays, and says what the sandbox blocks", async (t) => {
  const { tab, game } = await embed(t, "?board=2,3,5&first=machine&pace=instant&seed=3", 'sandbox="allow-scripts"');
  await tab.playersTurn();
  const choose = (/** @type {RegExp} */ name) => game.getByRole("button", { name }).press("Enter");
  const hears = (/** @type {RegExp} */ words) => game.getByRole("log").getByText(words).waitFor({ state: "attached" });

  await choose(/^Menu/);
  await choose(/^Copy link/);
  await game.getByRole("dialog", { name: /did not let Nimatron copy/ }).waitFor();
  assert.match(await game.getByRole("textbox").inputValue(), /board=2,3,5/);
  await tab.shoot("copy-by-hand");
  await game.getByRole("dialog").getByRole("button", { name: "Close" }).click();

  await choose(/^Menu/);
  await choose(/^More/);
  await choose(/^Export/);
  await hears(/If no download appears/);
  await tab.press("Alt+Enter");
  await hears(/does not allow full screen/);
  assert.doesNotMatch(await game.getByRole("log").innerText(), /in your downloads/);
});
