// A small Snake map, and one edit of it.

import { basename } from "node:path";

/** @import { Workbench } from "./workbench.js" */

export const EMPTY = {
  kind: "snake",
  version: 1,
  start: { row: 0, col: 0, heading: "right" },
  grid: ["...", "...", "..."],
};
export const PAINTED = ["...", ".#.", "..."];

/** @param {string} name */
export function emptyMap(name) {
  return { name, mimeType: "application/json", buffer: Buffer.from(JSON.stringify(EMPTY)) };
}

/**
 * @param {Workbench} bench
 * @param {string} name
 */
export async function openAndPaint(bench, name) {
  await bench.open(emptyMap(name));
  await bench.titled(basename(name));
  await bench.paint();
  await bench.titled(`${basename(name)} •`);
}
