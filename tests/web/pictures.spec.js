// Pictures are drawn in a worker.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { ROOT } from "./browser.js";
import { native, test } from "./workbench.js";

const SCRIPT = "levels/cobra/worked-example.json";

/** @param {string} pdf */
function pages(pdf) {
  return pdf.split("/Type /Page\n").length - 1;
}

test("slides are saved as a PDF with the pages of the desktop's", async ({ bench }, info) => {
  native("convert", SCRIPT, info.outputPath("native.pdf"));
  const expected = pages(readFileSync(info.outputPath("native.pdf"), "utf8"));
  await bench.start();
  await bench.open(`${ROOT}/${SCRIPT}`);
  await bench.titled("worked-example.json");
  await bench.command("Export slides");
  await bench.shows(`The PDF will have ${expected} slides.`);
  const slides = await bench.save(() => bench.click("Export…"));
  expect(slides.name).toBe("worked-example.pdf");
  expect(slides.text).toMatch(/^%PDF-[^]*\/ToUnicode[^]*%%EOF\s*$/);
  expect(pages(slides.text)).toBe(expected);
});
