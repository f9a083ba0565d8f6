// The page before the program runs: its progress, its failures, and what it tells other programs.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";

import { SMALL, visit } from "./harness.js";

/**
 * Holds the program's download back halfway, until the function that it returns is called.
 * @param {Awaited<ReturnType<typeof visit>>["site"]} site
 */
function stallHalfway(site) {
  let goOn = () => {};
  site.send = (response, body, path) => {
    if (!path.endsWith("program.bin")) return response.end(body);
    goOn = () => response.end(body.slice(body.length / 2));
    return response.write(body.slice(0, body.length / 2));
  };
  return () => goOn();
}

/** @param {import("./harness.js").Tab} tab */
async function waitUntilHalfway(tab) {
  await tab.page.locator("#lamps:is([aria-valuenow='49'], [aria-valuenow='50'])").waitFor();
}

test("the bar follows the download, and one that stalls offers a way on but may still arrive", async (t) => {
  const { tab, site, context } = await visit(t, SMALL);
  const goOn = stallHalfway(site);
  await context.clock.install();
  await tab.page.goto(tab.url, { waitUntil: "commit" });
  await waitUntilHalfway(tab);
  await tab.shoot("loading");
  assert.match(await tab.page.getByRole("status").innerText(), /Warming up/);
  await context.clock.fastForward(16_000);
  await tab.failsWith(/stopped moving/);
  await tab.shoot("stalled");
  goOn();
  await tab.page.locator("#again").waitFor({ state: "hidden" });
  await tab.ready();
});

test("a missing or broken download is said in words, and Try again opens the link's own game", async (t) => {
  const { tab, site } = await visit(t, SMALL);
  await tab.open("?board=1,2,7&pace=instant");
  await tab.press("3", "Enter");
  await tab.next({ event: "move", side: "machine" });
  await tab.page.evaluate(async () => {
    await (await navigator.serviceWorker.ready).unregister();
    for (const name of await caches.keys()) await caches.delete(name);
  });
  await tab.page.goto("about:blank");
  /** @type {[string, (body: Buffer) => Buffer | string | undefined][]} */
  const faults = [
    ["nimatron.js", () => undefined],
    ["unpacker.bin", () => "<html>Please sign in"],
    ["program.bin", () => undefined],
    ["program.bin", (body) => body.subarray(0, 100_000)],
    ["program.bin", (body) => body.fill(7, 90_000, 90_100)],
  ];
  for (const [file, spoil] of faults) {
    site.alter = (path, body) => (path.endsWith(file) ? spoil(body) : body);
    await tab.page.goto(`${tab.url}?board=2,4,6&opponent=relay`);
    await tab.failsWith(/could not be downloaded/);
  }
  await tab.shoot("no-download");
  site.alter = (_path, body) => body;
  await Promise.all([tab.page.waitForEvent("load"), tab.page.getByRole("button").click()]);
  await tab.ready();
  assert.deepEqual((await tab.playersTurn()).board, [2, 4, 6]);
});

test("a browser that cannot run the program is told that it is too old", async (t) => {
  const { tab, site } = await visit(t);
  // A version of WebAssembly that does not exist yet.
  site.alter = (path, body) => (path.endsWith("unpacker.bin") ? body.fill(9, 4, 5) : body);
  await tab.page.goto(tab.url);
  await tab.failsWith(/too old/);
});

test("a browser without WebGL2 is told so, in its language or the link's", async (t) => {
  const { tab, site, context } = await visit(t, { locale: "fr-CA" });
  await context.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await tab.page.goto(tab.url);
  await tab.failsWith(/WebGL2, que ce navigateur/);
  await tab.page.goto(`${tab.url}?task=1&amp;lang=DE`);
  await tab.failsWith(/WebGL2, das dieser Browser/);
  assert.ok(!site.sent.some(({ path }) => path.endsWith("program.bin")));
});

test("an exhibit cannot be zoomed while it loads", async (t) => {
  const { tab, site } = await visit(t, { ...SMALL, hasTouch: true, isMobile: true });
  stallHalfway(site);
  const zoomAfterPinch = async (/** @type {string} */ query) => {
    await tab.page.goto(tab.url + query, { waitUntil: "commit" });
    await waitUntilHalfway(tab);
    const session = await tab.page.context().newCDPSession(tab.page);
    for (const reach of [20, 40, 70, 100, 130, 0]) {
      const touchPoints = reach ? [-reach, reach].map((offset, id) => ({ id, x: 320 + offset, y: 180 })) : [];
      await session.send("Input.dispatchTouchEvent", { type: reach === 20 ? "touchStart" : reach ? "touchMove" : "touchEnd", touchPoints });
      await tab.settle();
    }
    return tab.page.evaluate(() => visualViewport?.scale ?? NaN);
  };
  assert.equal(await zoomAfterPinch("?mode=kiosk"), 1);
  assert.ok((await zoomAfterPinch("?table=1")) > 1);
});

test("the page has every sentence in every language", async (t) => {
  const { tab } = await visit(t);
  await tab.page.goto(tab.url, { waitUntil: "domcontentloaded" });
  const sentences = JSON.parse((await tab.page.locator("#sentences").textContent()) ?? "");
  assert.deepEqual(Object.keys(sentences), readdirSync(new URL("../../assets/text", import.meta.url)));
  for (const language of Object.values(sentences)) assert.deepEqual(Object.keys(language), Object.keys(sentences.en));
});

test("a link's preview has words and a picture, and the site can be installed", async (t) => {
  const { tab, context } = await visit(t, SMALL);
  await tab.page.goto(tab.url, { waitUntil: "domcontentloaded" });
  const meta = async (/** @type {string} */ name) => (await tab.page.getAttribute(`meta[property='og:${name}']`, "content")) ?? "";
  const sizeOf = (/** @type {string} */ src) =>
    tab.page.evaluate(async (address) => {
      const image = Object.assign(new Image(), { src: address });
      await image.decode();
      return `${image.width}x${image.height}`;
    }, src);
  assert.match(await meta("description"), /Nim.*1940/);
  assert.equal(await sizeOf((await meta("image")).split("/").at(-1) ?? ""), "1200x630");

  const { errors, data } = await (await context.newCDPSession(tab.page)).send("Page.getAppManifest");
  assert.deepEqual(errors, []);
  const manifest = JSON.parse(data ?? "");
  assert.equal(manifest.display, "standalone");
  for (const icon of manifest.icons) assert.equal(await sizeOf(icon.src), icon.sizes);
});
