import { defineConfig } from "@playwright/test";
import { TARGET, launchOptions } from "./browser.js";

export default defineConfig({
  outputDir: `${TARGET}/web/test-results`,
  reporter: "list",
  workers: 1,
  // The limits only turn a hang into a failure.
  timeout: 180_000,
  expect: { timeout: 60_000 },
  use: { launchOptions, viewport: { width: 1280, height: 800 }, screenshot: "only-on-failure" },
});
