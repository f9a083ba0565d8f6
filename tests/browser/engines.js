// Firefox and WebKit, as Linux has them, each on a virtual screen with software graphics.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { firefox } from "playwright-core";

import { PATIENCE_MS, findProgram } from "./harness.js";

/**
 * @typedef {object} Engine
 * @property {(url: string) => Promise<unknown>} open
 * @property {(expression: string) => Promise<any>} evaluate
 * @property {(x: number, y: number) => Promise<unknown>} click A real press of the mouse.
 * @property {(key: string) => Promise<unknown>} type
 */

/**
 * Asks again and again until there is an answer.
 * @template T
 * @param {string} what
 * @param {() => Promise<T>} ask
 */
export async function eventually(what, ask) {
  for (const start = Date.now(); Date.now() - start < 2 * PATIENCE_MS; await sleep(100)) {
    const answer = await ask();
    if (answer) return answer;
  }
  return assert.fail(`Gave up waiting for ${what}`);
}

/**
 * Runs `work` with the environment of a browser that has a screen and a home of its own.
 * @param {(env: Record<string, string | undefined>) => Promise<void>} work
 */
async function onVirtualScreen(work) {
  const home = await mkdtemp(join(tmpdir(), "nimatron-"));
  const screen = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "800x600x24", "-nolisten", "tcp"], { stdio: ["ignore", "pipe", "ignore"] });
  try {
    const [number] = await once(screen.stdout, "data");
    await work({ PATH: process.env.PATH, HOME: home, DISPLAY: `:${String(number).trim()}`, LANG: "C.UTF-8" });
  } finally {
    screen.kill();
    await rm(home, { recursive: true, maxRetries: 10 });
  }
}

/** @param {(engine: Engine) => Promise<void>} work */
export function inFirefox(work) {
  return onVirtualScreen(async (env) => {
    const browser = await firefox.launch({
      channel: "moz-firefox",
      executablePath: findProgram("FIREFOX", ["firefox-esr", "firefox"]),
      headless: false,
      env,
      firefoxUserPrefs: { "webgl.force-enabled": true },
    });
    try {
      const page = await browser.newPage({ viewport: { width: 640, height: 360 } });
      await work({
        open: (url) => page.goto(url),
        evaluate: (expression) => page.evaluate(expression),
        click: (x, y) => page.mouse.click(x, y),
        type: (key) => page.keyboard.press(key),
      });
    } finally {
      await browser.close();
    }
  });
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  await once(server.close(), "close");
  return port;
}

/**
 * Playwright drives only its own build of WebKit, so this speaks WebDriver.
 * @param {(engine: Engine) => Promise<void>} work
 */
export function inWebKit(work) {
  return onVirtualScreen(async (env) => {
    const port = await freePort();
    /** @type {(path: string, body?: object, method?: string) => Promise<any>} */
    const ask = async (path, body, method = body ? "POST" : "GET") => {
      const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method, body: JSON.stringify(body) });
      const { value } = await response.json();
      return response.ok ? value : assert.fail(`${path}: ${JSON.stringify(value)}`);
    };
    // In a group of its own, so that the browser's processes end with it.
    const driver = spawn(findProgram("WEBKIT_DRIVER", ["WebKitWebDriver"]), [`--port=${port}`], { env, stdio: "ignore", detached: true });
    try {
      await eventually("WebKit's driver", () => ask("status").catch(() => undefined));
      const session = `session/${(await ask("session", { capabilities: {} })).sessionId}`;
      // Its own size is larger than the screen, and slow to draw in software.
      await ask(`${session}/window/rect`, { x: 0, y: 0, width: 640, height: 400 });
      const act = (/** @type {string} */ type, /** @type {object[]} */ actions) => ask(`${session}/actions`, { actions: [{ type, id: type, actions }] });
      await work({
        open: (url) => ask(`${session}/url`, { url }),
        evaluate: (expression) => ask(`${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
        click: (x, y) => act("pointer", [{ type: "pointerMove", x, y }, { type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 }]),
        type: (value) => act("key", [{ type: "keyDown", value }, { type: "keyUp", value }]),
      });
      await ask(session, undefined, "DELETE");
    } finally {
      if (driver.pid) process.kill(-driver.pid);
    }
  });
}
