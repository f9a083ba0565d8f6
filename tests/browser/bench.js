// Measures the built site against its goals, in Chromium on software WebGL2.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

import { Tab, launch, launchWithTabs, serve } from "./harness.js";

const LARGEST = "board=15,15,15,15,15,15,15,14";
/** The heaviest turn of each kind that a window allows. */
const TURNS = [
  "board=1,3,4,7",
  "board=1,3,4,7&level=easy",
  "board=1,3,4,7&circuit=unaided&rounds=12&shots=1000000",
  `${LARGEST}&level=easy`,
  `${LARGEST}&noise=0.5&shots=1000000`,
  "game=wythoff&board=15,14&level=easy",
  "game=odds&board=27&level=easy",
];
/**
 * The tour's heaviest jobs: where to start, the key that leads to the job, and what is said after it.
 * @type {[string, string, RegExp][]}
 */
const LESSONS = [
  [`chapter=7&${LARGEST}&noise=0.5&shots=1000000`, "PageDown", /No help this time/],
  [`${LARGEST}&noise=0.5&shots=1000000`, "1", /No move wins here/],
  ["board=1,3,4,7&circuit=unaided&rounds=12&shots=1000000", "1", /4,824 gates/],
];
/** Chromium's brake on the processor stands in for a school's computer. */
const SLOWDOWN = 4;
const MOST_PRESSES = 10;
const LOADS = 5;
const IDLE_SECONDS = 20;

const [site, browser] = await Promise.all([serve(), launch()]);

/**
 * @param {string} query
 * @param {(tab: Tab) => Promise<void>} measure
 */
async function inFreshTab(query, measure, options = {}) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 720 }, ...options });
  await context.addInitScript(() => {
    globalThis.frameTimes = [];
    new PerformanceObserver((tasks) => frameTimes.push(...tasks.getEntries().map((task) => task.duration))).observe({
      type: "longtask",
    });
    addEventListener("nimatron", () => performance.mark("ready"), { once: true });
  });
  const tab = await Tab.in(context, site.url);
  await tab.open(query);
  await measure(tab);
  if (tab.console.length > 0) console.log("  the console was not empty:", tab.console);
  await context.close();
}

/**
 * @param {string} what
 * @param {string} figure
 * @param {string} goal
 */
function report(what, figure, goal) {
  console.log(`${what.padEnd(76)} ${figure.padStart(12)}   goal ${goal}`);
}

/**
 * @param {string} query
 * @param {(tab: Tab) => Promise<void>} work
 */
async function reportLongestFrame(query, work) {
  /** @type {string[]} */
  const figures = [];
  for (const rate of [1, SLOWDOWN]) {
    await inFreshTab(`?${query}&seed=1`, async (tab) => {
      await sleep(2000);
      await tab.slowDown(rate);
      await tab.page.evaluate(() => (frameTimes.length = 0));
      await work(tab);
      const longest = await tab.page.evaluate(() => Math.max(0, ...frameTimes));
      figures.push(longest > 0 ? `${longest} ms` : "under 50 ms");
    });
  }
  report(`longest frame: ${query}`, `${figures[0]}, slowed ${figures[1]}`, "250 ms");
}

/**
 * A clock of the seconds that all of a browser's processes have worked.
 * @param {import("playwright-core").Browser} measured
 */
async function processorTime(measured) {
  const session = await measured.newBrowserCDPSession();
  return async () => (await session.send("SystemInfo.getProcessInfo")).processInfo.reduce((sum, one) => sum + one.cpuTime, 0);
}

/**
 * The share of one core that each clock counts while nothing happens.
 * @param {(() => Promise<number>)[]} clocks
 */
async function idleCosts(...clocks) {
  const read = () => Promise.all(clocks.map((clock) => clock()));
  // The offline cache fills, the sound switches itself off, and Chromium collects its garbage once.
  await sleep(35_000);
  const before = await read();
  await sleep(IDLE_SECONDS * 1000);
  return (await read()).map((after, clock) => `${((100 * (after - before[clock])) / IDLE_SECONDS).toFixed(2)}%`);
}

await inFreshTab("", async (tab) => {
  await tab.page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  const bytes = site.sent.reduce((sum, file) => sum + file.bytes, 0);
  report("a first visit, with its offline copy, from a server that compresses nothing", `${(bytes / 1e6).toFixed(2)} MB`, "5.5 MB");
});

/** @type {number[]} */
const loads = [];
while (loads.length < LOADS) {
  await inFreshTab("", async (tab) => {
    loads.push(await tab.page.evaluate(() => performance.getEntriesByName("ready")[0].startTime / 1000));
  });
}
const sorted = loads.toSorted((one, other) => one - other).map((seconds) => seconds.toFixed(1));
report(`from the link to a playable game: the median of ${sorted.join(", ")}`, `${sorted[(LOADS - 1) / 2]} s`, "5 s");

for (const turn of TURNS) {
  await reportLongestFrame(`${turn}&pace=fast`, async (tab) => {
    await tab.press("1", "Enter");
    await tab.next({ event: "move", side: "machine" });
  });
}
for (const [lesson, key, caption] of LESSONS) {
  await reportLongestFrame(`mode=demo&${lesson}`, async (tab) => {
    for (let presses = 0; !caption.test(await tab.spoken()); presses++) {
      assert.ok(presses < MOST_PRESSES, `${caption} is never said: ${await tab.spoken()}`);
      await tab.press(key);
      await sleep(2000);
    }
  });
}

await inFreshTab(
  "?board=1,3,4,7",
  async (tab) => {
    await tab.press("4");
    const [all] = await idleCosts(await processorTime(browser));
    report("a game left alone, with reduced motion", all, "5% of a core");
  },
  { reducedMotion: "reduce" },
);

await browser.close();

/** @type {[string, string | undefined, string[]][]} */
const HIDDEN = [
  ["an empty page", undefined, []],
  ["the attract loop", "?mode=kiosk", []],
  ["the machine's turn, with its hum", "?board=1,3,4,7&pace=slow", ["4", "Enter"]],
];
for (const [what, query, keys] of HIDDEN) {
  const { browser: tabbed, context, close } = await launchWithTabs();
  const tab = await Tab.in(context, site.url);
  if (query) await tab.open(query);
  await tab.press(...keys);
  await tab.page.waitForTimeout(2000);
  await tab.hide();
  const session = await context.newCDPSession(tab.page);
  await session.send("Performance.enable");
  const busy = async () => (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration")?.value ?? NaN;
  const [own, all] = await idleCosts(busy, await processorTime(tabbed));
  report(`hidden: ${what}, in the page and in all of the browser`, `${own}, ${all}`, query ? "as an empty page" : "none");
  await close();
}
site.stop();
