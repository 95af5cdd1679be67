// A phone's screen, with the browser's own touches.

import { expect } from "@playwright/test";
import { fingersOn } from "./fingers.js";
import { test } from "./workbench.js";

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true, hasFileDialogs: false });

test("fingers paint a map, pinch without painting, and save it", async ({ bench }) => {
  const { touch, middle, tap } = await fingersOn(bench);
  async function saved() {
    await tap("Menu");
    return JSON.parse((await bench.save(() => tap("Save"))).text).grid;
  }

  await bench.start();
  const grid = [".......", ".......", ".......", ".......", "......."];
  const level = { kind: "snake", version: 1, start: { row: 4, col: 3, heading: "right" }, grid };
  await bench.open({
    name: "map.json",
    mimeType: "application/json",
    buffer: Buffer.from(JSON.stringify(level)),
  });
  await bench.titled("map.json");
  const [x, y] = await middle("Board", "img");

  await touch([[x - 140, y]], [[x, y]], [[x + 165, y]]);
  await bench.titled(/•/);
  expect(await saved()).toEqual(grid.with(2, "#######"));

  // At three times the size, the cells that were at the two ends are out of reach.
  await touch(
    [[x - 30, y + 10]],
    [
      [x - 30, y + 10],
      [x + 50, y + 10],
    ],
    [
      [x - 110, y + 10],
      [x + 130, y + 10],
    ],
  );
  await bench.titled("map.json");
  await tap("Eraser");
  await touch([[x - 140, y]], [[x, y]], [[x + 165, y]]);
  expect(await saved()).toEqual(grid.with(2, "##...##"));
});
