// Each job has a web worker to itself, so that Cancel can end it and its memory goes with it.

import init, { prepareWorker } from "program";
import { fileAt } from "./disk.js";
import { filesInFolder } from "./folders.js";

/** @typedef {{ entry: number, request: string, files: { path: string, name: string, blob: Blob }[] }} Job */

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
 * @param {string[]} paths The files and folders that it may read.
 * @param {(news: string) => void} hear
 * @returns {() => void}
 */
export function startJob(entry, request, paths, hear) {
  const worker = spare ?? hire();
  spare = undefined;
  worker.onmessage = (event) => hear(event.data);
  worker.onerror = (event) => hear(failure(event.message ?? "Worker"));
  Promise.all(paths.map(filesAt)).then((files) =>
    worker.postMessage({ entry, request, files: files.flat() }),
  );
  return () => {
    worker.onmessage = worker.onerror = null;
    worker.terminate();
    spare ??= hire();
  };
}

/**
 * What cannot be had is left out, and the job says so when it looks for it.
 * @param {string} path
 */
async function filesAt(path) {
  const name = path.slice(path.lastIndexOf("/") + 1);
  const files = filesInFolder(path) ?? fileAt(path).then((blob) => [{ name, blob }]);
  return (await files.catch(() => [])).map((file) => ({ path, ...file }));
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

/**
 * Returns a list of `JobFile` in `jobs.rs`.
 * @param {string} wanted
 */
export function jobFiles(wanted) {
  const files = job.files.map(({ path, name, blob }, index) => ({ path, name, index, length: blob.size }));
  return JSON.stringify(files.filter(({ path }) => path === wanted));
}

/**
 * @param {number} index
 * @param {number} start
 * @param {number} length
 */
export function readJobFile(index, start, length) {
  const part = job.files[index].blob.slice(start, start + length);
  return new Uint8Array(new FileReaderSync().readAsArrayBuffer(part));
}

/** @param {string} news */
export function tellPage(news) {
  postMessage(news);
}
