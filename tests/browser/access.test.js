// The site as a screen reader finds it: by roles and names, with no pointer and no events.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";

import axe from "axe-core";

import { PHONE, SITE, SMALL, visit } from "./harness.js";

/** @typedef {import("./harness.js").Tab} Tab */

/** @param {Tab} tab */
async function readRows(tab) {
  const rows = await tab.page.getByRole("img", { name: /^Row \d/ }).evaluateAll((all) => all.map((row) => row.ariaLabel));
  return rows.map((name) => Number(name?.match(/: (\d+) lit/)?.[1]));
}

/** @typedef {{after: number[], presses: string[], taken: number}} Move */

/**
 * @param {number[]} board
 * @returns {Move[]}
 */
const nimMoves = (board) =>
  board.flatMap((lamps, row) =>
    Array.from({ length: lamps }, (_, less) => ({
      after: board.with(row, lamps - less - 1),
      presses: Array(less + 1).fill(`Row ${row + 1}`),
      taken: less + 1,
    })),
  );

/** Each game at one table: its moves, and whether the player wins an empty board, given who is to move and what they hold. */
const TABLES = [
  { table: 2, game: "Nim", moves: nimMoves, isWon: (/** @type {boolean} */ isToMove) => !isToMove },
  {
    table: 21,
    game: "Wythoff's game",
    moves: (/** @type {number[]} */ board) => [
      ...nimMoves(board),
      ...Array.from({ length: Math.min(...board) }, (_, less) => ({
        after: board.map((lamps) => lamps - less - 1),
        presses: Array(less + 1).fill("Both rows"),
        taken: less + 1,
      })),
    ],
    isWon: (/** @type {boolean} */ isToMove) => !isToMove,
  },
  {
    table: 22,
    game: "the game of odds",
    moves: (/** @type {number[]} */ [pile]) =>
      [1, 2, 3].filter((taken) => taken <= pile).map((taken) => ({ after: [pile - taken], presses: [`Take ${taken}`], taken })),
    isWon: (/** @type {boolean} */ _isToMove, /** @type {number} */ held) => held % 2 === 1,
  },
];

for (const { table, game, moves, isWon } of TABLES) {
  test(`a table of ${game} is won on a phone by roles and names alone`, async (t) => {
    /** @type {(board: number[], isToMove: boolean, held: number) => boolean} */
    const wins = (board, isToMove, held) => {
      if (!board.some(Boolean)) return isWon(isToMove, held);
      if (isToMove) return moves(board).some(({ after, taken }) => wins(after, false, held + taken));
      return moves(board).every(({ after }) => wins(after, true, held));
    };
    const { tab } = await visit(t, { ...PHONE, deviceScaleFactor: 1, reducedMotion: "reduce" });
    await tab.open(`?table=${table}&pace=instant&seed=1`);
    await tab.page.getByRole("img", { name: /^Row 1/ }).waitFor();
    for (let held = 0, board = await readRows(tab); board.some(Boolean); board = await readRows(tab)) {
      const move = moves(board).find(({ after, taken }) => wins(after, false, held + taken)) ?? assert.fail(`${board} is lost`);
      held += move.taken;
      for (const name of move.presses) await tab.choose(name);
      assert.deepEqual(await readRows(tab), move.after);
      await tab.choose("End turn");
      await tab.hears(/machine played|You win/i);
      await tab.settle();
    }
    await tab.hears(/You win/i);
    tab.assertClean();
  });
}

test("a table of Qubit Nim is won by roles and names alone", async (t) => {
  const { tab } = await visit(t, { ...PHONE, deviceScaleFactor: 1, reducedMotion: "reduce" });
  const play = async (/** @type {string[]} */ ...names) => {
    for (const name of names) await tab.choose(name);
    await tab.hears(/Press End Turn/i);
    await tab.choose("End turn");
  };
  await tab.open("?table=33&pace=instant&seed=1");
  await play("Row 2");
  await tab.hears(/machine played: Spread/i);
  const row = (await tab.spoken()).match(/Spread on row (\d)/)?.[1];
  await tab.page.locator("#mirror").getByText(/-0.71|−0.71/).waitFor({ state: "attached" });
  await play("Spread", `Row ${row}`);
  // The second Spread has undone the first, and from two equal rows it is enough to copy.
  for (let board = [2, 2]; board.some(Boolean); board = await readRows(tab)) {
    await tab.hears(/machine played: Take/i);
    const [first, second] = await readRows(tab);
    await play(...Array(Math.abs(first - second)).fill(first > second ? "Row 1" : "Row 2"));
  }
  await tab.hears(/You needed no luck/);
  tab.assertClean();
});

