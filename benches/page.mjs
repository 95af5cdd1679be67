// The page: its first frame from `file://`, and its solvers against the release build's.
// After `.ci/release` and `npm ci --prefix tests/web`, run `node benches/page.mjs`. It needs Linux.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename } from "node:path";
import { pathToFileURL } from "node:url";
import { PAGE, ROOT, TARGET, chromium, launchOptions } from "../tests/web/browser.js";
import { Workbench, withoutSystemDialogs } from "../tests/web/workbench.js";

/** @import { Browser } from "../tests/web/browser.js" */

/**
 * Prints a figure beside the most that it should be.
 * @param {string} work
 * @param {number} figure
 * @param {string} unit
 * @param {number} target
 */
function report(work, figure, unit, target) {
  const verdict = figure <= target ? "met" : "MISSED";
  console.log(
    `${work.padEnd(64)} ${figure.toFixed(2).padStart(10)} ${unit.padEnd(5)} target ${target} ${verdict}`,
  );
}

/**
 * The seconds of processor time that the browser's threads of that name have used.
 * @param {Browser} browser
 * @param {string} name
 */
async function threadSeconds(browser, name) {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const threads = processInfo.flatMap(({ id }) =>
    readdirSync(`/proc/${id}/task`).map((thread) => `/proc/${id}/task/${thread}`),
  );
  const named = threads.filter((thread) => readFileSync(`${thread}/comm`, "utf8").startsWith(name));
  return named.reduce((sum, thread) => sum + parseInt(readFileSync(`${thread}/schedstat`, "utf8")) / 1e9, 0);
}

/**
 * In a new browser, so that nothing is cached.
 * @param {URL} address
 * @param {number} rest The milliseconds that the browser gets to finish its own start.
 */
async function firstFrameMilliseconds(address, rest) {
  const browser = await chromium.launch(launchOptions);
  const page = await browser.newPage();
  await page.waitForTimeout(rest);
  await page.goto(address.href);
  const mark = await page.waitForFunction(() => performance.getEntriesByName("first frame")[0]?.startTime);
  const time = await mark.jsonValue();
  await browser.close();
  return time;
}

/**
 * @param {number} runs
 * @param {() => Promise<number> | number} measure
 */
async function median(runs, measure) {
  const figures = [];
  for (let run = 0; run < runs; run++) figures.push(await measure());
  return figures.sort((a, b) => a - b)[Math.floor(runs / 2)];
}

/**
 * Processor time for the job that `key` starts on `level`.
 * @param {string} level
 * @param {string} key
 */
async function workerSeconds(level, key) {
  const browser = await chromium.launch(launchOptions);
  const page = await browser.newPage();
  await withoutSystemDialogs(page.context());
  const bench = await new Workbench(page).start();
  await bench.open(level);
  await bench.titled(basename(level));
  // The worker stays after its job, so that its time can be read.
  const end = await page.evaluateHandle(() => ({
    promise: new Promise((resolve) => (Worker.prototype.terminate = () => resolve(0))),
  }));
  await bench.press(key);
  // Drawing the progress bar in software would leave the worker little of the processor.
  await page.setViewportSize({ width: 200, height: 150 });
  await end.evaluate(({ promise }) => promise);
  const seconds = await threadSeconds(browser, "DedicatedWorker");
  await browser.close();
  return seconds;
}

/** @param {string[]} words */
function nativeSeconds(words) {
  const script = 'TIMEFORMAT="%U %S"; { time "$@" >/dev/null 2>&1; } 2>&1; true';
  const times = execFileSync("bash", ["-c", script, "", `${TARGET}/release/gridsmith`, ...words], {
    encoding: "utf8",
  });
  return times.split(" ").reduce((sum, time) => sum + parseFloat(time), 0);
}

report("the page's size", statSync(PAGE).size / 1e6, "MB", 5.5);

const folder = mkdtempSync(`${tmpdir()}/gridsmith-`);
const empty = pathToFileURL(`${folder}/empty.html`);
writeFileSync(
  empty,
  '<script>document.createElement("canvas").getContext("webgl2"); performance.mark("first frame")</script>',
);
for (const { work, address, rest } of [
  { work: "first frame, in a browser that is open", address: PAGE, rest: 3000 },
  { work: "first frame, in a browser that is still starting", address: PAGE, rest: 0 },
  { work: "the same for a page that only asks for WebGL", address: empty, rest: 0 },
]) {
  report(work, await median(5, () => firstFrameMilliseconds(address, rest)), "ms", 1500);
}

const [field, arena] = [`${folder}/field.json`, `${ROOT}/benches/classic-arena.json`];
const grid = Array(1024).fill(".".repeat(1024));
writeFileSync(
  field,
  JSON.stringify({ kind: "snake", version: 1, start: { row: 0, col: 0, heading: "right" }, grid }),
);

for (const { work, level, key, words } of [
  { work: "a circuit on 1024×1024", level: field, key: "F6", words: ["snake", "prove"] },
  { work: "par 55 of a 13×11 arena", level: arena, key: "F6", words: ["bomber", "solve"] },
]) {
  const page = await median(3, () => workerSeconds(level, key));
  const native = await median(3, () => nativeSeconds([...words, level]));
  report(`${work}, ${page.toFixed(2)} s against ${native.toFixed(2)} s`, page / native, "×", 2);
}
rmSync(folder, { recursive: true });
