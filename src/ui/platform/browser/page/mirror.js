// An invisible element for each control, in its place, for screen readers and tests.

import { element } from "./cover.js";
import { arrive } from "./arrivals.js";

/**
 * `Control` in `mirror.rs`.
 * @typedef {{ id: string, text: string, attributes: Record<string, string>, rect: number[] }} Control
 */

/** @type {Map<string, { node: HTMLElement, json: string }>} */
let shown = new Map();

/** @param {Control} control */
function build({ id, text, attributes, rect: [left, top, width, height] }) {
  const node = document.createElement("div");
  node.textContent = text;
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.style.cssText = `left:${left}px;top:${top}px;width:${width}px;height:${height}px`;
  node.onclick = () => arrive({ Click: id });
  return node;
}

/**
 * Elements that have not changed stay, so that a screen reader keeps its place.
 * @param {string} controls
 */
export function mirror(controls) {
  const [root, old] = [element("#mirror"), shown];
  shown = new Map();
  for (const control of /** @type {Control[]} */ (JSON.parse(controls))) {
    const [json, before] = [JSON.stringify(control), old.get(control.id)];
    shown.set(control.id, before?.json === json ? before : { node: build(control), json });
  }
  for (const [id, before] of old) if (shown.get(id) !== before) before.node.remove();
  let next = root.firstChild;
  for (const { node } of shown.values()) {
    if (node === next) next = node.nextSibling;
    else root.insertBefore(node, next);
  }
}

/** @param {string} title */
export function setTitle(title) {
  document.title = title;
}

/** @param {string} code */
export function setLanguage(code) {
  document.documentElement.lang = code;
}
