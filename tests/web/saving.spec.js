// Saving and exporting: through a dialog that empties the chosen file, and by downloading.

import { expect } from "@playwright/test";
import { ROOT } from "./browser.js";
import { EMPTY, PAINTED, emptyMap, openAndPaint } from "./maps.js";
import { native, test } from "./workbench.js";

/** @import { Workbench } from "./workbench.js" */

const SAVE_AS = "Control+Shift+S";

/**
 * @param {Workbench} bench
 * @param {string} path
 */
async function gridIn(bench, path) {
  return JSON.parse(await bench.readFile(path)).grid;
}

/** @param {Workbench} bench */
async function exportPicture(bench) {
  await bench.command("Export a picture");
  await bench.click("Export…");
}

test("Save writes back to the file, and a change by another program is noticed", async ({ bench }) => {
  await openAndPaint(await bench.start(), "a.json");
  expect(JSON.parse((await bench.save()).text).grid).toEqual(PAINTED);
  expect(await bench.saveDialogsShown()).toBe(0);
  await bench.press("Control+z");
  await bench.writeFile("a.json", JSON.stringify({ ...EMPTY, name: "Theirs" }));
  await bench.shows("The file has changed");
  expect(JSON.parse(await bench.readFile("a.json")).name).toBe("Theirs");
});

test("Save as with the suggested name writes the file, and blames nobody", async ({ bench, page }) => {
  await openAndPaint(await bench.start(), "a.json");
  const saved = await bench.save(() => bench.press(SAVE_AS));
  expect([saved.name, JSON.parse(saved.text).grid]).toEqual(["a.json", PAINTED]);
  await bench.titled("a.json");
  await bench.press("Control+z");
  expect(JSON.parse((await bench.save()).text).grid).toEqual(EMPTY.grid);
  await expect(page.getByText(/another program|changed on disk/i)).toHaveCount(0);
});

test("a name typed without .json gets it, and a namesake elsewhere is left alone", async ({ bench }) => {
  await bench.start();
  await bench.open(emptyMap("old/level.json"));
  await bench.titled("level.json");
  await openAndPaint(bench, "a.json");
  await bench.answerDialog("new/level");
  await bench.press(SAVE_AS);
  await bench.shows("Saved level.json.");
  expect(await gridIn(bench, "new/level.json")).toEqual(PAINTED);
  expect(await gridIn(bench, "old/level.json")).toEqual(EMPTY.grid);
});

test("a level goes to the very file that was chosen, whatever its ending", async ({ bench }) => {
  await openAndPaint(await bench.start(), "a.json");
  await bench.answerDialog("week.1");
  await bench.press(SAVE_AS);
  await bench.titled("week.1");
  expect(await gridIn(bench, "week.1")).toEqual(PAINTED);
});

test("an export or a save onto an open or imported file puts back what that held", async ({ bench }) => {
  const tiled = native("convert", "levels/snake/classic.json", "-", "--to", "tmx");
  await bench.start();
  await bench.open({ ...emptyMap("maze.tmx"), buffer: Buffer.from(tiled) });
  await bench.titled("maze.tmx");
  await openAndPaint(bench, "a.json");
  for (const { path, text, reason, act } of [
    { path: "a.json", text: JSON.stringify(EMPTY), reason: /is open here/, act: () => exportPicture(bench) },
    { path: "maze.tmx", text: tiled, reason: /was imported/, act: () => bench.command("Export a Tiled map") },
    { path: "maze.tmx", text: tiled, reason: /was imported/, act: () => bench.press(SAVE_AS) },
  ]) {
    await bench.answerDialog(path);
    await act();
    await bench.shows(reason);
    await bench.shows(/put back what it last saw there/);
    expect(await bench.readFile(path)).toBe(text);
    await bench.click("OK");
  }
  expect(JSON.parse((await bench.save()).text).grid).toEqual(PAINTED);
});

test("an export that fails opens no dialog", { tag: "@fault" }, async ({ bench, page }) => {
  await bench.start();
  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (/** @type {object} */ message) {
      post.call(this, "request" in message ? { ...message, request: "torn" } : message);
    };
  });
  await exportPicture(bench);
  await bench.shows(/^A fault in gridsmith stopped the work/);
  expect(await bench.saveDialogsShown()).toBe(0);
});

