import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

import { SMALL, Tab, visit } from "./harness.js";

/**
 * Takes one lamp from the last of four rows, and returns the board after the machine's answer.
 * @param {Tab} tab
 */
async function exchange(tab) {
  await tab.press("4", "Enter");
  await tab.next({ event: "move", side: "machine" });
  return (await tab.playersTurn()).board;
}

function notePersist() {
  navigator.storage.persist = async () => heard.push({ event: "persist" }) > 0;
}

test("a reload, or a lost graphics context, brings back the game in progress", async (t) => {
  const { tab } = await visit(t, SMALL);
  await tab.open("?board=3,5,6,7&pace=instant&seed=1");
  await tab.playersTurn();
  const board = await exchange(tab);
  await tab.reload();
  assert.deepEqual((await tab.playersTurn()).board, board);
  tab.assertClean();

  const reloaded = tab.page.waitForEvent("load");
  await tab.page.evaluate(() =>
    document.querySelector("canvas")?.getContext("webgl2")?.getExtension("WEBGL_lose_context")?.loseContext(),
  );
  await reloaded;
  await tab.ready();
  assert.deepEqual((await tab.playersTurn()).board, board);
});

test("two tabs keep both games", async (t) => {
  const { tab: first, context, site } = await visit(t, SMALL);
  const second = await Tab.in(context, site.url);
  await first.open("?board=3,5,6,7&pace=instant&seed=1");
  await second.open("?board=7,7,7,7&pace=instant&seed=1");
  await Promise.all([first.playersTurn(), second.playersTurn()]);
  const board = await exchange(first);
  await exchange(second);
  const stored = (/** @type {string} */ file) => second.page.evaluate((key) => localStorage[key], `nimatron/${file}`);
  assert.match(await stored("game.json"), /\[7,7,7,7\]/);
  assert.match(await stored("places.json"), /\[3,5,6,7\]/);
  await second.page.close();
  await first.reload();
  assert.deepEqual((await first.playersTurn()).board, board);
});

test("a stale tab costs another neither its moves, its free game nor its settings", async (t) => {
  const { tab: first, context, site } = await visit(t, SMALL);
  await first.open("?board=7,7,7,7&pace=instant");
  await first.playersTurn();
  const free = await exchange(first);
  await first.open("?table=15&pace=instant");
  await first.playersTurn();
  const second = await Tab.in(context, site.url);
  await second.open("");
  await second.playersTurn();
  const board = await exchange(first);
  await second.press("1");
  for (const [tab, setting] of /** @type {const} */ ([
    [second, /^Sound Off/],
    [first, /^High contrast On/],
  ])) {
    await tab.press("Escape");
    await tab.choose(/^Settings/);
    await tab.choose(setting);
  }
  await second.page.close();
  await first.open("?table=15");
  assert.deepEqual((await first.playersTurn()).board, board);
  const settings = await first.page.evaluate(() => localStorage["nimatron/settings.toml"]);
  assert.match(settings, /muted = true[^]*high_contrast = true/);
  await first.press("Escape");
  await first.choose(/^Resume/);
  assert.deepEqual((await first.playersTurn()).board, free);
});

test("the desktop's progress file loads, and is saved again whole", async (t) => {
  const { tab, context } = await visit(t, SMALL);
  await context.addInitScript(notePersist);
  const sample = new URL("../samples/places/nimatron-progress.json", import.meta.url);
  const chooseInSettings = async (/** @type {RegExp} */ name) => {
    await tab.press("Escape");
    await tab.choose(/^Settings/);
    await tab.choose(name);
  };
  await tab.open("?table=1");
  await tab.playersTurn();
  const picker = tab.page.waitForEvent("filechooser");
  await chooseInSettings(/^Load progress/);
  await (await picker).setFiles(fileURLToPath(sample));
  await tab.hears(/Tokens won: 3/);
  assert.deepEqual((await tab.playersTurn()).board, [4, 5]);
  assert.ok(await tab.page.evaluate(() => heard.some(({ event }) => event === "persist")));
  const arriving = tab.page.waitForEvent("download");
  await chooseInSettings(/^Save my progress/);
  const download = await arriving;
  assert.equal(download.suggestedFilename(), "nimatron-progress.json");
  assert.equal(await readFile(await download.path(), "utf8"), await readFile(sample, "utf8"));
  tab.assertClean();
});

test("the desktop's files open unchanged, and a damaged one is kept", async (t) => {
  const { tab, context } = await visit(t, SMALL);
  const game = await readFile(new URL("../samples/v1/game.json", import.meta.url), "utf8");
  await context.addInitScript((text) => {
    localStorage["nimatron/game.json"] = text;
    localStorage["nimatron/record.json"] = "{ half";
  }, game);
  await tab.open("");
  await tab.next({ event: "start" });
  await tab.hears(/record\.json could not be read/);
  const stored = await tab.page.evaluate(() => ({ ...localStorage }));
  assert.equal(stored["nimatron/record.json.damaged-1"], "{ half");
  assert.deepEqual(JSON.parse(stored["nimatron/game.json"]).setup, JSON.parse(game).setup);
});

const FAULTS = {
  blocked() {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Access is denied", "SecurityError");
        },
      });
    }
  },
  full() {
    for (let size = 1 << 22, count = 0; size >= 1; ) {
      try {
        localStorage[count++] = "x".repeat(size);
      } catch {
        size >>= 1;
      }
    }
  },
};

for (const [name, cause] of Object.entries(FAULTS)) {
  test(`with storage ${name} the game goes on and says so once`, async (t) => {
    const { tab, context } = await visit(t, SMALL);
    await context.addInitScript(`({ ${cause} }).${name}()`);
    await tab.open("?board=7,7,7,7&pace=instant&seed=1");
    await tab.playersTurn();
    await exchange(tab);
    await exchange(tab);
    assert.equal((await tab.spoken()).match(/storage is blocked or full/g)?.length, 1);
    tab.assertClean();
  });
}

test("the browser is asked to keep the storage once there is progress in it", async (t) => {
  const { tab, context } = await visit(t, SMALL);
  await context.addInitScript(notePersist);
  await tab.open("?mode=lab&task=1");
  assert.ok(await tab.page.evaluate(() => heard.every(({ event }) => event !== "persist")));
  await tab.press("1");
  await tab.next({ event: "persist" });
});
