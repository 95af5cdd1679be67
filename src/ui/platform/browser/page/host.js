// What `host.rs` imports.

export { repaintBy, takeArrivals } from "./arrivals.js";
export { showStopped, uncover } from "./cover.js";
export {
  askToWrite,
  fileAt,
  offerDownload,
  pickFiles,
  readFile,
  stampOf,
  wasDownloaded,
  writeFile,
} from "./disk.js";
export { pickFolder } from "./folders.js";
export { wentBack } from "./history.js";
export { copy, requestPaste, sleep, untilIdle, wheelNotchSize } from "./input.js";
export { jobFiles, jobRequest, readJobFile, startJob, tellPage } from "./jobs.js";
export { mirror, setLanguage, setTitle } from "./mirror.js";
export { deliver } from "./saving.js";
export { readData, writeData } from "./storage.js";
export { forgetWork, keepWork, renameWork, takeInherited } from "./work.js";

export function languages() {
  return [...navigator.languages];
}

/**
 * A browser may refuse, and on an iPhone it has no such thing. The page then keeps its size.
 * @param {boolean} isOn
 */
export function setFullScreen(isOn) {
  const change = isOn ? document.documentElement.requestFullscreen?.() : document.exitFullscreen?.();
  change?.catch(() => {});
}

export function isFullScreen() {
  return Boolean(document.fullscreenElement);
}

export function cores() {
  return navigator.hardwareConcurrency;
}

export function userAgent() {
  return navigator.userAgent;
}
export { isReload, pageAddress, pageSource, takeSharedCodes } from "./sharing.js";
