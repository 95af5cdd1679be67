// Runs before the browser has read the megabytes that follow it.

import { showCannotStart, showLoading } from "./cover.js";

showLoading();
// A browser that is too old fails on the syntax of the next script.
addEventListener("error", (event) => event.error instanceof SyntaxError && showCannotStart(event.error));
