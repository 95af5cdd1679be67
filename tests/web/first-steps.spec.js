// Plays the shipped pack through with the keys, from the page that `publish` makes of it.

import { readFileSync } from "node:fs";
import { fileURLToPath, pathToFileURL } from "node:url";
import { expect } from "@playwright/test";
import { PAGE, ROOT } from "./browser.js";
import { native, test } from "./workbench.js";

/** @import { Workbench } from "./workbench.js" */
/** @typedef {{ kind: string, grid: string[], tick_ms: number, course?: object, start: { heading: string } }} Level */

const PACK = "levels/packs/first-steps.json";
const FRAME_MS = 17;

/** @type {Record<string, string>} */
const ARROWS = { up: "ArrowUp", right: "ArrowRight", down: "ArrowDown", left: "ArrowLeft" };
/** @type {Record<string, string>} */
const COMPASS = { N: "ArrowUp", L: "ArrowRight", S: "ArrowDown", O: "ArrowLeft" };
/** @type {Record<string, string>} */
const VERBS = { move: "", dash: "Shift+", face: "Control+", bomb: "b", throw: "t", wait: "z" };

/**
 * @param {string} game
 * @param {number} number
 */
function solution(game, number) {
  return JSON.parse(native(game, "solve", PACK, "--level", String(number), "--json"));
}

/**
 * The page's clock stands still between ticks, so that a slow machine steers in time.
 * @param {Workbench} bench
 * @param {Level} level
 * @param {string} moves
 */
async function steer({ page }, level, moves) {
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 60_000));
  for (const [tick, move] of [...moves].entries()) {
    if (move !== "." || tick === 0) {
      await page.keyboard.press(move === "." ? ARROWS[level.start.heading] : move);
      await page.clock.runFor(FRAME_MS);
    }
    await page.clock.fastForward(level.tick_ms);
  }
  await page.clock.resume();
}

/**
 * @param {Level} level
 * @param {[number, number][]} path
 */
function guesses(level, path) {
  return path.slice(0, -1).flatMap(([x, y], step) => {
    const [nextX, nextY] = path[step + 1];
    const way = nextX > x ? "right" : nextX < x ? "left" : nextY > y ? "up" : "down";
    return level.grid[level.grid.length - y][x - 1] === "." ? [ARROWS[way]] : [];
  });
}

/** @param {string} action */
function chord(action) {
  const [, verb, way] = action.split(" ");
  return VERBS[verb] + (COMPASS[way] ?? "");
}

// Chromium draws in software here, so a small window makes the many frames much quicker.
test.use({ viewport: { width: 400, height: 420 } });

test("every level of the shipped pack that has a proof is won by it", async ({ bench, page }, info) => {
  test.setTimeout(900_000);
  /** @type {Level[]} */
  const levels = JSON.parse(readFileSync(`${ROOT}/${PACK}`, "utf8")).levels;
  const published = info.outputPath("first-steps.html");
  native("publish", PACK, published, "--page", fileURLToPath(PAGE));
  await page.clock.install();
  await bench.start(pathToFileURL(published).href);

  let won = 0;
  for (const [index, level] of levels.entries()) {
    if (index > 0) await bench.press("ArrowRight");
    // Without a course the fruit falls by chance, and no moves are known beforehand.
    if (level.kind === "snake" && !level.course) continue;
    const { moves, path, actions } = solution(level.kind, index + 1);
    await bench.press("Enter");
    if (level.kind === "snake") await steer(bench, level, moves);
    else await bench.press(...(level.kind === "goto" ? guesses(level, path) : actions.map(chord)));
    await bench.shows(level.kind === "goto" ? /^You filled/ : /^You took (\d+) \w+\. Par is \1\./);
    await bench.press("Escape");
    await bench.shows(`${++won} of ${levels.length} solved`);
  }
  expect(won).toBe(levels.length - 1);
});
