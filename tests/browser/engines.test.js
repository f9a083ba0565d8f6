// A short game, an export and a lab task in the other two engines.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { eventually, inFirefox, inWebKit } from "./engines.js";
import { serve, winningMove } from "./harness.js";

/** Notes events, errors and downloads. A driver cannot be told where a download should go. */
const LISTENER = `<script>
  var heard = [];
  addEventListener("nimatron", ({ detail }) => heard.push(detail));
  addEventListener("error", ({ message }) => heard.push({ event: "error", message }));
  addEventListener("unhandledrejection", ({ reason }) => heard.push({ event: "error", message: String(reason) }));
  HTMLAnchorElement.prototype.click = async function () {
    heard.push({ event: "download", name: this.download, text: await (await fetch(this.href)).text() });
  };
</script>`;
/** Sooner than this, a second click on a new page is taken for half of a double click. */
const DOUBLE_CLICK_MS = 700;

/**
 * @param {import("./engines.js").Engine} engine
 * @param {string} url
 */
async function playAndExport({ open, evaluate, click, type }, url) {
  /** @type {(event: string, count?: number) => Promise<Record<string, any>>} */
  const event = (name, count = 1) =>
    eventually(name, async () => {
      assert.equal(await evaluate(`document.getElementById("again").hidden ? "" : document.getElementById("curtain").innerText`), "");
      const events = /** @type {Record<string, any>[]} */ (await evaluate("heard"));
      assert.deepEqual(events.filter((one) => one.event === "error"), []);
      return events.filter((one) => one.event === name && one.side !== "machine")[count - 1];
    });
  const press = async (/** @type {RegExp} */ name) => {
    const buttons = `[...document.querySelectorAll("#mirror button:not([aria-disabled])")]`;
    const find = `${buttons}.find((button) => ${name}.test(button.textContent))?.getBoundingClientRect().toJSON()`;
    const { x, y, width, height } = await eventually(String(name), () => evaluate(find));
    await click(Math.round(x + width / 2), Math.round(y + height / 2));
    await sleep(DOUBLE_CLICK_MS);
  };

  await open(`${url}?board=2,3&pace=instant&seed=1&language=en`);
  for (let turn = 1, left = Infinity; left > 1; turn++) {
    const { board } = await event("turn", turn);
    const { row, take } = winningMove(board) ?? assert.fail(`${board} is lost`);
    for (let lamp = 0; lamp < take; lamp++) await press(new RegExp(`^Row ${row + 1}`));
    await press(/^End turn/);
    const { after } = await event("move", turn);
    assert.deepEqual(after, board.with(row, board[row] - take));
    left = after[0] + after[1];
  }
  assert.equal((await event("end")).winner, "player");

  for (const name of [/^Menu/, /^More/, /^Export/]) await press(name);
  const { name, text } = await event("download");
  assert.match(name, /\.zip$/);
  assert.match(text, /^PK.*OPENQASM/s);

  await open(`${url}?mode=lab&task=1&language=en`);
  await event("ready");
  await press(/^Hint/);
  await type("1");
  assert.equal((await event("solved")).task, 1);
}

for (const [name, within] of Object.entries({ Firefox: inFirefox, WebKit: inWebKit })) {
  test(`${name} wins a game, exports it and solves a task`, async (t) => {
    const site = await serve();
    t.after(site.stop);
    site.alter = (path, body) => (path === "index.html" ? String(body).replace("<head>", `<head>${LISTENER}`) : body);
    await within((engine) => playAndExport(engine, site.url));
  });
}
