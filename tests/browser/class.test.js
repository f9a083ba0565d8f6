// A teacher makes a set, three pupils do it at one computer, and the teacher reads their codes.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";

import { embed, Tab, visit } from "./harness.js";

const PROMPT = 'Is <b>"it"</b> lit, 100% & so on?';
/** The keys that guess never, half the time and always. */
const [NEVER, HALF, ALWAYS] = ["1", "3", "4"];

/**
 * @param {Tab} tab
 * @param {string} text
 */
async function enter(tab, text) {
  await tab.page.getByRole("textbox").fill(text);
  await tab.press("Enter");
  await tab.settle();
}

/**
 * @param {Tab} tab
 * @param {string} key
 */
async function guess(tab, key) {
  await tab.page.getByRole("slider").first().waitFor();
  await tab.press(key);
  await tab.choose(/^Show me/);
}

/** @param {Tab} tab */
async function copied(tab) {
  await tab.hears(/It is copied/);
  return tab.page.evaluate(() => navigator.clipboard.readText());
}

test("a set with an own task is done by three pupils, and their codes become a table and a CSV", async (t) => {
  const { site, context, tab: teacher } = await visit(t, { permissions: ["clipboard-read", "clipboard-write"] });
  await teacher.open("?tiles=h1,z1,h1&pace=instant");
  await teacher.choose(/^Make this a task/);
  await teacher.choose(/^Your own words/);
  await enter(teacher, PROMPT);
  await teacher.choose(/^Add to your set/);
  await teacher.choose(/^Add questions/);
  await teacher.choose(/^5\. /);
  await teacher.choose(/^Done/);
  await teacher.choose(/^Copy the pupils' link/);
  const link = await copied(teacher);
  assert.ok(link.startsWith(site.url), link);
  await teacher.choose(/^QR code/);
  await teacher.hears(/Scan this/);
  await teacher.shoot("class-qr");

  const pupil = await Tab.in(context, site.url);
  await pupil.open(`${link.slice(site.url.length)}&pace=instant`);
  const codes = [];
  for (const { name, guesses, hints } of [
    { name: "Ana", guesses: [ALWAYS, HALF], hints: false },
    { name: "Björn", guesses: [HALF, NEVER], hints: false },
    { name: "=Cy", guesses: [ALWAYS, HALF], hints: true },
  ]) {
    await pupil.page.getByText(PROMPT).first().waitFor({ state: "attached" });
    await guess(pupil, guesses[0]);
    await pupil.choose(/^Next question/);
    if (hints) {
      await pupil.choose(/^Hint/);
      await pupil.reload();
    }
    await guess(pupil, guesses[1]);
    await pupil.choose(/^Hand in/);
    await pupil.next({ event: "handin" });
    await pupil.choose(/^Add your name/);
    await enter(pupil, name);
    const { code } = await pupil.next({ event: "handin" });
    await pupil.choose(/^Copy code/);
    assert.equal(await pupil.page.evaluate(() => navigator.clipboard.readText()), code);
    await pupil.shoot("class-code");
    codes.push(code);
    await pupil.choose(/^Next pupil/);
    await pupil.choose(/^Clear and start again/);
  }
  pupil.assertClean();
  await pupil.page.close();

  const [ana, bjorn, cy] = codes;
  await teacher.choose(/^Back/);
  await teacher.choose(/^See the class/);
  await teacher.choose(/^Paste codes/);
  await enter(
    teacher,
    [
      `Dear Ms Abel, here is mine: ${ana}. Thanks!`,
      `> ${bjorn.slice(0, 30)}\n> ${bjorn.slice(30)}`,
      `[10:42] cy: ${cy.toLowerCase()} sorry it's late`,
      `again in case: ${ana}`,
      `${bjorn.slice(0, -7)}, that is all`,
    ].join("\n"),
  );
  await teacher.hears(/3 pupils/);
  const table = await teacher.spoken();
  for (const row of ["Ana: ✓, ✓, 2 of 2", "Björn: ✗ 50%, ✗ 0%, 0 of 2", "=Cy: ✓, ✓ ?, 1 of 2", "Understood by: 2 of 3, 1 of 3"]) {
    assert.ok(table.includes(row), `${row} is not in:\n${table}`);
  }
  await teacher.shoot("class-table");
  await teacher.choose(/^To check: 2/);
  await teacher.page.getByText(/Line 6: .* is damaged.* Björn/).first().waitFor({ state: "attached" });
  await teacher.choose(/^Back/);

  const [download] = await Promise.all([teacher.page.waitForEvent("download"), teacher.choose(/^Save CSV/)]);
  assert.deepEqual((await readFile(await download.path(), "utf8")).trim().split("\n"), [
    "name,task,solved,first_guess,right,hints,tries,truth,question",
    "'=Cy,own1,true,1,true,0,1,1,1",
    "'=Cy,5,true,0.5,true,1,1,0.5,2",
    "Ana,own1,true,1,true,0,1,1,1",
    "Ana,5,true,0.5,true,0,1,0.5,2",
    "Björn,own1,true,0.5,false,0,1,1,1",
    "Björn,5,true,0,false,0,1,0.5,2",
  ]);
  await teacher.choose(/^First guesses/);
  await teacher.hears(/The true chance is 100%, and 2 of 3 guessed close/);
  await teacher.shoot("class-guesses");

  // The same codes again, by the keyboard and as two files that are dropped together.
  await teacher.reload();
  await teacher.page.evaluate((code) => navigator.clipboard.writeText(code), ana);
  await teacher.press("ControlOrMeta+v");
  await teacher.hears(/^1 pupil/);
  await teacher.page.evaluate(
    (texts) => {
      const dataTransfer = new DataTransfer();
      for (const text of texts) dataTransfer.items.add(new File([text], "hand-in.txt"));
      dispatchEvent(new DragEvent("drop", { dataTransfer }));
    },
    [bjorn, cy],
  );
  await teacher.hears(/3 pupils/);
  teacher.assertClean();
});

test("a course site on another origin hears a pupil's code", async (t) => {
  const { tab, game } = await embed(t, "?tiles=h1&ask=1&name=Ana&pace=instant", "");
  await game.getByRole("slider").first().waitFor();
  await game.locator("#nimatron").press(HALF);
  for (const name of [/^Show me/, /^Hand in/]) await game.getByRole("button", { name, disabled: false }).press("Enter");
  const { code } = await tab.next({ event: "handin" });
  await game.getByRole("log").getByText(code).waitFor({ state: "attached" });
});

test("the teachers' pages open without the program, print a worksheet a side, and lead into the game", async (t) => {
  const { site, tab } = await visit(t);
  for (const language of ["en", "es", "fr", "de"]) {
    await tab.page.goto(`${site.url}teachers/${language}/worksheets.html`);
    for (const format of ["A4", "Letter"]) {
      const sides = (await tab.page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g);
      assert.equal(sides?.length, 3, `${language} on ${format}`);
    }
  }
  await tab.page.getByRole("link", { name: "Für Lehrkräfte" }).click();
  assert.deepEqual(tab.fetched.filter((url) => !url.endsWith(".html")), []);
  await tab.page.getByRole("link", { name: "Der Link für die Klasse" }).last().click();
  await tab.ready();
  await tab.hears(/Frage 1 von 5/);
});
