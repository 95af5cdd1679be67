// Drives the page as a user does, with the real mouse and keys. Controls are found in its mirror.

import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { test as plainTest, expect as hastyExpect } from "@playwright/test";
import { PAGE, ROOT, TARGET } from "./browser.js";

/** @import { Page } from "@playwright/test" */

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
 * No script can answer the system's own dialogs. Firefox and Safari are without them too.
 * @param {import("@playwright/test").BrowserContext} context
 */
export function withoutSystemDialogs(context) {
  return context.addInitScript(() =>
    Object.assign(window, { showOpenFilePicker: undefined, showSaveFilePicker: undefined }),
  );
}

export class Workbench {
  /** @param {Page} page */
  constructor(page) {
    this.page = page;
    // Playwright catches file dialogs only some time after the first listener, which a key can beat.
    page.on("filechooser", () => {});
  }

  async start(address = PAGE.href) {
    await this.page.goto(address);
    await this.started();
    return this;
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
      const database = await result(indexedDB.open("gridsmith/storage"));
      return result(database.transaction("work").objectStore("work").count());
    });
  }

  /** @param {Parameters<import("@playwright/test").FileChooser["setFiles"]>[0]} files */
  async open(files, ask = () => this.press("Control+o")) {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), ask()]);
    await chooser.setFiles(files);
  }

  /** Gives the name and the text of what `act` downloads. */
  async download(act = () => this.press("Control+s")) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), act()]);
    return { name: download.suggestedFilename(), text: await readFile(await download.path(), "utf8") };
  }

  /** Clicks the middle of the board. */
  async paint() {
    await this.click("Board", "img");
  }
}

/** Every test fails on a request, on a breach of the page's policy and on an uncaught error. */
export const test = plainTest.extend(
  /** @type {import("@playwright/test").Fixtures<{ bench: Workbench }, {}, import("@playwright/test").PlaywrightTestArgs>} */ ({
    bench: async ({ context, page }, use) => {
      /** @type {string[]} */
      const faults = [];
      context.on(
        "request",
        (request) =>
          request.isNavigationRequest() || /^(blob|data):/.test(request.url()) || faults.push(request.url()),
      );
      context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
      context.on("weberror", (error) => faults.push(String(error.error())));
      await withoutSystemDialogs(context);
      await use(new Workbench(page));
      if (!plainTest.info().tags.includes("@fault")) expect(faults).toEqual([]);
    },
  }),
);