test("a lab task is solved by roles and names alone", async (t) => {
  const { tab } = await visit(t, SMALL);
  await tab.open("?mode=lab&task=1");
  await tab.choose(/^Flip/);
  await tab.choose("Place 1, lamp 1");
  await tab.button(/^Tile 1: Flip/).waitFor();
  await tab.hears(/solved/i);
  tab.assertClean();
});

test("the browser's focus and the program's stay in step, and every control says its state", async (t) => {
  const { tab } = await visit(t, SMALL);
  const focused = async () => (await tab.settle(), tab.page.evaluate(() => document.activeElement?.ariaLabel ?? document.activeElement?.textContent));
  await tab.open("?board=1,3,4,7&opponent=human");
  await tab.playersTurn();
  await tab.settle();
  await tab.press("Tab", "Tab");
  assert.match((await focused()) ?? "", /^Row 2/);
  assert.notEqual(await tab.page.evaluate(() => getComputedStyle(document.activeElement ?? document.body).outlineStyle), "none");
  await tab.shoot("focus");
  await tab.press("Space");
  await tab.settle();
  // A digit is a hand on the cabinet, so Enter ends the turn again.
  await tab.press("2", "Enter");
  assert.deepEqual((await tab.next({ event: "move" })).after, [1, 1, 4, 7]);

  await tab.choose(/^Menu/);
  await tab.choose(/^Settings/);
  await tab.page.getByRole("heading", { name: "Settings" }).waitFor();
  const names = await tab.page.locator("#mirror [tabindex='0']").evaluateAll((all) => all.map((one) => one.ariaLabel ?? one.textContent));
  assert.equal(await focused(), names[0]);
  const contrast = names.indexOf("High contrast On");
  await tab.press(...Array(contrast + 1).fill("Tab"));
  assert.equal(await focused(), names[contrast + 1]);
  await tab.press("ArrowLeft");
  assert.equal(await focused(), names[contrast]);
  await tab.press("Enter");
  await tab.page.getByRole("button", { name: "High contrast On", pressed: true }).waitFor();

  const volume = tab.page.getByRole("slider").first();
  const before = Number(await volume.getAttribute("aria-valuenow"));
  await volume.press("ArrowLeft");
  await tab.settle();
  assert.ok(Number(await volume.getAttribute("aria-valuenow")) < before);
  await tab.press("Escape", "Escape");
  await tab.button("End turn").waitFor();
  assert.equal(await focused(), "Nimatron");
  tab.assertClean();
});

test("a press on a control counts once, from a mouse, a finger or a screen reader", async (t) => {
  const { tab } = await visit(t, { ...SMALL, hasTouch: true });
  await tab.open("?board=1,3,4,7&opponent=human");
  const row = tab.button("Row 4");
  /** A phone's screen reader makes up a pointer, at no particular place. */
  const pretend = async () => {
    for (const type of ["pointerdown", "pointerup"]) await row.dispatchEvent(type, { pointerId: -1 });
    await row.dispatchEvent("click");
  };
  let lamps = 7;
  for (const press of [() => row.click(), () => row.tap(), pretend]) {
    await press();
    await tab.settle();
    assert.deepEqual(await readRows(tab), [1, 3, 4, --lamps]);
  }
});

/** @param {Tab} tab */
async function assertAccessible(tab) {
  await tab.page.evaluate(axe.source);
  /** @type {import("axe-core").AxeResults} */
  const { violations, passes } = await tab.page.evaluate("axe.run()");
  const found = violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html.slice(0, 200)}`));
  assert.deepEqual(found, [], tab.page.url());
  assert.ok(passes.length > 0);
}

test("axe finds no fault in any mode, over any page, or when the download fails", async (t) => {
  const { tab, site } = await visit(t, { ...SMALL, reducedMotion: "reduce" });
  for (const address of ["", "?mode=lab&task=3", "?mode=demo&chapter=3", "nimatron.html?table=2"]) {
    await tab.open(address);
    await tab.button(/./).waitFor();
    await assertAccessible(tab);
  }
  await tab.choose(/^Menu/);
  await tab.choose(/^Settings/);
  await assertAccessible(tab);

  const stranger = await visit(t);
  stranger.site.alter = (path, body) => (path.endsWith("program.bin") ? undefined : site.alter(path, body));
  await stranger.tab.page.goto(stranger.tab.url);
  await stranger.tab.failsWith(/could not be downloaded/);
  await assertAccessible(stranger.tab);
});

test("axe finds no fault in the site's other pages", async (t) => {
  const { tab } = await visit(t);
  const pages = readdirSync(SITE, { recursive: true, encoding: "utf8" }).filter((path) => /\/.*\.html$/.test(path));
  assert.ok(pages.length > 0);
  for (const path of pages) {
    await tab.page.goto(tab.url + path);
    await assertAccessible(tab);
  }
});
