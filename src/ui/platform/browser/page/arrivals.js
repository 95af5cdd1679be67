// News for the program's next frame.

/**
 * `Arrival` in `input.rs`.
 * @typedef {{ File: string } | { Paste: string } | { Click: string } | "ClipboardRefused" | "StorageFull" | "StorageRefused"} Arrival
 */

/** @type {Arrival[]} */
const arrivals = [];
let repaint = () => {};

/** @param {Arrival} arrival */
export function arrive(arrival) {
  arrivals.push(arrival);
  repaint();
}

export function wake() {
  repaint();
}

/** @param {() => void} callback */
export function repaintBy(callback) {
  repaint = callback;
}

export function takeArrivals() {
  return arrivals.length > 0 ? JSON.stringify(arrivals.splice(0)) : undefined;
}
