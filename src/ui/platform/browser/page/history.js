// The browser's Back button. While a level is played, the history has one entry for it.

import { wake } from "./arrivals.js";

const LEVEL = "level";

/** Whether the page is taking its own entry back, because the level was left in another way. */
let isUnwinding = false;
let wasPressed = false;

export function listenForBack() {
  addEventListener("popstate", () => {
    wasPressed = !isUnwinding && history.state !== LEVEL;
    isUnwinding = false;
    wake();
  });
}

/**
 * Returns, once, whether the user has gone back from a level. Anywhere else, Back leaves the page.
 * @param {boolean} isInLevel
 */
export function wentBack(isInLevel) {
  const hasLeft = wasPressed && isInLevel;
  wasPressed = false;
  if (hasLeft || isUnwinding || isInLevel === (history.state === LEVEL)) return hasLeft;
  if (isInLevel) {
    history.pushState(LEVEL, "");
  } else {
    isUnwinding = true;
    history.back();
  }
  return false;
}
