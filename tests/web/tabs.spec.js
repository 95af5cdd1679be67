// One real job in each tab. Where chance decides, the desktop program must agree.

import { readFileSync, writeFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { ROOT } from "./browser.js";
import { native, test } from "./workbench.js";

test("Map finds a circuit, and its playtest is the desktop's", async ({ bench }) => {
  await bench.start();
  await bench.open(`${ROOT}/levels/snake/full-house.json`);
  await bench.titled("full-house.json");
  await bench.press("F6");
  await bench.shows(/^Found: /);
  // A small board ends its games soon, which the unoptimised desktop program needs.
  const map = JSON.parse(readFileSync(`${ROOT}/levels/snake/minefield.json`, "utf8"));
  const file = test.info().outputPath("small.json");
  const grid = ["......", "......", "..#...", "......", "......"];
  writeFileSync(file, JSON.stringify({ ...map, grid, start: { row: 0, col: 0, heading: "right" } }));
  await bench.open(file);
  await bench.titled("small.json");
  await bench.press("F7");
  const { games } = JSON.parse(
    native("snake", "autoplay", file, "--games=100", "--player=fallible", "--json"),
  );
  await bench.shows(/^100 games/);
  const total = games.reduce(
    (/** @type {number} */ sum, /** @type {{ score: number }} */ game) => sum + game.score,
    0,
  );
  expect(await bench.figure("Mean score as Simple")).toBeCloseTo(total / 100, 0.9);
});

test("Play keeps time, pauses when hidden, and its moves replay on the desktop", async ({ bench, page }) => {
  await bench.start();
  await bench.open(`${ROOT}/levels/snake/full-house.json`);
  await bench.titled("full-house.json");
  await bench.press("Control+2", "t", "Enter");
  await expect.poll(() => bench.figure("Score")).toBeGreaterThan(2);
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true, configurable: true });
    Object.defineProperty(document, "visibilityState", { value: "hidden", configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await page.waitForTimeout(1500);
  await page.evaluate(() => {
    for (const key of ["hidden", "visibilityState"]) Reflect.deleteProperty(document, key);
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await bench.shows("Paused");
  const moves = await bench.save(() => bench.command("Export the moves"));
  const [species, seed] = moves.name.split(/[-.]/);
  const file = test.info().outputPath("moves.txt");
  writeFileSync(file, moves.text);
  const flags = [`--species=${species}`, `--seed=${seed}`, "--json"];
  const replay = JSON.parse(native("snake", "run", "levels/snake/full-house.json", file, ...flags));
  expect(await bench.figure("Score")).toBe(replay.score);
});

test("COBRA generates the desktop's script, and compares an output from a file", async ({ bench }) => {
  await bench.start();
  await bench.press("Control+3");
  await bench.press("g");
  await bench.click("Generate the script");
  await bench.titled(/•/);
  const script = await bench.save(() => bench.command("Export the plain script"));
  expect(script.text).toBe(native("cobra", "generate", "--rows=6", "--cols=9", "--ending=tail", "--seed=1"));
  const { text } = await bench.save(() => bench.command("Save the expected output"));
  const output = { name: "mine.res", mimeType: "text/plain", buffer: Buffer.from(text.slice(0, -200)) };
  await bench.open(output, () => bench.command("Open a program's output"));
  await bench.shows(/^It first differs at/);
});

test("Goto generates the desktop's puzzle, and saves it", async ({ bench }) => {
  await bench.start();
  await bench.press("Control+4");
  await bench.command("Generate a puzzle");
  await bench.titled(/•/);
  const saved = await bench.save();
  const puzzle = JSON.parse(native("goto", "generate", "--size=9", "--difficulty=medium", "--seed=1"));
  expect(JSON.parse(saved.text).grid).toEqual(puzzle.grid);
  await bench.titled(saved.name);
});

test("Bomberman finds the desktop's par", async ({ bench }) => {
  await bench.start();
  await bench.open(`${ROOT}/levels/bomber/moat.json`);
  await bench.titled("moat.json");
  await bench.press("F6");
  const par = native("bomber", "solve", "levels/bomber/moat.json").trim().split("\n").length;
  await bench.shows(new RegExp(`[Pp]ar ${par}\\b`));
});

test("a long search leaves the page alive, and Cancel ends its worker", async ({ bench, page }) => {
  await bench.start();
  await bench.open(`${ROOT}/tests/web/rich-arena.json`);
  await bench.titled("rich-arena.json");
  await bench.press("F6");
  await expect(bench.control("Cancel")).toBeAttached();
  await bench.press("F1");
  await bench.shows(/^Keyboard shortcuts in/);
  await bench.press("Escape");
  const closing = Promise.any(page.workers().map((worker) => worker.waitForEvent("close")));
  await Promise.all([closing, bench.click("Cancel")]);
  await expect(bench.control(/./, "progressbar")).not.toBeAttached();
});

test("a job that panics is reported, and saving goes on", { tag: "@fault" }, async ({ bench, page }) => {
  await bench.start();
  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (/** @type {object} */ message) {
      post.call(this, "request" in message ? { ...message, request: "torn" } : message);
    };
  });
  await bench.press("F6");
  await bench.shows(/^A fault in gridsmith stopped the work \(a task reads/);
  expect(JSON.parse((await bench.save()).text).kind).toBe("snake");
});

test("the solver says what a cell would do, what a win needs, and what is spare", async ({ bench, page }) => {
  await bench.start();
  await bench.press("Control+5");
  await bench.shows("Needs a throw");
  await bench.command("Dim the spare pieces");
  await bench.click("Remove spare pieces");
  await bench.titled(/•/);
  await bench.shows("Par is 7 turns");
  await bench.press("Control+1", "p");
  const { width, height } = page.viewportSize() ?? { width: 0, height: 0 };
  await page.mouse.move(width / 2, height / 2);
  await bench.shows(/^A click here/);
});

test("an invented puzzle is the desktop's, and opens as a new level", async ({ bench }) => {
  const level = native("snake", "generate", "--rows", "6", "--cols", "6", "--seed", "1");
  await bench.start();
  await bench.command("Invent a puzzle");
  await bench.click(/^Snake #1: par/);
  await bench.click("Add as a new level");
  await bench.titled("Snake #1 •");
  expect((await bench.save()).text).toBe(level);
});
