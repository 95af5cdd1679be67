// Starting, the keys and the clipboard.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { PAGE, ROOT } from "./browser.js";
import { PAINTED, emptyMap } from "./maps.js";
import { test } from "./workbench.js";

const MOAT = readFileSync(`${ROOT}/levels/bomber/moat.json`, "utf8");

test.describe("in Portuguese", () => {
  test.use({ locale: "pt-BR" });

  test("the page says that it is loading before the program runs", async ({ page }) => {
    await page.addInitScript(() => (WebAssembly.compileStreaming = () => new Promise(() => {})));
    await page.goto(PAGE.href);
    await expect(page.getByText("Carregando…")).toBeVisible();
  });

  test("without WebGL the page says why", async ({ page }) => {
    await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
    await page.goto(PAGE.href);
    await expect(page.getByText(/desenha com WebGL/)).toBeVisible();
  });
});

test("the program's keys do not reach the browser, and the others have variants", async ({ bench, page }) => {
  await bench.start();
  const unclaimed = await page.evaluateHandle(() => {
    /** @type {string[]} */
    const keys = [];
    addEventListener("keydown", (event) => event.defaultPrevented || keys.push(event.key), { capture: true });
    return keys;
  });
  await bench.press("F5", "Control+1", "Control+r", "Escape", "F1");
  await bench.shows(/^Keyboard shortcuts in/);
  await bench.shows(/^Alt\+N$/);
  await expect(page.getByText(/^Ctrl\+(N|W|Q|Tab)$/)).toHaveCount(0);
  await bench.press("Escape", "Alt+n");
  await bench.shows(/^New /);
  expect(await unclaimed.jsonValue()).toEqual(["Escape", "Escape", "Alt"]);
});

test("what a browser cannot do is disabled", async ({ bench }) => {
  await bench.start();
  await bench.click("File", "menuitem");
  await expect(bench.control(/^Open…/, "menuitem")).toBeEnabled();
  await expect(bench.control(/^Open by typing/, "menuitem")).toBeDisabled();
  await expect(bench.control(/^Quit/, "menuitem")).toBeDisabled();
});

test("cells are copied and pasted by keys and by menus", async ({ bench, context, page }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const clipboard = () => page.evaluate(() => navigator.clipboard.readText());
  await bench.start();
  await bench.press("Control+a", "Control+c");
  await expect.poll(clipboard).toContain(".###.....###.");
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await bench.menu("Edit", "Copy");
  await expect.poll(clipboard).toContain(".###.....###.");
  await page.evaluate(() => navigator.clipboard.writeText("###\n###\n"));
  await bench.press("Escape", "Control+v", "Enter");
  await bench.titled(/•/);
  await page.evaluate((text) => navigator.clipboard.writeText(text), MOAT);
  await bench.menu("File", "Paste as a new level");
  await bench.titled("The moat •");
});

test("a refused clipboard is mentioned", async ({ bench }) => {
  await bench.start();
  await bench.command("Paste as a new level");
  await bench.shows(/keeps the clipboard from this page/);
});

test("a file is opened by a drop and by a paste", async ({ bench, page }) => {
  await bench.start();
  for (const kind of ["drop", "paste"]) {
    await page.evaluate(
      ([kind, text]) => {
        const data = new DataTransfer();
        data.items.add(new File([text], `${kind}.json`));
        const parts = { dataTransfer: data, clipboardData: data, bubbles: true };
        document.activeElement?.dispatchEvent(
          new (kind === "drop" ? DragEvent : ClipboardEvent)(kind, parts),
        );
      },
      [kind, MOAT],
    );
    await bench.titled(`${kind}.json`);
  }
});

test("a picture that is pasted with HTML goes to the preview", async ({ bench, page }) => {
  await bench.start();
  const picture = [...readFileSync(`${ROOT}/tests/imports/half-cell-margin.png`)];
  await page.evaluate((bytes) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/html", '<img src="maze.png">');
    clipboardData.items.add(new File([new Uint8Array(bytes)], "maze.png"));
    document.activeElement?.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, picture);
  await bench.shows("9 × 9 cells · 49 barriers");
  await bench.click("Bomberman arena");
  await bench.click("Open");
  await bench.titled("maze.png");
  expect(JSON.parse((await bench.save()).text).kind).toBe("bomber");
});

test("a screen reader's click works a control, and a wheel zooms", async ({ bench, page }) => {
  await bench.start();
  await bench.control("Eraser").dispatchEvent("click");
  await expect(bench.control("Eraser")).toHaveAttribute("aria-pressed", "true");
  const zoom = async () => parseInt(await page.getByText(/^\d+ %$/).innerText());
  const before = await zoom();
  await bench.control("Board", "img").hover({ force: true });
  await page.mouse.wheel(0, -100);
  await expect.poll(zoom).toBeGreaterThan(before);
  expect(await zoom()).toBeLessThan(before * 1.3);
});

test("a notch of the wheel scrolls 40 points, as on the desktop", async ({ bench, page }) => {
  await page.setViewportSize({ width: 500, height: 500 });
  await bench.start();
  await bench.command("Play the pack “First steps”");
  const card = bench.control("First bites");
  const top = async () => Math.round((await card.boundingBox())?.y ?? NaN);
  await card.hover({ force: true });
  await bench.frames();
  const before = await top();
  await page.mouse.wheel(0, 100);
  await expect.poll(top).toBe(before - 40);
});

test("leaving full screen leaves the lecture view", async ({ bench, page }) => {
  await bench.start();
  await bench.press("F11");
  await page.waitForFunction(() => document.fullscreenElement);
  await expect(bench.control("Leave the lecture view")).toBeAttached();
  await bench.frames();
  // The browser keeps Esc for itself, so the page learns no more than this.
  await page.evaluate(() => document.exitFullscreen());
  await expect(bench.control("Eraser")).toBeAttached();
});

test("Ctrl+V opens a pasted level once", async ({ bench, context, page }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await bench.start();
  await page.evaluate((text) => navigator.clipboard.writeText(text), MOAT);
  await bench.press("Control+v");
  await bench.titled("The moat •");
  // The page's own reading of the clipboard, if it began one, has ended before this one.
  await page.evaluate(() => navigator.clipboard.readText());
  await bench.open(emptyMap("later.json"));
  await bench.titled("later.json");
  await expect(page.getByRole("button", { name: /, unsaved$/ })).toHaveCount(1);
});

for (const order of /** @type {const} */ ([
  ["left", "right"],
  ["right", "left"],
])) {
  test(`with both buttons pressed and the ${order[0]} one let go first, the pencil stops`, async ({
    bench,
    page,
  }) => {
    await bench.start();
    await bench.open(emptyMap("a.json"));
    await bench.titled("a.json");
    await bench.control("Board", "img").hover({ force: true });
    await bench.frames();
    await page.mouse.down({ button: "left" });
    await page.mouse.down({ button: "right" });
    for (const button of order) await page.mouse.up({ button });
    const board = await bench.control("Board", "img").boundingBox();
    if (!board) throw new Error("The board is not shown.");
    await page.mouse.move(board.x + board.width / 2, board.y + board.height - 5, { steps: 5 });
    await bench.frames();
    await bench.titled("a.json •");
    expect(JSON.parse((await bench.save()).text).grid).toEqual(PAINTED);
  });
}
