// C is graded in a worker, from files, a folder or a zip.

import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { expect } from "@playwright/test";
import { ROOT } from "./browser.js";
import { test } from "./workbench.js";

const PROGRAM = readFileSync(`${ROOT}/tests/programs/plain.c`, "utf8");
const CLASS = {
  "Ann Ávila_101_assignsubmission_file/snake.c": PROGRAM,
  "Bo Berg_102_assignsubmission_file/snake.c": `#define ONE_SIDE\n${PROGRAM}`,
  "Cy Cole_103_assignsubmission_file/snake.c": `#define USE_AFTER_FREE\n${PROGRAM}`,
  "Di Dunn_104_assignsubmission_file/notes.txt": "Sorry",
};

test.use({ hasFileDialogs: false });

/**
 * @param {string} folder
 * @param {Record<string, string>} files
 */
function write(folder, files) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(`${folder}/${name}`), { recursive: true });
    writeFileSync(`${folder}/${name}`, text);
  }
  return folder;
}

/**
 * Drops real files, as a file manager does. A script cannot make an event that holds a folder.
 * @param {import("@playwright/test").Page} page
 * @param {string[]} files
 */
async function drop(page, ...files) {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of /** @type {const} */ (["dragEnter", "dragOver", "drop"]))
    await session.send("Input.dispatchDragEvent", { type, x: 400, y: 300, data });
}

test("a zip is graded, and its marks and feedback are downloaded", async ({ bench }, info) => {
  const zip = info.outputPath("class.zip");
  const cwd = write(info.outputPath("class"), CLASS);
  execFileSync("python3", ["-m", "zipfile", "-c", zip, "."], { cwd });
  await bench.start();
  await bench.open(zip);
  await bench.shows("of 4 programs pass.");
  await expect(bench.control(/^Cy Cole, 103 .*This grade is unsure/)).toBeAttached();
  await bench.click("Give marks");
  const table = await bench.save(() => bench.click("Save the class's table…"));
  expect(table.name).toBe("marks.csv");
  expect(table.text).toContain(",pass,,ok,false,Ann Ávila,101,10,snake.c,");
  expect(table.text).toContain(",Cy Cole,103,,snake.c,");
  expect(table.text).toContain(",no-program,,,,Di Dunn,104,0,");
  const feedback = await bench.save(() => bench.click("Save feedback for Moodle…"));
  expect(feedback.text).toContain("Bo Berg_102_assignsubmission_file/Bo Berg (102).html");

  await bench.click(/^Bo Berg, 102/);
  await bench.click("Back to the class");
  await bench.shows("of 4 programs pass.");
});

test("a dropped folder is graded", async ({ bench, page }, info) => {
  await bench.start();
  await drop(page, write(info.outputPath("class"), CLASS));
  await bench.shows("of 4 programs pass.");
});

test("dropped files that make one program are tested together", async ({ bench, page }, info) => {
  const files = {
    "game.h": "int play(void);\n",
    "game.c": PROGRAM.replace("int main(", "int play("),
    "main.c": '#include "game.h"\nint main(void) { play(); return 0; }\n',
  };
  const folder = write(info.outputPath("mine"), files);
  await bench.start();
  await drop(page, ...Object.keys(files).map((name) => `${folder}/${name}`));
  await bench.shows(/Passes (\d+) of \1 tests/);
});
