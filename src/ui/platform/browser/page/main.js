// Starts the program: as the page, or as a worker, which runs this same script.

import init, { start } from "program";
import { fromBase85 } from "./base85.mjs";
import { element, showCannotStart, showNoWebGl, showStopped } from "./cover.js";
import { serveOneJob, useWorkers } from "./jobs.js";
import { tidyDisk } from "./disk.js";
import { listenForBack } from "./history.js";
import { listen } from "./input.js";
import { listenForCodes } from "./sharing.js";
import { inheritWork, warnBeforeLosingWork } from "./work.js";

/** @param {string} text */
function compile(text) {
  const stream = new Blob([fromBase85(text)]).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compileStreaming(
    new Response(stream, { headers: { "content-type": "application/wasm" } }),
  );
}

/** @param {unknown} error */
function stopOnTrap(error) {
  if (error instanceof WebAssembly.RuntimeError || error instanceof RangeError) showStopped(error);
}

async function startPage() {
  const canvas = /** @type {HTMLCanvasElement} */ (element("canvas"));
  listenForCodes();
  listenForBack();
  listen();
  addEventListener("error", (event) => stopOnTrap(event.error));
  addEventListener("unhandledrejection", (event) => stopOnTrap(event.reason));
  canvas.addEventListener("webglcontextlost", (event) => showNoWebGl(event.type));
  const [module] = await Promise.all([compile(element("#module").textContent), inheritWork()]);
  await init({ module_or_path: module });
  useWorkers(element("#program").textContent, module);
  await start(canvas).catch(showNoWebGl);
  // After eframe's own listener, which hands over the last edits.
  warnBeforeLosingWork();
  canvas.focus();
  // By then the files that were open have been read again, which keeps them.
  setTimeout(() => tidyDisk().catch(() => {}), 60_000);
}

if ("document" in globalThis) {
  startPage().catch(showCannotStart);
} else {
  serveOneJob();
}
