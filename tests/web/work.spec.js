// No way to lose work.

import { expect } from "@playwright/test";
import { ROOT } from "./browser.js";
import { EMPTY, PAINTED, emptyMap, openAndPaint } from "./maps.js";
import { test } from "./workbench.js";

test("open files, the last edit and settings outlive a reload, with no question", async ({ bench, page }) => {
  page.on("dialog", (dialog) => expect(dialog.type()).toBeUndefined());
  await bench.start();
  await bench.open([`${ROOT}/levels/goto/spiral.json`, `${ROOT}/levels/snake/portals.json`]);
  await bench.titled("portals.json");
  await bench.press("Control+Shift+L");
  await openAndPaint(bench, "a.json");
  // Within the pause between two rounds of storing.
  await bench.press("Control+z", "Control+y");
  await bench.reload();
  await bench.titled("a.json •");
  expect(JSON.parse((await bench.save()).text).grid).toEqual(PAINTED);
  await bench.titled("a.json");
  await bench.press("Control+4");
  await bench.titled("spiral.json");
  await bench.reload();
  await bench.titled("spiral.json");
  await bench.press("Control+1");
  await bench.titled("a.json");
  const settings = await page.evaluate(() => localStorage.getItem("gridsmith/settings.json"));
  expect(JSON.parse(String(settings))).toMatchObject({ light_theme: true, open_files: { length: 3 } });
});

test("a reload stays in its tab when another has unsaved work", async ({ bench }) => {
  await bench.start();
  await openAndPaint(bench, "a.json");
  await bench.press("Control+4");
  await bench.reload();
  await expect(bench.control("Go to Goto")).toHaveAttribute("aria-pressed", "true");
  await bench.press("Control+1");
  await bench.titled("a.json •");
});

test("a best score outlives a reload", async ({ bench }) => {
  await bench.start();
  const oneBite = JSON.stringify({ ...EMPTY, grid: [".."], start_length: 1, borders: "solid" });
  await bench.open({ ...emptyMap("bite.json"), buffer: Buffer.from(oneBite) });
  await bench.titled("bite.json");
  await bench.press("Control+2", "Enter");
  await expect.poll(() => bench.figure("Best as Simple")).toBe(1);
  await bench.reload();
  await bench.titled("bite.json");
  await bench.press("Enter", "Space");
  await bench.shows("Paused");
  expect([await bench.figure("Score"), await bench.figure("Best as Simple")]).toEqual([0, 1]);
});

test("restored work stays stored while it cannot be stored anew", async ({ bench, page }) => {
  await openAndPaint(await bench.start(), "a.json");
  await page.addInitScript(() => {
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (value, key) {
      if (this.name === "work" && !String(key).includes("inherited"))
        throw new DOMException("", "QuotaExceededError");
      return put.call(this, value, key);
    };
  });
  await bench.reload();
  await bench.shows(/storage is full/);
  page.on("dialog", (dialog) => dialog.accept());
  await bench.reload();
  await bench.titled("a.json •");
});

test("two copies keep their own work, and a third inherits a crashed one's", async ({ bench, context }) => {
  await openAndPaint(await bench.start(), "first.json");
  const second = await bench.startAnother();
  await second.titled("first.json");
  await openAndPaint(second, "second.json");
  await expect.poll(() => second.storedRecords()).toBe(2);
  const session = await context.newCDPSession(second.page);
  await Promise.all([second.page.waitForEvent("crash"), void session.send("Page.crash").catch(() => {})]);
  const third = await bench.startAnother();
  await third.titled("second.json •");
  expect(JSON.parse((await third.save()).text).grid).toEqual(PAINTED);
  await expect.poll(() => third.storedRecords()).toBe(1);
  await bench.page.bringToFront();
  await bench.reload();
  await bench.titled("first.json •");
});

for (const [error, sentence] of [
  ["QuotaExceededError", /storage is full/],
  ["SecurityError", /lets this page store nothing/],
]) {
  test(`after a ${error} the page says so, and leaving warns until the work is saved`, async ({
    bench,
    page,
  }) => {
    await page.addInitScript((name) => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException("", name);
      };
    }, String(error));
    await bench.start();
    await bench.paint();
    await bench.shows(sentence);
    const [dialog] = await Promise.all([page.waitForEvent("dialog"), page.close({ runBeforeUnload: true })]);
    expect(dialog.type()).toBe("beforeunload");
    await dialog.dismiss();
    await bench.save();
    await bench.titled("garden-path.json");
    await Promise.all([page.waitForEvent("close"), page.close({ runBeforeUnload: true })]);
  });
}

test(
  "after a panic the page says so, and the work is still there",
  { tag: "@fault" },
  async ({ bench, page }) => {
    await openAndPaint(await bench.start(), "a.json");
    await expect.poll(() => bench.storedRecords()).toBe(1);
    await page.evaluate(() => {
      JSON.stringify = () => "torn";
      document.querySelector("#mirror div")?.dispatchEvent(new Event("click"));
    });
    await expect(page.getByText("A fault has stopped gridsmith.")).toBeVisible();
    await expect(page.getByText(/panicked at/)).toBeVisible();
    await page.getByRole("button", { name: "Reload" }).click();
    await bench.titled("a.json •");
  },
);

test("a second reload, at the moment when restored work is stored anew, doubles nothing", async ({
  bench,
  page,
}) => {
  await bench.start();
  await bench.paint();
  await page.addInitScript(() => {
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (value, key) {
      if (this.name === "work" && !String(key).includes("inherited") && !sessionStorage.hasReloaded) {
        sessionStorage.hasReloaded = true;
        // Nothing that the page begins after this transaction is in time.
        IDBDatabase.prototype.transaction = () => {
          throw new DOMException("", "InvalidStateError");
        };
        this.transaction.addEventListener("complete", () => location.reload());
      }
      return put.call(this, value, key);
    };
  });
  await page.reload();
  await page.waitForEvent("load");
  await bench.started();
  await bench.titled(/•/);
  // A lone file is not listed.
  await bench.open(emptyMap("later.json"));
  await bench.titled("later.json");
  await expect(page.getByRole("button", { name: /, unsaved$/ })).toHaveCount(1);
  expect(await bench.storedRecords()).toBe(1);
});

test("storage that the browser has closed is opened again, and gets all that is open", async ({
  bench,
  context,
  page,
}) => {
  await openAndPaint(await bench.start(), "a.json");
  await expect.poll(() => bench.storedRecords()).toBe(1);
  const session = await context.newCDPSession(page);
  const origin = new URL(bench.address).origin;
  await session.send("Storage.clearDataForOrigin", { origin, storageTypes: "indexeddb" });
  await openAndPaint(bench, "b.json");
  await expect.poll(() => bench.storedRecords()).toBe(2);
  await bench.reload();
  await bench.click("a.json, unsaved");
  const saved = await bench.save();
  expect([saved.name, JSON.parse(saved.text).grid]).toEqual(["a.json", PAINTED]);
  expect(await bench.saveDialogsShown()).toBe(0);
});
