// Handing a pack over.

import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect } from "@playwright/test";
import { native, test } from "./workbench.js";

const NAME = "</title></script><img src=x>";

test("the page publishes a pack, which opens ready to play and keeps its marks", async ({
  bench,
  page,
}, info) => {
  const pack = native("pack", "create", "-", "levels/packs/first-steps.json", "--level", "3", "--name", NAME);
  await bench.start();
  await bench.open({ name: "week.json", mimeType: "application/json", buffer: Buffer.from(pack) });
  await bench.shows("1 level");
  const published = await bench.save(() => bench.command("Publish as"));
  expect(published.name).toBe("week.html");
  writeFileSync(info.outputPath(published.name), published.text);

  await bench.start(pathToFileURL(info.outputPath(published.name)).href);
  await bench.shows(NAME);
  await expect(page.locator("img[src=x]")).toHaveCount(0);
  await bench.click("The missing arrow");
  await bench.press("ArrowRight");
  await bench.shows("You made 1 move.");
  await bench.reload();
  await bench.shows(/^1 of 1 solved/);
  await bench.click("Open the editor");
  await expect(bench.control("Add a new level…")).toBeAttached();
});

test("Back goes from a level to the list, and from there leaves the page", async ({ bench, page }) => {
  await bench.start();
  await bench.click("Play the pack “First steps”");
  const isInLevel = () => page.evaluate(() => history.state !== null);
  for (const leave of [() => page.goBack(), () => bench.press("Escape"), () => page.goBack()]) {
    await bench.click("The missing arrow");
    await expect.poll(isInLevel).toBe(true);
    await leave();
    await bench.shows(/^0 of \d+ solved/);
    await expect.poll(isInLevel).toBe(false);
  }
  await page.goBack();
  expect(page.url()).toBe("about:blank");
});

test("a link opens its level beside unsaved work, and one that is cut short says so", async ({
  bench,
  page,
}) => {
  const code = native("convert", "levels/bomber/moat.json", "-", "--to", "code").trim();
  await bench.start();
  await bench.paint();
  await page.goto(`${bench.address}#${code}`);
  await bench.titled("The moat");
  await expect(bench.control(/, unsaved$/)).toBeAttached();
  await page.goto(`${bench.address}#${code.slice(0, -20)}`);
  await bench.shows(/cut short or damaged/);
});

test("a designer makes a pack, draws, undoes, saves, reloads and publishes it", async ({ bench }, info) => {
  await bench.start();
  await bench.command("New pack of the open levels");
  await bench.shows("1 level");
  await bench.press("n");
  await bench.click("Create");
  await bench.press("Enter");
  await bench.shows("Level 2 of 2");
  await bench.paint();
  await bench.press("F4");
  await bench.shows("2 levels");
  const drawn = await bench.save();
  expect(JSON.parse(drawn.text).levels[1].grid.join("")).toContain("#");

  await bench.press("Control+z");
  await bench.shows(/^Undid: Level 2: Paint/);
  expect(JSON.parse((await bench.save()).text).levels[1].grid.join("")).not.toContain("#");
  await bench.press("Control+y", "Enter");
  await bench.answerDialog("week");
  expect(await bench.save(() => bench.press("Control+Shift+S"))).toEqual({ ...drawn, name: "week.json" });

  await bench.reload();
  await bench.titled(/week.json/);
  await bench.shows("Level 2 of 2");
  await bench.answerDialog("week.json");
  await bench.command("Publish as");
  await bench.shows(/put back/);
  await bench.click("OK");
  const published = await bench.save(() => bench.command("Publish as"));
  writeFileSync(info.outputPath(published.name), published.text);
  await bench.start(pathToFileURL(info.outputPath(published.name)).href);
  await bench.shows(/^0 of 2 solved/);
});
