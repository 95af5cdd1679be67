// The pack that a published page holds, links with a share code, and the page's own source.

import { wake } from "./arrivals.js";
import { element } from "./cover.js";

/** @type {string[]} */
const codes = [];
let source = "";

function followLink() {
  if (location.hash.startsWith("#gridsmith1")) codes.push(location.hash);
  wake();
}

/** Call before the program changes the document: a page cannot fetch its own file. */
export function listenForCodes() {
  source = `<!doctype html>\n${document.documentElement.outerHTML}`;
  const pack = element("#pack").textContent;
  if (pack) codes.push(pack);
  followLink();
  addEventListener("hashchange", followLink);
}

export function takeSharedCodes() {
  return codes.splice(0);
}

export function isReload() {
  const [navigation] = performance.getEntriesByType("navigation");
  return navigation instanceof PerformanceNavigationTiming && navigation.type === "reload";
}

export function pageSource() {
  return source;
}

export function pageAddress() {
  return `${location.href.split("#")[0]}#`;
}
