// Stand-ins for the system's file dialogs, which no script can answer. They give real handles, to the
// files of the browser's private folder. A page has that folder only when it comes from a server.

/**
 * What a test can reach in the page.
 * @typedef {object} FileDialogs
 * @property {(string[] | undefined)} answer The paths that the user gives next, or none to cancel.
 *   Without an answer, the user accepts the suggested name.
 * @property {number} shown How many save dialogs have opened.
 * @property {(path: string) => Promise<FileSystemFileHandle>} handleAt Makes the file if it is missing.
 */

/** @typedef {typeof window & { fileDialogs: FileDialogs }} WindowWithDialogs */

/**
 * Runs in the page. As the File System Access specification says, a dialog needs a recent gesture, and
 * the one for saving empties the chosen file. As in Chromium, it adds an ending only from `types`.
 */
export function installFileDialogs() {
  /** @type {FileDialogs} */
  const fileDialogs = {
    answer: undefined,
    shown: 0,
    async handleAt(path) {
      const names = path.split("/");
      let folder = await navigator.storage.getDirectory();
      for (const name of names.slice(0, -1)) folder = await folder.getDirectoryHandle(name, { create: true });
      return folder.getFileHandle(names[names.length - 1], { create: true });
    },
  };

  /** @param {string[]} suggested */
  function ask(suggested) {
    if (!navigator.userActivation.isActive) throw new DOMException("No gesture.", "SecurityError");
    const paths = fileDialogs.answer ?? suggested;
    fileDialogs.answer = undefined;
    if (paths.length === 0) throw new DOMException("The user aborted a request.", "AbortError");
    return paths;
  }

  /** @param {SaveFilePickerOptions} options */
  async function showSaveFilePicker({ suggestedName = "", types = [] } = {}) {
    fileDialogs.shown++;
    const [typed] = ask([suggestedName]);
    const [ending = ""] = types.flatMap((type) => Object.values(type.accept ?? {}).flat());
    const handle = await fileDialogs.handleAt(typed.includes(".") ? typed : typed + ending);
    await (await handle.createWritable()).close();
    // The page looks at its open files more often than this, and so gets to see the empty one.
    await new Promise((resolve) => setTimeout(resolve, 600));
    return handle;
  }

  const showOpenFilePicker = async () => Promise.all(ask([]).map(fileDialogs.handleAt));
  Object.assign(window, { fileDialogs, showOpenFilePicker, showSaveFilePicker });
}
