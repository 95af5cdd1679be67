// What covers the canvas while the program loads, and once it cannot go on.

/** @param {string} selector */
export function element(selector) {
  return /** @type {HTMLElement} */ (document.querySelector(selector));
}

/**
 * A sentence in the page's language. `sentences.rs` lists them for the catalogues.
 * @param {string} english
 */
function say(english) {
  /** @type {Record<string, Record<string, string>>} */
  const catalogues = JSON.parse(element("#sentences").textContent);
  return catalogues[document.documentElement.lang]?.[english] ?? english;
}

export function showLoading() {
  const spoken = ["en", ...Object.keys(JSON.parse(element("#sentences").textContent))];
  const wanted = navigator.languages.map((tag) => tag.split("-")[0].toLowerCase());
  document.documentElement.lang = wanted.find((code) => spoken.includes(code)) ?? "en";
  element("#cover p").textContent = say("Loading…");
}

export function uncover() {
  element("#cover").hidden = element("#cover pre").hidden;
  performance.mark("first frame");
}

/** @param {unknown} cause */
export function showCannotStart(cause) {
  showEnd(
    say("gridsmith cannot start in this browser. It needs a recent Chrome, Edge, Firefox or Safari."),
    cause,
  );
}

/** @param {unknown} cause */
export function showNoWebGl(cause) {
  showEnd(
    say(
      "gridsmith draws with WebGL, which this browser does not offer now. Turn on graphics acceleration in its settings, or try another browser.",
    ),
    cause,
  );
}

/** @param {unknown} cause */
export function showStopped(cause) {
  showEnd(say("A fault has stopped gridsmith."), cause);
}

/**
 * Only the first end is shown, since the others follow from it.
 * @param {string} sentence
 * @param {unknown} cause
 */
function showEnd(sentence, cause) {
  const [cover, details, button] = ["#cover", "#cover pre", "#cover button"].map(element);
  if (!details.hidden) return;
  cover.hidden = details.hidden = button.hidden = false;
  element("#cover progress").hidden = element("#mirror").hidden = true;
  element("#cover p").textContent =
    `${sentence} ${say("The work that this browser has stored is still there.")}`;
  details.textContent = String(cause);
  button.textContent = say("Reload");
  button.onclick = () => location.reload();
}
