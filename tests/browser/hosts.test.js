// The site on the hosts that people really use, offline, and with no host at all.

import assert from "node:assert/strict";
import { copyFile, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";

import { BUILD, SITE, SMALL, visit } from "./harness.js";

/** @typedef {import("./harness.js").Tab} Tab */

/**
 * @param {Tab} tab
 * @param {string} build
 */
async function waitUntilKept(tab, build) {
  const isOnlyBuild = async (/** @type {string} */ name) => {
    const names = await caches.keys();
    const { active, installing, waiting } = await navigator.serviceWorker.ready;
    return names.length === 1 && names[0].endsWith(name) && active?.state === "activated" && !installing && !waiting;
  };
  for (let tries = 0; !(await tab.page.evaluate(isOnlyBuild, build)); tries++) {
    assert.ok(tries < 600, `${build} was not kept`);
    await tab.page.waitForTimeout(100);
  }
}

/** @param {Tab} tab */
async function playAMove(tab) {
  assert.deepEqual((await tab.playersTurn()).board, [2, 2, 5]);
  await tab.press("3", "Enter");
  await tab.next({ event: "move", side: "machine" });
}

const GAME = "?board=2,2,5&pace=instant";

test("a first visit fetches the program once, and then plays offline, whatever the host adds", async (t) => {
  const { tab, site } = await visit(t, SMALL);
  // Some hosts pack scripts as they send them. itch.io calls a file gzipped if it looks so.
  site.alter = (path, body) => (path.endsWith(".js") ? gzipSync(body) : body);
  site.headers = (path, body) => ({
    Vary: "Origin",
    ...(body[0] === 0x1f && body[1] === 0x8b && { "Content-Encoding": "gzip" }),
    ...(path.endsWith("program.bin") && { "Cache-Control": "no-store" }),
  });
  await tab.open("");
  await waitUntilKept(tab, BUILD);
  assert.equal(site.sent.filter(({ path }) => path.endsWith("program.bin")).length, 1);

  site.stop();
  await (await tab.page.context().newCDPSession(tab.page)).send("Network.clearBrowserCache");
  await tab.open(GAME);
  await playAMove(tab);
});

test("a new build replaces the kept one, but not while it is half published", async (t) => {
  const { tab, site } = await visit(t, SMALL);
  await tab.open("");
  await waitUntilKept(tab, BUILD);
  const code = site.sent.map(({ path }) => path).filter((path) => /^build-.*\.(js|bin)$/.test(path));
  assert.deepEqual(code, [...new Set(code)], "each file is fetched once");
  const running = () => tab.page.getAttribute("#files", "data-program");

  site.locate = (path) => path.replace("build-next", BUILD);
  /** @type {import("./harness.js").Alteration} */
  const whole = (path, body) => (/^(index.html|service-worker.js)$/.test(path) ? String(body).replaceAll(BUILD, "build-next") : body);
  /** @type {import("./harness.js").Alteration[]} */
  const halves = [
    (path, body) => (path.startsWith("build-") ? undefined : whole(path, body)),
    (path, body) => (path.endsWith("program.bin") ? body.subarray(0, 100_000) : whole(path, body)),
  ];
  for (site.alter of halves) {
    await tab.page.goto("about:blank");
    await tab.page.goto(tab.url + GAME, { waitUntil: "commit" });
    await tab.page.locator(`#files[data-program^='${BUILD}']`).waitFor({ state: "attached" });
    await tab.ready();
    assert.deepEqual((await tab.playersTurn()).board, [2, 2, 5]);
  }

  site.alter = whole;
  await tab.reload();
  await waitUntilKept(tab, "build-next");
  site.stop();
  await tab.open(GAME);
  assert.equal(await running(), "build-next/program.bin");
  await playAMove(tab);
});

test("nimatron.html plays alone in a folder, and keeps the game", async (t) => {
  const { tab } = await visit(t, SMALL);
  const folder = await mkdtemp(join(tmpdir(), "nimatron-"));
  t.after(() => rm(folder, { recursive: true }));
  await copyFile(join(SITE, "nimatron.html"), join(folder, "Nim für 7b.html"));
  tab.url = pathToFileURL(join(folder, "Nim für 7b.html")).href;
  await tab.open(GAME);
  await playAMove(tab);
  const { board } = await tab.playersTurn();
  await tab.reload();
  assert.deepEqual((await tab.playersTurn()).board, board);
  tab.assertClean();
});

test("index.html, opened from a folder, goes on to nimatron.html", async (t) => {
  const { tab } = await visit(t, SMALL);
  await tab.page.goto(pathToFileURL(join(SITE, "index.html")).href + GAME, { waitUntil: "commit" });
  await tab.page.waitForURL(/nimatron\.html\?board/);
  await tab.ready();
  await playAMove(tab);
});
