// Times in the page the jobs that `cargo bench --features bench --bench jobs` has listed.
// After that, `.ci/build-web` and `npm ci --prefix tests/web`, run `node benches/page-jobs.mjs [NAME]`.

import { readFileSync } from "node:fs";
import { TARGET, chromium, launchOptions } from "../tests/web/browser.js";
import { Workbench, withoutSystemDialogs } from "../tests/web/workbench.js";

/** @typedef {{ name: string, file: string, command: string | null, shows: string }} Job */
/** @typedef {{ start: number, lastBusy: number, longestTask: number, workers: Set<Worker> }} Work */

/**
 * Runs in the page. It notes when the user last acted, and when a worker or the page was last busy.
 * @returns {Work}
 */
function watchWork() {
  const work = { start: 0, lastBusy: 0, longestTask: 0, workers: new Set() };
  const begin = () =>
    Object.assign(work, { start: performance.now(), lastBusy: performance.now(), longestTask: 0 });
  addEventListener("keydown", begin, true);
  const { click } = HTMLInputElement.prototype;
  HTMLInputElement.prototype.click = function () {
    this.addEventListener("change", begin, true);
    click.call(this);
  };
  const { postMessage, terminate } = Worker.prototype;
  Worker.prototype.postMessage = function (/** @type {object} */ message) {
    if ("request" in message) work.workers.add(this);
    postMessage.call(this, message);
  };
  Worker.prototype.terminate = function () {
    work.workers.delete(this);
    work.lastBusy = performance.now();
    terminate.call(this);
  };
  new PerformanceObserver((tasks) => {
    for (const { startTime, duration } of tasks.getEntries().filter((it) => it.startTime >= work.start)) {
      work.longestTask = Math.max(work.longestTask, duration);
      work.lastBusy = Math.max(work.lastBusy, startTime + duration);
    }
  }).observe({ type: "longtask" });
  return work;
}

/**
 * Runs in the page. It waits for a second without work.
 * @param {Work} work
 */
async function workDone(work) {
  while (work.workers.size > 0 || performance.now() < work.lastBusy + 1000)
    await new Promise((resolve) => setTimeout(resolve, 50));
  return [work.lastBusy - work.start, work.longestTask];
}

/**
 * The milliseconds until the job is done, and the longest for which the page did not answer.
 * @param {Job} job
 */
async function time(job) {
  const browser = await chromium.launch(launchOptions);
  const page = await browser.newPage();
  await withoutSystemDialogs(page.context());
  const bench = await new Workbench(page).start();
  const work = await page.evaluateHandle(watchWork);
  await work.evaluate(workDone);
  await bench.open(job.file);
  let times = await work.evaluate(workDone);
  if (job.command) {
    await bench.command(job.command);
    times = await work.evaluate(workDone);
  }
  const words = await page.locator("#mirror").evaluate((mirror) => mirror.outerHTML);
  if (!words.includes(job.shows)) throw new Error(`after “${job.name}” the page lacks “${job.shows}”`);
  await browser.close();
  return times;
}

/** @type {Job[]} */
const jobs = JSON.parse(readFileSync(`${TARGET}/tmp/jobs/jobs.json`, "utf8"));
console.log(`${"".padEnd(52)} ${"page".padStart(12)} ${"longest task".padStart(12)}`);
for (const job of jobs.filter(({ name }) => name.includes(process.argv[2] ?? ""))) {
  const times = (await time(job)).map((it) => `${it.toFixed(0).padStart(9)} ms`);
  console.log(job.name.padEnd(52), ...times);
}
