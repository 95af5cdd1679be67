// Folders that the user has handed to the page. They last for one visit, and only jobs read them.

/** @typedef {{ name: string, blob: Blob }} NamedFile */

/** @type {Map<string, () => Promise<NamedFile[]>>} A folder's path ends in a slash. */
const folders = new Map();

/**
 * @param {string} name
 * @param {() => Promise<NamedFile[]>} list
 */
function adopt(name, list) {
  const path = `${folders.size + 1}/${name}/`;
  folders.set(path, list);
  return path;
}

/**
 * A folder is listed afresh for each job, so that a file which was saved meanwhile is seen.
 * @param {string} path
 */
export function filesInFolder(path) {
  return folders.get(path)?.();
}

/**
 * Returns the path of a dropped folder, or nothing for a file. Chromium cannot read an entry on a
 * page that lies on the disk, and other browsers give no handle.
 * @param {FileSystemHandle | null | undefined} handle
 * @param {FileSystemEntry | null | undefined} entry
 */
export function adoptFolder(handle, entry) {
  if (handle?.kind === "directory") return adopt(handle.name, () => underHandle(handle, handle.name));
  return entry?.isDirectory ? adopt(entry.name, () => underEntry(entry, entry.name)) : undefined;
}

/** @returns {Promise<string[]>} */
export async function pickFolder() {
  const input = Object.assign(document.createElement("input"), { type: "file", webkitdirectory: true });
  await new Promise((resolve) => {
    input.onchange = input.oncancel = resolve;
    input.showPicker();
  });
  const files = [...(input.files ?? [])].map((blob) => ({ name: blob.webkitRelativePath, blob }));
  const shown = files.filter(({ name }) => !name.includes("/."));
  return files.length > 0 ? [adopt(files[0].name.split("/")[0], async () => shown)] : [];
}

/**
 * Hidden files, such as those of Git, are nobody's work.
 * @template {{ name: string }} T
 * @param {T[]} children
 * @param {string} name
 * @param {(child: T, name: string) => Promise<NamedFile[]>} list
 */
async function underAll(children, name, list) {
  const shown = children.filter((child) => !child.name.startsWith("."));
  // A student who has handed in nothing still gets a row, so a hidden file keeps the folder.
  if (shown.length === 0) return [{ name: `${name}/.empty`, blob: new Blob() }];
  return (await Promise.all(shown.map((child) => list(child, `${name}/${child.name}`)))).flat();
}

/**
 * @param {FileSystemHandle} handle
 * @param {string} name
 * @returns {Promise<NamedFile[]>}
 */
async function underHandle(handle, name) {
  if (handle instanceof FileSystemFileHandle) return [{ name, blob: await handle.getFile() }];
  const children = [];
  for await (const child of /** @type {FileSystemDirectoryHandle} */ (handle).values()) children.push(child);
  return underAll(children, name, underHandle);
}

/**
 * @param {FileSystemEntry} entry
 * @param {string} name
 * @returns {Promise<NamedFile[]>}
 */
async function underEntry(entry, name) {
  if (entry.isFile) {
    const file = /** @type {FileSystemFileEntry} */ (entry);
    return [{ name, blob: await new Promise((resolve, reject) => file.file(resolve, reject)) }];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  /** @type {FileSystemEntry[]} */
  const children = [];
  for (;;) {
    const batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) break;
    children.push(...batch);
  }
  return underAll(children, name, underEntry);
}
