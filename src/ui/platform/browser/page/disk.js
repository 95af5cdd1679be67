// A small disk, on which a path names a file that the user has handed to the page. It has a handle
// to the real file where the browser gives one, and a stored copy, which reopens without a question.

import { adoptFolder } from "./folders.js";
import { change, onStorageClosed, transact } from "./storage.js";

/**
 * `modified` is the date that the real file had when the copy was read from it.
 * @typedef {{ copy: Blob, handle?: FileSystemFileHandle, used: number, modified?: number }} Entry
 */

/** No level is larger. A program's output may be, and is read from where it lies. */
const MOST_STORED_BYTES = 64 * 2 ** 20;
const ALWAYS_KEPT_FILES = 100;
const OTHERS_KEPT_MILLISECONDS = 30 * 24 * 3600 * 1000;

/** @type {Map<string, Entry>} The files of this visit, in case storage refuses or loses them. */
const inMemory = new Map();
/** @type {Set<string>} Those that storage has not taken. */
const unstored = new Set();
/** @type {Set<string>} Those that need not be stored again in this visit, unless they change. */
const visited = new Set();
/** @type {Set<string>} Those whose last write became a download. */
const downloaded = new Set();
/** @type {Promise<unknown>} Ends when no save dialog is at work. */
let saving = Promise.resolve();

// The open files are looked at all the time, and so get stored again.
onStorageClosed(() => visited.clear());

/**
 * Storage is asked every time, since another copy of the page may have saved.
 * @param {string} path
 * @returns {Promise<Entry | undefined>}
 */
export async function find(path) {
  if (unstored.has(path)) return inMemory.get(path);
  const stored = await transact("files", "readonly", (store) => store.get(path)).catch(() => {});
  return stored?.result ?? inMemory.get(path);
}

/**
 * @param {string} path
 * @param {Blob} content
 * @param {FileSystemFileHandle | undefined} handle
 */
async function put(path, content, handle) {
  const isSmall = content.size <= MOST_STORED_BYTES;
  // A `File` can no longer be read once the real one changes.
  const entry = {
    copy: isSmall ? new Blob([await content.arrayBuffer()]) : content,
    handle,
    used: Date.now(),
    modified: content instanceof File ? content.lastModified : undefined,
  };
  inMemory.set(path, entry);
  unstored.add(path);
  visited.add(path);
  if (isSmall && (await change("files", (store) => store.put(entry, path))) && inMemory.get(path) === entry)
    unstored.delete(path);
}

/**
 * @param {Blob} one
 * @param {Blob} other
 */
async function areEqual(one, other) {
  if (one.size !== other.size || one.size > MOST_STORED_BYTES) return false;
  const [these, those] = await Promise.all([one.arrayBuffer(), other.arrayBuffer()]).then((both) =>
    both.map((it) => new Uint8Array(it)),
  );
  return these.every((byte, index) => byte === those[index]);
}

/**
 * The path of a file: its name, in a numbered folder if another file has that name.
 * @param {string} name
 * @param {(entry: Entry) => Promise<boolean>} isSame
 */
export async function pathFor(name, isSame) {
  for (let number = 1; ; number++) {
    const path = number === 1 ? name : `${number}/${name}`;
    const entry = await find(path);
    if (!entry || (await isSame(entry).catch(() => false))) return path;
  }
}

/** @param {FileSystemFileHandle} handle */
export function pathOfHandle(handle) {
  return pathFor(handle.name, async (entry) => !!entry.handle && handle.isSameEntry(entry.handle));
}

/**
 * @param {File} file
 * @param {FileSystemFileHandle} [handle]
 */
async function adopt(file, handle) {
  const path = await pathFor(file.name, async (entry) =>
    handle && entry.handle ? handle.isSameEntry(entry.handle) : !entry.handle && areEqual(file, entry.copy),
  );
  await put(path, file, handle);
  return path;
}

/**
 * One that cannot be read gets a path that leads nowhere, and fails when opened.
 * @param {{ file: File | null, handle?: Promise<FileSystemHandle | null> | FileSystemHandle, entry?: FileSystemEntry | null }[]} files
 */
export async function adoptAll(files) {
  const paths = [];
  for (const { file, handle: coming, entry } of files) {
    const handle = await Promise.resolve(coming).catch(() => undefined);
    const folder = adoptFolder(handle, entry);
    if (folder) paths.push(folder);
    else if (file)
      paths.push(
        await adopt(
          file,
          handle?.kind === "file" ? /** @type {FileSystemFileHandle} */ (handle) : undefined,
        ).catch(() => `0/${file.name}`),
      );
  }
  return paths;
}

