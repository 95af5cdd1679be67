// Each job has a web worker to itself, so that Cancel can end it and its memory goes with it.

import init, { prepareWorker } from "program";

/** @typedef {{ entry: number, request: string, file?: Blob }} Job */

/** @type {() => Worker} */
let hire;
/** @type {Worker | undefined} Started ahead of the next job. */
let spare;

/**
 * @param {string} script
 * @param {WebAssembly.Module} module
 */
export function useWorkers(script, module) {
  const address = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  hire = () => {
    const worker = new Worker(address);
    worker.onerror = () => spare === worker && (spare = undefined);
    worker.postMessage(module);
    return worker;
  };
}

/**
 * Gives the function that ends the job.
 * @param {number} entry The place in the module's table of the function that serves it.
 * @param {string} request
 * @param {Promise<Blob> | undefined} file
 * @param {(news: string) => void} hear
 * @returns {() => void}
 */
export function startJob(entry, request, file, hear) {
  const worker = spare ?? hire();
  spare = undefined;
  worker.onmessage = (event) => hear(event.data);
  worker.onerror = (event) => hear(failure(event.message ?? "Worker"));
  // A file that cannot be had is left out, and the job says so when it looks for it.
  Promise.resolve(file)
    .catch(() => undefined)
    .then((file) => worker.postMessage({ entry, request, file }));
  return () => {
    worker.onmessage = worker.onerror = null;
    worker.terminate();
    spare ??= hire();
  };
}

/**
 * `News::Ended(Err(Failure))`.
 * @param {unknown} cause
 */
function failure(cause) {
  return JSON.stringify({ Ended: { Err: { cause: String(cause) } } });
}

/** @type {Job} In a worker, its one job. */
let job;

export function serveOneJob() {
  onmessage = (first) => {
    const ready = init({ module_or_path: first.data });
    onmessage = async (second) => {
      job = second.data;
      try {
        await ready;
        prepareWorker().get(job.entry)();
      } catch (error) {
        postMessage(failure(error));
      }
    };
  };
}

export function jobRequest() {
  return job.request;
}

export function jobFileLength() {
  return job.file?.size;
}

/**
 * @param {number} start
 * @param {number} length
 */
export function readJobFile(start, length) {
  const part = /** @type {Blob} */ (job.file).slice(start, start + length);
  return new Uint8Array(new FileReaderSync().readAsArrayBuffer(part));
}

/** @param {string} news */
export function tellPage(news) {
  postMessage(news);
}
