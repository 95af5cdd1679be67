// Where the page is, and how Chromium is started for it.

import { execFileSync } from "node:child_process";
import { resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

export { chromium } from "@playwright/test";

/** @typedef {import("@playwright/test").Browser} Browser */

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const TARGET = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target");
export const PAGE = pathToFileURL(`${TARGET}/web/gridsmith.html`);

export const launchOptions = {
  executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  // WebGL in software, since a machine for tests has no graphics card.
  args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic"],
};