test("a write that fails puts back what the file held, or says that it is empty", async ({ bench, page }) => {
  /** Lets the dialog empty the file, and refuses the write that comes next. */
  const refuseOneWrite = () =>
    page.evaluate(() => {
      const { prototype } = FileSystemFileHandle;
      const create = prototype.createWritable;
      let calls = 0;
      prototype.createWritable = function () {
        return ++calls === 2 ? Promise.reject(new DOMException("", "NotAllowedError")) : create.call(this);
      };
    });
  await openAndPaint(await bench.start(), "a.json");
  await refuseOneWrite();
  await bench.press(SAVE_AS);
  await bench.shows(/^The browser does not allow it.*put back/s);
  expect(await gridIn(bench, "a.json")).toEqual(EMPTY.grid);
  await bench.click("OK");
  await refuseOneWrite();
  await bench.answerDialog("b.json");
  await bench.press(SAVE_AS);
  await bench.shows(/has left that file empty/);
  await bench.titled("a.json •");
});

test("a cancelled dialog saves and closes nothing", async ({ bench }) => {
  await bench.start();
  await bench.paint();
  await bench.answerDialog();
  await bench.press("Alt+w");
  await bench.click("Save");
  await expect.poll(() => bench.saveDialogsShown()).toBe(1);
  await bench.titled(/•/);
  expect((await bench.save()).name).toBe("garden-path.json");
});

test("a file that took long to make waits for a click, which the dialog needs", async ({ bench, page }) => {
  // Chromium lets a click count for five seconds.
  const DELAY = 7000;
  await bench.start();
  await page.evaluate((delay) => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (/** @type {{ request?: string }} */ message) {
      if (!message.request?.includes('"png"')) return post.call(this, message);
      this.addEventListener("message", ({ data }) => data.includes("Ended") && console.log("drawn"));
      setTimeout(() => post.call(this, message), delay);
    };
  }, DELAY);
  await bench.command("Export a picture");
  // Whatever Playwright asks of the page counts as a click, so it asks nothing until the job ends.
  await Promise.all([
    page.waitForEvent("console", (line) => line.text() === "drawn"),
    bench.click("Export…"),
  ]);
  await page.waitForTimeout(2000);
  await bench.shows("garden-path.png is ready");
  expect((await bench.save(() => bench.click("Save as…"))).text).toMatch(/^.PNG/);
});

test("an export is in the format that its typed ending names", async ({ bench }) => {
  await bench.start();
  await bench.answerDialog("a.tmj");
  await bench.command("Export a Tiled map");
  await expect.poll(() => bench.readFile("a.tmj").catch(String)).toMatch(/^\{/);
  await bench.answerDialog("a.svg");
  await exportPicture(bench);
  await expect.poll(() => bench.readFile("a.svg").catch(String)).toContain("<svg");
});

test("files of one name are told apart without the page's own folders", async ({ bench, page }) => {
  await bench.start();
  await openAndPaint(bench, "one/level.json");
  await openAndPaint(bench, "two/level.json");
  await expect(bench.control("level.json (1), unsaved")).toBeAttached();
  await bench.control("level.json (2), unsaved").hover({ force: true });
  await bench.shows(/^level.json$/);
  expect(await page.locator("#mirror").innerHTML()).not.toContain("2/level");
  await page.evaluate(() => {
    FileSystemFileHandle.prototype.createWritable = () =>
      Promise.reject(new DOMException("", "NotAllowedError"));
  });
  await bench.press("Control+s");
  await bench.shows(/Nothing was written to level.json/);
});

test.describe("in a browser without file dialogs", () => {
  test.use({ hasFileDialogs: false });

  test("saves and exports are downloads, and a reload opens what was last saved", async ({ bench }) => {
    await bench.start();
    await bench.open(`${ROOT}/levels/goto/spiral.json`);
    await bench.titled("spiral.json");
    await openAndPaint(bench, "a.json");
    for (const chord of ["Control+s", SAVE_AS]) {
      const saved = await bench.save(() => bench.press(chord));
      expect([saved.name, JSON.parse(saved.text).grid]).toEqual(["a.json", PAINTED]);
      await bench.shows("Saved a.json among the browser's downloads.");
      await bench.titled("a.json");
    }
    expect((await bench.save(() => exportPicture(bench))).name).toBe("a.png");
    await bench.reload();
    await bench.titled("a.json");
    expect(JSON.parse((await bench.save()).text).grid).toEqual(PAINTED);
    await bench.press("Control+4");
    await bench.titled("spiral.json");
  });
});
