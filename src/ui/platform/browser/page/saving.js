// Writing a file to a place that the user chooses. The browser's save dialog empties the chosen file
// before it returns, so the file is filled here and at once, with the new bytes or with its old ones.

import { download, find, pathFor, pathOfHandle, withoutReading, writeThrough } from "./disk.js";

/**
 * `Outcome` in `disk.rs`. It holds a path, and the cause of a failure.
 * @typedef {{ Written: string } | { PutBack: [string, string | null] } | { LeftEmpty: [string, string] } | "NeedsClick" | "Cancelled"} Outcome
 */

/**
 * Asks where to put `bytes` and writes them there, and gives the `Outcome` as JSON.
 * @param {string} name The name to suggest.
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @param {string[]} kept The paths of the files that must not be replaced.
 */
export async function deliver(name, bytes, kept) {
  return JSON.stringify(await withoutReading(() => askAndWrite(name, new Blob([bytes]), kept)));
}

/**
 * @param {string} name
 * @param {Blob} content
 * @param {string[]} kept
 * @returns {Promise<Outcome>}
 */
async function askAndWrite(name, content, kept) {
  if (!window.showSaveFilePicker) return downloadAs(name, content);
  if (!navigator.userActivation.isActive) return "NeedsClick";
  let handle;
  try {
    handle = await window.showSaveFilePicker({ suggestedName: name, types: typesFor(name) });
  } catch (error) {
    // The browser forbids the dialog in some places, such as a frame in another site's page.
    const isCancelled = error instanceof DOMException && error.name === "AbortError";
    return isCancelled ? "Cancelled" : downloadAs(name, content);
  }
  const path = await pathOfHandle(handle);
  if (kept.includes(path)) return putBack(path, handle, null);
  try {
    await writeThrough(handle, path, content);
    return { Written: path };
  } catch (error) {
    return putBack(path, handle, String(error));
  }
}

/**
 * The dialog adds an ending to a name without one only if it is told of that ending.
 * @param {string} name
 * @returns {FilePickerAcceptType[]}
 */
function typesFor(name) {
  // A media type that the browser knows would bring its other endings along.
  return [{ accept: { "application/x-gridsmith": [`.${name.split(".").pop()}`] } }];
}

/**
 * Fills an emptied file with the page's copy of it, if there is one.
 * @param {string} path
 * @param {FileSystemFileHandle} handle
 * @param {string | null} cause Why the new bytes could not be written, if that was tried.
 * @returns {Promise<Outcome>}
 */
async function putBack(path, handle, cause) {
  try {
    const entry = await find(path);
    if (!entry) throw new DOMException(path, "NotFoundError");
    await writeThrough(handle, path, entry.copy);
    return { PutBack: [path, cause] };
  } catch (error) {
    return { LeftEmpty: [path, cause ?? String(error)] };
  }
}

/**
 * A download replaces nothing, so it gets a path of its own.
 * @param {string} name
 * @param {Blob} content
 * @returns {Promise<Outcome>}
 */
async function downloadAs(name, content) {
  const path = await pathFor(name, async () => false);
  await download(path, content);
  return { Written: path };
}
