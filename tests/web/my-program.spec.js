// A student's whole job in the page: drop the C, land on the cause, step, mend it and drop it again.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { ROOT } from "./browser.js";
import { test } from "./workbench.js";

const RIGHT = readFileSync(`${ROOT}/tests/programs/faults/right.c`, "utf8");
const MISSING_PREV = RIGHT.replace("if (s->first) s->first->prev = b; else", "if (!s->first)");

/**
 * @param {import("@playwright/test").Page} page
 * @param {string} source
 */
function drop(page, source) {
  return page.evaluate((source) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([source], "snake.c"));
    document.activeElement?.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  }, source);
}

test.describe("from its file, without dialogs", () => {
  test.use({ hasFileDialogs: false });

  test("dropped C lands on the cause, and keeps its place when dropped again", async ({ bench, page }) => {
    await bench.start();
    await drop(page, MISSING_PREV);
    await expect(bench.control(/^Likely cause: line 2[0-2]$/)).toHaveAttribute("aria-pressed", "true");
    await expect(bench.control(/^Your node #1 .*prev NULL \(broken\)/)).toBeAttached();

    await bench.click("Go to the line that wrote #2");
    await expect(bench.control("Your node #2 (?, ?): prev ?, next ?")).toBeAttached();
    await bench.press("ArrowDown");
    const halfFilled = bench.control(/^Your node #2 \(\d+, \?\)/);
    await expect(halfFilled).toBeAttached();

    await drop(page, `// Mended.\n${RIGHT}`);
    await bench.shows(/^Passes (\d+) of \1 tests\.$/);
    await expect(halfFilled).toBeAttached();
    await bench.press("ArrowRight");
    await expect(bench.control(/^Your node #1 .*: prev #2, next NULL$/)).toBeAttached();
  });
});

test("an opened file is tested again when it is saved", async ({ bench }) => {
  await bench.start();
  await bench.open({ name: "snake.c", mimeType: "text/plain", buffer: Buffer.from(MISSING_PREV) });
  await expect(bench.control(/^Likely cause: /)).toBeAttached();
  await bench.writeFile("snake.c", RIGHT);
  await bench.shows(/^Passes (\d+) of \1 tests\.$/);
});
