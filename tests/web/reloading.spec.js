// A reload returns to what was on screen, and storage that a release wrote opens whole.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { ROOT } from "./browser.js";
import { PAINTED } from "./maps.js";
import { native, test } from "./workbench.js";

const PACK = "levels/packs/first-steps.json";

/** @param {string} file */
function codeOf(file) {
  return native("convert", file, "-", "--to", "code").trim();
}

test("a reload returns to the file, the level and the tab that were on screen", async ({ bench }) => {
  const { levels } = JSON.parse(readFileSync(`${ROOT}/${PACK}`, "utf8"));
  await bench.start();
  await bench.open([`${ROOT}/levels/snake/portals.json`, `${ROOT}/${PACK}`]);
  await bench.titled(/first-steps.json/);
  await bench.press("ArrowRight", "ArrowRight");
  await bench.reload();
  await bench.titled(/first-steps.json/);
  await bench.press("Enter");
  await bench.shows(`Level 3 of ${levels.length}`);
  await bench.reload();
  await bench.shows(`Level 3 of ${levels.length}`);
  await expect(bench.control("Go to Goto")).toHaveAttribute("aria-pressed", "true");
  await bench.click("portals.json");
  await bench.press("Control+2");
  await bench.reload();
  await bench.titled("portals.json");
  await expect(bench.control("Go to Play Snake")).toHaveAttribute("aria-pressed", "true");
});

test("a pack that came by a link and was edited comes back once, with its edits", async ({ bench, page }) => {
  const [first] = JSON.parse(readFileSync(`${ROOT}/${PACK}`, "utf8")).levels;
  await bench.start(`${bench.address}#${codeOf(PACK)}`);
  await bench.click("Open the editor");
  await bench.press("Control+d", "Enter");
  await bench.shows(/^Level 2 of/);
  for (let reload = 0; reload < 2; reload++) {
    await bench.reload();
    await bench.titled(/•/);
    await bench.shows(/^Level 2 of/);
  }
  await bench.press("Control+3");
  await expect(page.getByRole("button", { name: /^First steps/ })).toHaveCount(1);
  await bench.click("First steps, unsaved");
  const { levels } = JSON.parse((await bench.save()).text);
  expect([levels[0].grid, levels[1].grid]).toEqual([first.grid, first.grid]);
});

test("a pasted share code outlives reloads, until it is closed", async ({ bench, context, page }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await bench.start();
  await page.evaluate((code) => navigator.clipboard.writeText(code), codeOf("levels/bomber/moat.json"));
  await bench.press("Control+v");
  await bench.titled("The moat");
  for (let reload = 0; reload < 2; reload++) {
    await bench.reload();
    await bench.titled("The moat");
    expect(await bench.storedRecords()).toBe(1);
  }
  await bench.press("Alt+w");
  await expect.poll(() => bench.storedRecords()).toBe(0);
});

test("the files, unsaved work, settings and scores that a release stored all open", async ({
  bench,
  page,
}) => {
  /** @type {{ localStorage: object, files: [string, { copy: string }][], work: [string[], string][] }} */
  const stored = JSON.parse(readFileSync(`${ROOT}/tests/fixtures/version-2/page-storage.json`, "utf8"));
  // An empty page at the same address, so that the program does not run yet.
  await page.route(bench.address, (route) => route.fulfill({ contentType: "text/html" }), { times: 1 });
  await page.goto(bench.address);
  await page.evaluate(async (stored) => {
    Object.assign(localStorage, stored.localStorage);
    const request = indexedDB.open("gridsmith/storage", 1);
    request.onupgradeneeded = () => {
      const files = request.result.createObjectStore("files");
      for (const [path, entry] of stored.files) files.put({ ...entry, copy: new Blob([entry.copy]) }, path);
      const work = request.result.createObjectStore("work");
      for (const [key, record] of stored.work) work.put(record, key);
    };
    await new Promise((resolve) => (request.onsuccess = resolve));
  }, stored);

  await bench.start();
  await bench.click(/^level.json \(\d\)$/);
  await bench.press("Control+2", "Enter", "Space");
  await bench.shows("Paused");
  expect([await bench.figure("Score"), await bench.figure("Best as Simple")]).toEqual([0, 1]);
  await bench.click("Untitled, unsaved");
  const pack = JSON.parse((await bench.save()).text);
  expect(pack.levels).toMatchObject([{ grid: [".."] }, { grid: PAINTED }]);
  await bench.click(/^level.json \(\d\), unsaved$/);
  expect(JSON.parse((await bench.save(() => bench.press("Control+Shift+S"))).text).grid).toEqual(PAINTED);
  await bench.reload();
  const settings = await page.evaluate(() => localStorage.getItem("gridsmith/settings.json"));
  expect(JSON.parse(String(settings))).toMatchObject({ light_theme: true, open_files: { length: 3 } });
});
