// Serves the built site from a subfolder of a plain server, and visits it in Chromium.
// NIMATRON_SITE is the site's folder, CHROMIUM the browser, and NIMATRON_SHOTS a folder for screenshots.
// NIMATRON_PATIENCE_MS is how long anything is waited for.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { delimiter, extname, join } from "node:path";
import { createInterface } from "node:readline";

import { chromium } from "playwright-core";

export const SITE = process.env.NIMATRON_SITE ?? assert.fail("Set NIMATRON_SITE, or run scripts/test-web.");
export const BUILD = readdirSync(SITE).find((name) => name.startsWith("build-")) ?? assert.fail(`No site is in ${SITE}`);
/** Quick to draw in software. */
export const SMALL = { viewport: { width: 640, height: 360 } };
export const PHONE = { viewport: { width: 360, height: 740 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

const SUBFOLDER = "/class/7b/";
export const PATIENCE_MS = Number(process.env.NIMATRON_PATIENCE_MS ?? 60_000);
const FLAGS = [
  "--use-angle=swiftshader",
  "--enable-unsafe-swiftshader",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];
/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/** @typedef {(path: string, body: Buffer) => Buffer | string | undefined} Alteration Undefined is a 404. */

export async function serve() {
  const site = {
    url: "",
    /** @type {Alteration} */
    alter: (_path, body) => body,
    /** Adjusts which file a request reads. */
    locate: (/** @type {string} */ path) => path,
    /** @type {(path: string, body: Buffer | string) => Record<string, string>} */
    headers: () => ({}),
    /** @type {(response: import("node:http").ServerResponse, body: Buffer | string, path: string) => unknown} */
    send: (response, body) => response.end(body),
    /** @type {{path: string, bytes: number}[]} */
    sent: [],
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? "", site.url);
    const path = pathname.replace(/\/$/, "/index.html").slice(SUBFOLDER.length);
    const file = await readFile(join(SITE, site.locate(path))).catch(() => undefined);
    const body = file && pathname.startsWith(SUBFOLDER) ? site.alter(path, file) : undefined;
    if (!body) return void response.writeHead(404).end();
    site.sent.push({ path, bytes: Buffer.byteLength(body) });
    response.writeHead(200, { "Content-Type": TYPES[extname(path)] ?? "application/octet-stream", ...site.headers(path, body) });
    site.send(response, body, path);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(undefined)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  site.url = `http://127.0.0.1:${port}${SUBFOLDER}`;
  return site;
}

/**
 * The program that `variable` names, or else the first of `names` on the path.
 * @param {string} variable
 * @param {string[]} names
 */
export function findProgram(variable, names) {
  const onPath = (process.env.PATH ?? "").split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  return process.env[variable] ?? onPath.find(existsSync) ?? assert.fail(`Install ${names[0]}, or set ${variable}.`);
}

function findChromium() {
  return findProgram("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]);
}

export function launch() {
  return chromium.launch({ executablePath: findChromium(), args: FLAGS });
}

/** A browser whose tabs hide one another. One that Playwright launches keeps them all in sight. */
export async function launchWithTabs() {
  const profile = await mkdtemp(join(tmpdir(), "nimatron-"));
  const flags = [...FLAGS, "--headless", "--remote-debugging-port=0", `--user-data-dir=${profile}`, "about:blank"];
  const program = spawn(findChromium(), process.getuid?.() === 0 ? ["--no-sandbox", ...flags] : flags);
  const ended = once(program, "close");
  const address = await new Promise((resolve, reject) => {
    createInterface(program.stderr).on("line", (line) => line.includes("ws://") && resolve(line.split(" ").at(-1)));
    ended.then(() => reject(new Error("Chromium did not start.")), reject);
  });
  const browser = await chromium.connectOverCDP(address, { noDefaults: true });
  async function close() {
    await browser.close();
    program.kill();
    await ended;
    await rm(profile, { recursive: true, maxRetries: 5 });
  }
  return { browser, context: browser.contexts()[0], close };
}

/** One tab, with all that it has logged, fetched and announced. */
export class Tab {
  /** @type {string[]} */
  console = [];
  /** @type {string[]} */
  fetched = [];
  #read = 0;

  /**
   * @param {import("playwright-core").Page} page
   * @param {string} url
   */
  constructor(page, url) {
    this.page = page;
    this.url = url;
    page.setDefaultTimeout(PATIENCE_MS);
    page.on("console", (message) => this.console.push(message.text()));
    page.on("pageerror", (error) => this.console.push(String(error)));
    page.on("request", (request) => this.fetched.push(request.url()));
  }

  /**
   * @param {import("playwright-core").BrowserContext} context
   * @param {string} url
   */
  static async in(context, url) {
    const page = await context.newPage();
    await page.addInitScript(() => {
      globalThis.heard = [];
      addEventListener("nimatron", (event) => heard.push(/** @type {CustomEvent} */ (event).detail));
    });
    return new Tab(page, url);
  }

  /** @param {string} query */
  async open(query) {
    await this.page.goto(this.url + query);
    await this.ready();
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  async ready() {
    this.#read = 0;
    await this.next({ event: "ready" });
  }

  /**
   * The first event not yet read that has all the fields of any one of `kinds`.
   * @param {Record<string, string>[]} kinds
   */
  async next(...kinds) {
    const found = await this.page.waitForFunction(
      ({ wanted, from }) => {
        const matches = (/** @type {Record<string, any>} */ event) =>
          wanted.some((kind) => Object.entries(kind).every(([name, value]) => event[name] === value));
        const index = heard.findIndex((event, place) => place >= from && matches(event));
        if (index >= 0) return { index, event: heard[index] };
        if (!document.getElementById("again")?.hidden) throw new Error(document.getElementById("curtain")?.innerText);
        return undefined;
      },
      { wanted: kinds, from: this.#read },
      { polling: 50 },
    );
    const { index, event } = (await found.jsonValue()) ?? assert.fail();
    this.#read = index + 1;
    return event;
  }

  playersTurn() {
    return this.next({ event: "turn", side: "player" });
  }

  /** @param {string[]} keys */
  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Everything in the live region. */
  async spoken() {
    return (await this.page.locator("#spoken p").allTextContents()).join("\n");
  }

  /** @param {RegExp} words */
  async hears(words) {
    try {
      await this.page.locator("#spoken p").filter({ hasText: words }).first().waitFor({ state: "attached" });
    } catch {
      assert.fail(`${words} was not among:\n${await this.spoken()}`);
    }
  }

  /**
   * The first control on screen that has this name and can be used.
   * @param {RegExp | string} name
   */
  button(name) {
    return this.page.getByRole("button", { name, disabled: false }).first();
  }

  /**
   * Presses a control as a screen reader does: by its name, with no pointer and no key.
   * @param {RegExp | string} name
   */
  async choose(name) {
    // A key that was just pressed may replace the screen, and the next one may have a control of this name too.
    await this.settle();
    try {
      await this.button(name).waitFor();
    } catch {
      assert.fail(`No control is called ${name}: ${(await this.page.getByRole("button").allTextContents()).join(" | ")}`);
    }
    await this.page.evaluate(() => document.getElementById("spoken")?.replaceChildren());
    await this.button(name).dispatchEvent("click");
    await this.settle();
  }

  /** Waits for the few frames in which a press takes effect. */
  async settle() {
    await this.page.evaluate(async () => {
      for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
    });
  }

  /**
   * Waits for the page to give up, and checks its words.
   * @param {RegExp} words
   */
  async failsWith(words) {
    await this.page.locator("#again").waitFor();
    assert.match(await this.page.getByRole("status").innerText(), words);
  }

  /** @param {number} rate How many times slower the page's thread runs. */
  async slowDown(rate) {
    const session = await this.page.context().newCDPSession(this.page);
    await session.send("Emulation.setCPUThrottlingRate", { rate });
  }

  /** Opens another tab in front of this one. */
  async hide() {
    await (await this.page.context().newPage()).bringToFront();
    await this.page.waitForFunction(() => document.hidden, undefined, { polling: 50 });
  }

  /** @param {string} name */
  async shoot(name) {
    if (process.env.NIMATRON_SHOTS) await this.page.screenshot({ path: join(process.env.NIMATRON_SHOTS, `${name}.png`) });
  }

  assertClean() {
    assert.deepEqual(this.console, []);
    assert.deepEqual(this.fetched.filter((url) => !url.startsWith(this.url) && !/^(blob|data):/.test(url)), []);
  }
}

/**
 * A server, a browser and a first tab, which all end with the test.
 * @param {import("node:test").TestContext} test
 * @param {import("playwright-core").BrowserContextOptions} options
 */
export async function visit(test, options = {}) {
  const [site, browser] = await Promise.all([serve(), launch()]);
  test.after(() => browser.close());
  test.after(site.stop);
  const context = await browser.newContext({ viewport: { width: 1280, height: 720 }, locale: "en-GB", ...options });
  return { site, context, tab: await Tab.in(context, site.url) };
}

/**
 * A move that wins misère Nim, found by searching every game.
 * @param {number[]} board
 * @returns {{row: number, take: number} | undefined}
 */
export function winningMove(board) {
  for (const [row, lamps] of board.entries()) {
    for (let take = 1; take <= lamps; take++) {
      const after = board.with(row, lamps - take);
      if (after.some(Boolean) && !winningMove(after)) return { row, take };
    }
  }
  return undefined;
}

/**
 * Opens a long page, on another origin than the game's, that hears the game's messages.
 * @param {import("node:test").TestContext} t
 * @param {string} query
 * @param {string} attributes The frame's.
 */
export async function embed(t, query, attributes, options = {}) {
  const { tab, site } = await visit(t, options);
  const host = await serve();
  t.after(host.stop);
  host.alter = () => `<!doctype html><link rel="icon" href="data:,"><p id="again" hidden></p>
    <script>addEventListener("message", ({ data }) => data.source === "nimatron" && heard.push(data));</script>
    <input id="before" autofocus><br><iframe src="${site.url}${query}" width="640" height="360" ${attributes}></iframe>
    <br><input id="after"><div style="height: 300vh"></div>`;
  tab.url = host.url;
  await tab.open("");
  return { tab, game: tab.page.frameLocator("iframe") };
}
