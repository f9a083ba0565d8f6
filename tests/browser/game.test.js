import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";

import { PHONE, SMALL, visit, winningMove } from "./harness.js";

/**
 * Plays to the end, from the boards that `look` reports.
 * @param {import("./harness.js").Tab} tab
 * @param {(turn: Record<string, any>) => Promise<number[]>} look
 * @param {(row: number, take: number) => Promise<void>} play
 */
async function win(tab, look, play) {
  for (;;) {
    const event = await tab.next({ event: "turn", side: "player" }, { event: "end" });
    if (event.event === "end") return assert.equal(event.winner, "player");
    const board = await look(event);
    const { row, take } = winningMove(board) ?? assert.fail(`${board} is lost`);
    await play(row, take);
    const move = await tab.next({ event: "move", side: "player" });
    assert.deepEqual(move.after, board.with(row, board[row] - take));
  }
}

test("a game is won with the keys and the live region alone", async (t) => {
  const { tab } = await visit(t);
  await tab.open("?board=1,3,4,7&pace=instant&seed=1");
  await tab.shoot("game");
  const listen = async (/** @type {Record<string, any>} */ { board }) => {
    await tab.hears(new RegExp(board.map((/** @type {number} */ lamps) => `Row \\d: ${lamps} lit`).join(".*")));
    return board;
  };
  await win(tab, listen, (row, take) => tab.press(...Array(take).fill(String(row + 1)), "Enter"));
  await tab.hears(/^The machine played: /i);
  await tab.hears(/You win/i);
  await tab.shoot("won");
  tab.assertClean();
});

test("a game is won by touch on a phone, which then turns on its side", async (t) => {
  const { tab } = await visit(t, PHONE);
  await tab.open("?board=1,3,4,7&pace=instant&seed=2");
  await tab.shoot("phone");
  await win(
    tab,
    async (turn) => turn.board,
    async (row, take) => {
      for (let lamp = 0; lamp < take; lamp++) await tab.button(`Row ${row + 1}`).tap();
      await tab.button("End turn").tap();
    },
  );
  await tab.page.setViewportSize({ width: 740, height: 360 });
  await tab.page.waitForFunction(() => {
    const canvas = document.querySelector("canvas");
    return canvas?.clientWidth === 740 && canvas.width === 1480 && canvas.height === 720;
  });
  assert.deepEqual(await tab.page.evaluate(() => [scrollX, scrollY, document.body.scrollHeight]), [0, 0, 360]);
  await tab.shoot("phone-on-its-side");
  tab.assertClean();
});

test("on a slow computer, a million shots of the unaided search end in the winning move", async (t) => {
  const { tab } = await visit(t, SMALL);
  await tab.open("?board=1,3,4,7&circuit=unaided&shots=1000000&pace=instant&seed=1");
  await tab.playersTurn();
  await tab.slowDown(4);
  await tab.press("2", "2", "Enter");
  // Of the 13 moves from 1, 1, 4, 7, only this one leaves a nim-sum of zero.
  assert.deepEqual((await tab.next({ event: "move", side: "machine" })).after, [1, 1, 4, 4]);
  tab.assertClean();
});

test("a lab task is solved on a phone by dragging a tile onto the track", async (t) => {
  const { tab, context } = await visit(t, PHONE);
  await tab.open("?mode=lab&task=1");
  await tab.hears(/Task 1\b/i);
  const session = await context.newCDPSession(tab.page);
  const middle = async (/** @type {import("playwright-core").Locator} */ part) => {
    const { x, y, width, height } = (await part.boundingBox()) ?? assert.fail();
    return [x + width / 2, y + height / 2];
  };
  const [fromX, fromY] = await middle(tab.button(/^Flip/));
  const [toX, toY] = await middle(tab.page.locator("#mirror").getByText(/^The track/));
  /** @type {["touchStart" | "touchMove" | "touchEnd", number, number][]} */
  const stroke = [["touchStart", fromX, fromY], ["touchMove", fromX - 40, fromY], ["touchMove", toX - 60, toY + 20], ["touchEnd", 0, 0]];
  for (const [type, x, y] of stroke) {
    await session.send("Input.dispatchTouchEvent", { type, touchPoints: type === "touchEnd" ? [] : [{ x, y }] });
    await tab.settle();
  }
  assert.equal((await tab.next({ event: "solved" })).task, 1);
  assert.deepEqual(await tab.page.evaluate(() => [scrollX, scrollY]), [0, 0]);
  await tab.shoot("phone-lab");
  tab.assertClean();
});

