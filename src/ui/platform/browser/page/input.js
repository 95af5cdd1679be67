// The input that eframe does not pass on, or passes on without what the program needs.

import { arrive, wake } from "./arrivals.js";
import { adoptAll } from "./disk.js";

let lastInput = 0;
/** @type {number | undefined} */
let notchSize;

/** How far one notch scrolls, in the last event's unit. A trackpad has none. */
export function wheelNotchSize() {
  return notchSize;
}

/**
 * On a keyboard without Latin letters, a shortcut goes by the key's place.
 * @param {KeyboardEvent} event
 */
function letterOf({ key, code }) {
  return /^[a-z]$/i.test(key) ? key : code.replace("Key", "");
}

/**
 * Whether the key is the program's. The browser keeps the clipboard, Ctrl+Shift+R and its tools.
 * @param {KeyboardEvent} event
 */
function isOurs(event) {
  const { key, code, ctrlKey, metaKey, altKey, shiftKey } = event;
  if (/^F([1-9]|1[01])$/.test(key)) return !altKey;
  if (altKey) return !ctrlKey && !metaKey && /^(Key[NTW]|Page(Up|Down))$/.test(code);
  return (ctrlKey || metaKey) && !(shiftKey ? /^[cvxrij]$/i : /^([cvx]|Insert)$/i).test(letterOf(event));
}

/**
 * Whether the browser follows this key with a cut, copy or paste event. eframe passes on both, and
 * the command would run twice.
 * @param {KeyboardEvent} event
 */
function isForClipboard(event) {
  const { ctrlKey, metaKey, altKey, shiftKey } = event;
  return (ctrlKey || metaKey) && !altKey && !shiftKey && /^[cvx]$/i.test(letterOf(event));
}

/**
 * A button that changes while another is held comes as a move, and eframe would miss it. It is sent
 * again as the press or the release that it is.
 * @param {PointerEvent} event
 */
function passOnSecondButton(event) {
  // `button` is -1 in a plain move. `buttons` has the middle and the right one in the other order.
  const bit = [1, 4, 2, 8, 16][event.button];
  if (!bit || event.pointerType === "touch") return;
  event.target?.dispatchEvent(new PointerEvent(event.buttons & bit ? "pointerdown" : "pointerup", event));
}

/**
 * @param {Event} event
 * @param {DataTransfer | null} data
 */
function openFiles(event, data) {
  const items = [...(data?.items ?? [])].filter((item) => item.kind === "file");
  if (items.length === 0) return;
  event.preventDefault();
  event.stopPropagation();
  // The items are only valid during the event.
  const files = items.map((item) => ({
    file: item.getAsFile(),
    handle: item.getAsFileSystemHandle?.(),
    entry: item.webkitGetAsEntry(),
  }));
  adoptAll(files).then((paths) => paths.forEach((path) => arrive({ File: path })));
}

export function listen() {
  /** @type {<K extends keyof WindowEventMap>(name: K, listener: (event: WindowEventMap[K]) => unknown) => void} */
  const beforeEframe = (name, listener) => addEventListener(name, listener, { capture: true });
  beforeEframe("keydown", (event) => {
    lastInput = event.timeStamp;
    if (isOurs(event)) event.preventDefault();
    if (isForClipboard(event)) event.stopPropagation();
  });
  beforeEframe("pointermove", passOnSecondButton);
  beforeEframe("pointermove", (event) => event.buttons && (lastInput = event.timeStamp));
  // eframe would run a frame in which a finger is a mouse, before it learns of the touch.
  beforeEframe("pointerdown", (event) => event.pointerType === "touch" && event.stopPropagation());
  beforeEframe("wheel", (event) => {
    // A trackpad on macOS may come to 120 too, but always as three times its pixels.
    const {
      deltaMode,
      deltaX,
      deltaY,
      wheelDeltaY = 0,
    } = /** @type {WheelEvent & { wheelDeltaY?: number }} */ (event);
    const isWheel = deltaMode > 0 || (wheelDeltaY % 120 === 0 && wheelDeltaY !== -3 * deltaY);
    notchSize =
      isWheel && deltaX === 0 && deltaY !== 0 ? Math.abs(deltaY / (wheelDeltaY / 120 || 1)) : undefined;
  });
  document.addEventListener("fullscreenchange", wake);
  beforeEframe("dragover", (event) => {
    event.preventDefault();
    event.stopPropagation();
  });
  beforeEframe("drop", (event) => openFiles(event, event.dataTransfer));
  // A spreadsheet's cells come as text and HTML with a picture of them. A picture that is copied from
  // a web page comes with HTML too, but with no text.
  beforeEframe("paste", (event) => {
    const data = event.clipboardData;
    if (!data?.types.includes("text/html") || !data.getData("text/plain").trim()) openFiles(event, data);
  });
}

/** @param {number} milliseconds */
export function sleep(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** Waits for a pause in typing and dragging. */
export async function untilIdle() {
  do await sleep(30);
  while (performance.now() - lastInput < 150);
}

export async function requestPaste() {
  try {
    arrive({ Paste: await navigator.clipboard.readText() });
  } catch {
    arrive("ClipboardRefused");
  }
}

/** @param {string} text */
export async function copy(text) {
  // Ctrl+C needs no permission, and eframe runs a frame inside its event.
  if (window.event instanceof ClipboardEvent) return window.event.clipboardData?.setData("text/plain", text);
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    arrive("ClipboardRefused");
  }
}
