// Drives the page as a user does, with the real mouse and keys. Controls are found in its mirror.

import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { basename } from "node:path";
import { test as plainTest, expect as hastyExpect } from "@playwright/test";
import { PAGE, ROOT, TARGET } from "./browser.js";
import { installFileDialogs } from "./file-dialogs.js";

/** @import { Fixtures, Page, PlaywrightTestArgs } from "@playwright/test" */
/** @import { WindowWithDialogs } from "./file-dialogs.js" */
/** @typedef {{ name: string, mimeType: string, buffer: Buffer }} MadeFile */

/** The benchmark runs without the tests' configuration. */
const expect = hastyExpect.configure({ timeout: 60_000 });

/**
 * What the desktop program prints.
 * @param {string[]} words
 */
export function native(...words) {
  return execFileSync(`${TARGET}/debug/gridsmith`, words, {
    cwd: ROOT,
    encoding: "utf8",
    maxBuffer: Infinity,
  });
}

/**
 * Makes the browser like Firefox and Safari, which open files through a form and save by downloading.
 * @param {import("@playwright/test").BrowserContext} context
 */
export function withoutSystemDialogs(context) {
  return context.addInitScript(() =>
    Object.assign(window, { showOpenFilePicker: undefined, showSaveFilePicker: undefined }),
  );
}

async function servePage() {
  const html = await readFile(PAGE);
  const server = createServer((_, response) => response.setHeader("content-type", "text/html").end(html));
  await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(0)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { address: `http://127.0.0.1:${port}/`, close: () => server.close() };
}

export class Workbench {
  /**
   * @param {Page} page
   * @param {string} [host] The page's address on a server, where it has file dialogs. Without one it
   *   comes from its file, and has none.
   */
  constructor(page, host) {
    this.page = page;
    this.host = host;
    this.address = host ?? PAGE.href;
    // Playwright catches file dialogs only some time after the first listener, which a key can beat.
    page.on("filechooser", () => {});
  }

  async start(address = this.address) {
    await this.page.goto(address);
    await this.started();
    return this;
  }

  /** Starts a second copy of the page, in a new tab. */
  async startAnother() {
    return new Workbench(await this.page.context().newPage(), this.host).start();
  }

  async reload() {
    await this.page.reload();
    await this.started();
  }

  async started() {
    await expect(this.page.locator("#cover")).toBeHidden();
    await this.frames();
  }

  /** Input takes effect in the next frame, and a command that it chooses in the one after. */
  async frames() {
    await this.page.evaluate(async () => {
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    });
  }

  /** @param {string[]} chords */
  async press(...chords) {
    for (const chord of chords) {
      await this.page.keyboard.press(chord);
      await this.frames();
    }
  }

  /**
   * @param {string | RegExp} name
   * @param {Parameters<Page["getByRole"]>[0]} role
   */
  control(name, role = "button") {
    return this.page.getByRole(role, { name, exact: true }).last();
  }

  /**
   * The mirror lets the pointer through to the canvas, which Playwright must be told to accept.
   * @param {Parameters<Workbench["control"]>} which
   */
  async click(...which) {
    await this.control(...which).hover({ force: true });
    await this.frames();
    await this.control(...which).click({ force: true });
    await this.frames();
  }

  /**
   * @param {string} title
   * @param {string} entry
   */
  async menu(title, entry) {
    await this.click(title, "menuitem");
    await this.click(entry, "menuitem");
  }

  /**
   * Runs a command through the palette.
   * @param {string} label
   */
  async command(label) {
    await this.press("Control+k");
    await this.page.keyboard.insertText(label);
    await this.frames();
    await this.press("Enter");
  }

  /** @param {string | RegExp} text */
  async shows(text) {
    await expect(this.page.locator("#mirror").getByText(text).first()).toBeAttached();
  }

  /** @param {string | RegExp} name The file's, with its mark if it is unsaved. */
  async titled(name) {
    await expect(this.page).toHaveTitle(typeof name === "string" ? `${name} – gridsmith` : name);
    await this.frames();
  }