test("the browser keeps its own keys, and the game takes the rest", async (t) => {
  const { tab } = await visit(t);
  await tab.open("?board=1,3,4,7&pace=instant&seed=1");
  await tab.playersTurn();
  const taken = (/** @type {Record<string, string | boolean | undefined>} */ key) =>
    tab.page.evaluate((init) => {
      const send = (/** @type {string} */ type) =>
        document.querySelector("canvas")?.dispatchEvent(new KeyboardEvent(type, { ...init, bubbles: true, cancelable: true }));
      return ![send("keydown"), send("keyup")][0];
    }, key);
  for (const key of [
    { key: "F5", code: "F5" },
    { key: "r", code: "KeyR", ctrlKey: true },
    { key: "+", code: "Equal", metaKey: true },
    { key: "1", code: "Digit1", ctrlKey: true },
    { key: "ArrowLeft", code: "ArrowLeft", altKey: true },
    { key: "Tab", code: "Tab" },
  ]) {
    assert.equal(await taken(key), false, key.key);
  }
  assert.equal(await taken({ key: " ", code: "Space" }), true);
  await tab.press("4", "Enter");
  assert.deepEqual((await tab.next({ event: "move" })).after, [1, 3, 4, 6]);
});

test("the menu offers no way to quit, copies a link, and downloads the circuit", async (t) => {
  const { tab, site } = await visit(t, { ...SMALL, permissions: ["clipboard-read", "clipboard-write"] });
  await tab.open("?board=2,3,5&rule=normal&first=machine&pace=instant&seed=3");
  await tab.playersTurn();
  await tab.press("Escape");
  await tab.hears(/Copy link/);
  assert.doesNotMatch(await tab.spoken(), /Quit/);
  await tab.shoot("menu");
  await tab.choose(/^Copy link/);
  await tab.hears(/link is copied/);
  const link = new URL(await tab.page.evaluate(() => navigator.clipboard.readText()));
  assert.equal(link.origin + link.pathname, site.url);
  assert.deepEqual(["board", "rule", "first"].map((name) => link.searchParams.get(name)), ["2,3,5", "normal", "machine"]);

  const arriving = tab.page.waitForEvent("download");
  for (const name of [/^Menu/, /^More/, /^Export/]) await tab.choose(name);
  const archive = await arriving;
  assert.equal(archive.suggestedFilename(), "nim-2-3-5.zip");
  // Python's own reader checks the archive.
  const read = "import sys, zipfile; z = zipfile.ZipFile(sys.argv[1]); print(*z.namelist(), z.read('circuit.qasm').decode())";
  assert.match(execFileSync("python3", ["-c", read, await archive.path()], { encoding: "utf8" }), /counts\.json.*OPENQASM/s);
  await tab.hears(/in your downloads/);
  tab.assertClean();
});

test("sound starts at the first gesture", async (t) => {
  const { tab, context } = await visit(t, SMALL);
  await context.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function () {
      const peak = this.buffer?.getChannelData(0).reduce((most, sample) => Math.max(most, sample));
      if (peak && peak > 0.05) heard.push({ event: "sound" });
      start.call(this);
    };
  });
  await tab.open("?board=1,3,4,7&first=machine&pace=instant");
  await tab.playersTurn();
  assert.ok(!(await tab.page.evaluate(() => heard.some(({ event }) => event === "sound"))));
  await tab.press("4");
  await tab.next({ event: "sound" });
  tab.assertClean();
});

test("a counts file, dropped or picked, decides the machine's move", async (t) => {
  const { tab } = await visit(t, SMALL);
  await tab.open("?board=1,3,4,7&first=machine&pace=instant&seed=1");
  const { outcome } = await tab.next({ event: "move", side: "machine" });
  await tab.playersTurn();
  const drop = (/** @type {string} */ text) =>
    tab.page.evaluate((content) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([content], "device.json"));
      dispatchEvent(new DragEvent("drop", { dataTransfer }));
    }, text);
  await drop("{ half");
  await tab.hears(/device\.json/);
  const [other, after] = outcome === "001 100" ? ["010 100", [1, 2, 4, 7]] : ["001 100", [0, 3, 4, 7]];
  const picker = tab.page.waitForEvent("filechooser");
  await tab.choose(/^Open/);
  const buffer = Buffer.from(JSON.stringify({ [other]: 100 }));
  await (await picker).setFiles({ name: "counts.json", mimeType: "application/json", buffer });
  assert.deepEqual((await tab.next({ event: "move", side: "machine" })).after, after);
  tab.assertClean();
});

test("where the browser will not open its picker for the program, the page offers one", async (t) => {
  const { tab, context } = await visit(t, SMALL);
  await context.addInitScript(() => {
    HTMLInputElement.prototype.showPicker = () => {
      throw new DOMException("No gesture", "NotAllowedError");
    };
  });
  await tab.open("?board=1,3,4,7");
  for (const name of [/^Menu/, /^Settings/, /^Load progress/]) await tab.choose(name);
  const picker = tab.page.waitForEvent("filechooser");
  await tab.page.getByRole("dialog").getByRole("button", { name: "Choose the file" }).click();
  await (await picker).setFiles({ name: "holiday.json", mimeType: "application/json", buffer: Buffer.from("{") });
  await tab.hears(/holiday\.json/);
  assert.equal(await tab.page.getByRole("dialog").count(), 0);
});