/**
 * @param {boolean} multiple
 * @returns {Promise<string[]>}
 */
export async function pickFiles(multiple) {
  const handles = await shown(window.showOpenFilePicker?.({ multiple }));
  if (handles)
    return adoptAll(
      await Promise.all(handles.map(async (handle) => ({ file: await handle.getFile(), handle }))),
    );
  const input = Object.assign(document.createElement("input"), { type: "file", multiple });
  await new Promise((resolve) => {
    input.onchange = input.oncancel = resolve;
    input.showPicker();
  });
  return adoptAll([...(input.files ?? [])].map((file) => ({ file })));
}

/**
 * A dialog's answer: no handles if it was cancelled, and nothing if it is missing or forbidden.
 * @param {Promise<FileSystemFileHandle[]> | undefined} dialog
 */
async function shown(dialog) {
  return dialog?.catch((error) => (error.name === "AbortError" ? [] : undefined));
}

/**
 * Runs `save` while no file is read, so that one which a dialog has emptied is not taken for changed.
 * @template T
 * @param {() => Promise<T>} save
 */
export function withoutReading(save) {
  const result = saving.then(save);
  saving = result.catch(() => {});
  return result;
}

/**
 * The real file while the page may read it, and else the copy.
 * @param {string} path
 * @returns {Promise<Blob>}
 */
export async function fileAt(path) {
  await saving;
  const entry = await find(path);
  if (!entry) throw new DOMException(path, "NotFoundError");
  const file =
    (await entry.handle?.queryPermission()) === "granted" ? await entry.handle?.getFile() : undefined;
  if (!visited.has(path) || (file && file.lastModified !== entry.modified))
    await put(path, file ?? entry.copy, entry.handle);
  return file ?? entry.copy;
}

/**
 * It differs after the file has changed.
 * @param {string} path
 */
export async function stampOf(path) {
  const file = await fileAt(path);
  return `${file.size} ${file instanceof File ? file.lastModified : (await find(path))?.used}`;
}

/**
 * At most `most` bytes.
 * @param {string} path
 * @param {number} most
 */
export async function readFile(path, most) {
  return new Uint8Array(await (await fileAt(path)).slice(0, most).arrayBuffer());
}

/**
 * Asks for leave to write to the real file, which also lets it be read. Says whether it was given.
 * @param {string} path
 */
export async function askToWrite(path) {
  const handle = (await find(path))?.handle;
  return (await handle?.requestPermission({ mode: "readwrite" }).catch(() => {})) === "granted";
}

/**
 * Writes to the real file if that is allowed, and else downloads.
 * @param {string} path
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @param {boolean} isAllowed
 */
export async function writeFile(path, bytes, isAllowed) {
  const content = new Blob([bytes]);
  const handle = isAllowed ? (await find(path))?.handle : undefined;
  await (handle ? writeThrough(handle, path, content) : download(path, content));
}

/**
 * The browser writes a draft, and puts it in place when it is whole.
 * @param {FileSystemFileHandle} handle
 * @param {string} path
 * @param {Blob} content
 */
export async function writeThrough(handle, path, content) {
  await content.stream().pipeTo(await handle.createWritable());
  downloaded.delete(path);
  await put(path, content, handle);
}

/**
 * @param {string} path
 * @param {Blob} content
 */
export async function download(path, content) {
  offerDownload(path, content);
  downloaded.add(path);
  await put(path, content, undefined);
}

/**
 * @param {string} path
 * @param {BlobPart} content
 */
export function offerDownload(path, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: path.split("/").pop() }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {string} path */
export function wasDownloaded(path) {
  return downloaded.has(path);
}

/** Drops the copies of files that have long been out of use. */
export async function tidyDisk() {
  const [paths, entries] = await transact("files", "readonly", (store) => [
    store.getAllKeys(),
    store.getAll(),
  ]);
  const byAge = paths.result
    .map((path, index) => ({ path, used: entries.result[index].used }))
    .sort((a, b) => b.used - a.used);
  const old = byAge
    .slice(ALWAYS_KEPT_FILES)
    .filter(({ used }) => Date.now() - used > OTHERS_KEPT_MILLISECONDS);
  await transact("files", "readwrite", (store) => old.forEach(({ path }) => store.delete(path)));
}
