import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";

import { SITE, SMALL, visit } from "./harness.js";

const BUILD = readdirSync(SITE).find((name) => name.startsWith("build-")) ?? assert.fail(`No site is in ${SITE}`);

/**
 * @param {import("./harness.js").Tab} tab
 * @param {RegExp} words
 */
async function assertSays(tab, words) {
  await tab.page.getByRole("button").waitFor();
  assert.match(await tab.page.getByRole("status").innerText(), words);
}

/**
 * @param {import("./harness.js").Tab} tab
 * @param {string} build
 */
async function waitUntilCached(tab, build) {
  const isOnlyCache = async (/** @type {string} */ name) => {
    const names = await caches.keys();
    return names.length === 1 && names[0].endsWith(name) && navigator.serviceWorker.controller !== null;
  };
  for (let tries = 0; !(await tab.page.evaluate(isOnlyCache, build)); tries++) {
    assert.ok(tries < 600, `${build} was not cached`);
    await tab.page.waitForTimeout(100);
  }
}

test("a new build replaces the cached one, and then works offline", async (t) => {
  const { tab, site } = await visit(t, SMALL);
  await tab.open("");
  await waitUntilCached(tab, BUILD);

  site.locate = (path) => path.replace("build-next", BUILD);
  site.alter = (path, body) => (path.includes("/") ? body : String(body).replaceAll(BUILD, "build-next"));
  await tab.reload();
  await waitUntilCached(tab, "build-next");

  site.stop();
  await (await tab.page.context().newCDPSession(tab.page)).send("Network.clearBrowserCache");
  tab.fetched.length = 0;
  await tab.open("?board=2,2,5");
  assert.deepEqual((await tab.playersTurn()).board, [2, 2, 5]);
  assert.ok(tab.fetched.includes(`${site.url}build-next/program.bin`));
  tab.assertClean();
});

test("the bar follows the download", async (t) => {
  const { tab, context } = await visit(t);
  const session = await context.newCDPSession(tab.page);
  const slow = { offline: false, latency: 0, downloadThroughput: 1_000_000, uploadThroughput: -1 };
  await session.send("Network.emulateNetworkConditions", slow);
  await tab.page.goto(tab.url, { waitUntil: "commit" });
  await tab.page.waitForFunction(() => /^[3-6]\d$/.test(document.getElementById("lamps")?.ariaValueNow ?? ""));
  await tab.shoot("loading");
  assert.match(await tab.page.getByRole("status").innerText(), /Warming up/);
});

test("a missing or broken download is said in words, and can be tried again", async (t) => {
  const { tab, site } = await visit(t);
  /** @type {import("./harness.js").Alteration[]} */
  const faults = [
    (path, body) => (path.endsWith("nimatron.js") ? undefined : body),
    (path, body) => (path.endsWith("program.bin") ? undefined : body),
    (path, body) => (path.endsWith("program.bin") ? body.subarray(0, 100_000) : body),
  ];
  for (site.alter of faults) {
    await tab.page.goto(tab.url);
    await assertSays(tab, /could not be downloaded/);
  }
  await tab.shoot("no-download");
  site.alter = (_path, body) => body;
  await Promise.all([tab.page.waitForEvent("load"), tab.page.getByRole("button").click()]);
  await tab.ready();
});

test("a browser without WebGL2 is told so, in its language", async (t) => {
  const { tab, context } = await visit(t, { locale: "fr-CA" });
  await context.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await tab.page.goto(tab.url);
  await assertSays(tab, /WebGL2, que ce navigateur/);
  assert.ok(!tab.fetched.some((url) => url.endsWith("program.bin")));
});

test("the page has every sentence in every language", async (t) => {
  const { tab } = await visit(t);
  await tab.page.goto(tab.url, { waitUntil: "domcontentloaded" });
  const sentences = JSON.parse((await tab.page.locator("#sentences").textContent()) ?? "");
  assert.deepEqual(Object.keys(sentences), readdirSync(new URL("../../assets/text", import.meta.url)));
  for (const language of Object.values(sentences)) assert.deepEqual(Object.keys(language), Object.keys(sentences.en));
});