  /**
   * The number that stands after a label.
   * @param {string} label
   */
  async figure(label) {
    const texts = await this.page.locator("#mirror > *").allTextContents();
    return Number(texts[texts.indexOf(label) + 1]);
  }

  /** How many unsaved files the browser holds, of all copies of the page. */
  storedRecords() {
    return this.page.evaluate(async () => {
      /** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
      const result = (request) =>
        new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      // Opening storage that is not there would make it, without its tables.
      if ((await indexedDB.databases()).length === 0) return 0;
      const database = await result(indexedDB.open("gridsmith/storage"));
      const count = await result(database.transaction("work").objectStore("work").count());
      database.close();
      return count;
    });
  }

  /**
   * Has the user give these paths to the next file dialog. Without any, it is cancelled.
   * @param {string[]} paths
   */
  async answerDialog(...paths) {
    await this.page.evaluate((paths) => {
      /** @type {WindowWithDialogs} */ (window).fileDialogs.answer = paths;
    }, paths);
  }

  saveDialogsShown() {
    return this.page.evaluate(() => /** @type {WindowWithDialogs} */ (window).fileDialogs.shown);
  }

  /**
   * Reads a file among those that the dialogs offer.
   * @param {string} path
   */
  readFile(path) {
    return this.page.evaluate(async (path) => {
      const handle = await /** @type {WindowWithDialogs} */ (window).fileDialogs.handleAt(path);
      return (await handle.getFile()).text();
    }, path);
  }

  /**
   * Writes such a file, as another program would.
   * @param {string} path
   * @param {string} text
   */
  async writeFile(path, text) {
    await this.page.evaluate(
      async ([path, text]) => {
        const handle = await /** @type {WindowWithDialogs} */ (window).fileDialogs.handleAt(path);
        await new Blob([text]).stream().pipeTo(await handle.createWritable());
      },
      [path, text],
    );
  }

  /** @param {string | string[] | MadeFile} files Text files: paths on this machine, or one made here. */
  async open(files, ask = () => this.press("Control+o")) {
    if (!this.host) {
      const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), ask()]);
      return chooser.setFiles(files);
    }
    const names = [];
    for (const file of [files].flat()) {
      const { name, buffer } =
        typeof file === "string" ? { name: basename(file), buffer: await readFile(file) } : file;
      await this.writeFile(name, buffer.toString());
      names.push(name);
    }
    await this.answerDialog(...names);
    await ask();
  }

  /** Gives the name and the text of the file that `act` writes or, without dialogs, downloads. */
  async save(act = () => this.press("Control+s")) {
    if (!this.host) {
      const [download] = await Promise.all([this.page.waitForEvent("download"), act()]);
      return { name: download.suggestedFilename(), text: await readFile(await download.path(), "utf8") };
    }
    await act();
    const notice = /^Saved (\S+)\.( |$)/;
    const words = await this.page.locator("#mirror").getByText(notice).first().textContent();
    const name = String(words?.match(notice)?.[1]);
    return { name, text: await this.readFile(name) };
  }

  /** Clicks the middle of the board. */
  async paint() {
    await this.click("Board", "img");
  }
}

/**
 * Every test fails on a request, on a breach of the page's policy and on an uncaught error. The page
 * comes from a server and has file dialogs, unless the test turns `hasFileDialogs` off.
 */
export const test = plainTest.extend(
  /** @type {Fixtures<{ bench: Workbench, hasFileDialogs: boolean }, {}, PlaywrightTestArgs>} */ ({
    hasFileDialogs: [true, { option: true }],
    bench: async ({ context, page, hasFileDialogs }, use) => {
      /** @type {string[]} */
      const faults = [];
      context.on(
        "request",
        (request) =>
          request.isNavigationRequest() || /^(blob|data):/.test(request.url()) || faults.push(request.url()),
      );
      context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
      context.on("weberror", (error) => faults.push(String(error.error())));
      const server = hasFileDialogs ? await servePage() : undefined;
      await (server ? context.addInitScript(installFileDialogs) : withoutSystemDialogs(context));
      await use(new Workbench(page, server?.address));
      server?.close();
      if (!plainTest.info().tags.includes("@fault")) expect(faults).toEqual([]);
    },
  }),
);
