// Plays each shipped pack through with a finger, on a phone, from the page that `publish` makes of it.

import { readFileSync } from "node:fs";
import { fileURLToPath, pathToFileURL } from "node:url";
import { PAGE, ROOT } from "./browser.js";
import { fingersOn } from "./fingers.js";
import { native, test } from "./workbench.js";

/** @import { Workbench } from "./workbench.js" */
/** @import { Place } from "./fingers.js" */
/** @typedef {Awaited<ReturnType<typeof fingersOn>>} Fingers */
/**
 * @typedef {object} Level
 * @property {string} kind
 * @property {string} name
 * @property {string[]} grid
 * @property {number} tick_ms
 * @property {boolean} [turn_based]
 * @property {object} [course]
 * @property {{ heading: string }} start
 */

/** A touch has taken effect after three frames. */
const TOUCH_MS = 50;
/** The canvas fits a board with this margin, and with cells no larger than this. */
const MARGIN = 6;
const LARGEST_CELL = 96;

/** @type {Record<string, string>} */
const WAYS = { w: "up", a: "left", s: "down", d: "right" };
/** @type {Record<string, string>} */
const COMPASS = { N: "north", L: "east", S: "south", O: "west" };
/** @type {Record<string, string>} */
const BUTTONS = { bomb: "Plant a bomb", throw: "Throw the bomb", wait: "Wait a turn" };

/**
 * Taps the pad without waiting between moves, so a dropped tap loses the level. Where a clock runs, it
 * stands still between ticks, so that a slow machine steers in time.
 * @param {Workbench} bench
 * @param {Fingers} fingers
 * @param {Level} level
 * @param {string} moves
 */
async function steer({ page }, fingers, level, moves) {
  /** @type {Record<string, Place>} */
  const pad = {};
  for (const way of Object.values(WAYS)) pad[way] = await fingers.middle(`Turn ${way}`);
  if (!level.turn_based) await page.clock.pauseAt(await page.evaluate(() => Date.now() + 60_000));
  let heading = level.start.heading;
  for (const [tick, move] of [...moves].entries()) {
    heading = WAYS[move] ?? heading;
    if (level.turn_based || move !== "." || tick === 0) await fingers.send([pad[heading]]);
    if (level.turn_based) continue;
    await page.clock.runFor(TOUCH_MS);
    await page.clock.fastForward(level.tick_ms - (tick === 0 ? 0 : TOUCH_MS));
  }
  if (!level.turn_based) await page.clock.resume();
}

/**
 * Drags from each blank of the path to the next square.
 * @param {Fingers} fingers
 * @param {Level} level
 * @param {Place[]} path
 */
async function fillBlanks(fingers, { grid }, path) {
  const { x, y, width, height } = await fingers.box("Board", "img");
  const cell = Math.min(LARGEST_CELL, (Math.min(width, height) - 2 * MARGIN) / grid.length);
  const fromMiddle = (/** @type {number} */ number) => (number - (grid.length + 1) / 2) * cell;
  /** @type {(square: Place) => Place} */
  const place = ([across, up]) => [x + width / 2 + fromMiddle(across), y + height / 2 - fromMiddle(up)];
  for (const [step, square] of path.entries()) {
    if (grid[grid.length - square[1]][square[0] - 1] !== ".") continue;
    await fingers.touch([place(square)], [place(path[step + 1])]);
  }
}

/**
 * @param {Fingers} fingers
 * @param {string[]} actions
 */
async function act(fingers, actions) {
  for (const [, verb, way] of actions.map((action) => action.split(" "))) {
    const name = verb[0].toUpperCase() + verb.slice(1);
    if (verb === "dash" || verb === "face") await fingers.tap(name);
    await fingers.tap(BUTTONS[verb] ?? `${name} ${COMPASS[way]}`);
  }
}

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true, hasFileDialogs: false });

for (const [name, ending] of [
  ["first-steps", "19 of 20 solved"],
  ["think-twice", "Every level has its star"],
]) {
  test(`a finger wins at par each level of ${name} that has one`, async ({ bench, page }, info) => {
    test.setTimeout(900_000);
    const pack = `levels/packs/${name}.json`;
    /** @type {Level[]} */
    const levels = JSON.parse(readFileSync(`${ROOT}/${pack}`, "utf8")).levels;
    const published = info.outputPath(`${name}.html`);
    native("publish", pack, published, "--page", fileURLToPath(PAGE));
    if (levels.some((level) => level.kind === "snake" && !level.turn_based)) await page.clock.install();
    await bench.start(pathToFileURL(published).href);
    const fingers = await fingersOn(bench);

    await fingers.tap(levels[0].name);
    for (const [index, level] of levels.entries()) {
      await bench.shows(`${index + 1}. ${level.name}`);
      if (level.kind === "snake" && !level.course) {
        // Without a course the fruit falls by chance, and no moves are known beforehand.
        await page.goBack();
        await bench.shows(`${index} of ${levels.length} solved`);
        await bench.press("ArrowRight", "Enter");
        continue;
      }
      const answer = JSON.parse(native(level.kind, "solve", pack, "--level", String(index + 1), "--json"));
      if (level.kind === "snake") await steer(bench, fingers, level, answer.moves);
      else if (level.kind === "goto") await fillBlanks(fingers, level, answer.path);
      else await act(fingers, answer.actions);
      await bench.shows("Solved at par");
      await fingers.tap(/^(Next level|Finish the pack)$/);
    }
    // After the last level, "Next level" leads to the first that is not solved.
    if (name === "first-steps") await fingers.tap("All levels");
    await bench.shows(ending);
  });
}
