// `node .ci/assemble-page.mjs PARTS PAGE` fills the page's template with what build-web has made.

import { createHash } from "node:crypto";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { toBase85 } from "../src/ui/platform/browser/page/base85.mjs";

const [parts, page] = process.argv.slice(2);

/**
 * The loader's entries of a catalogue, which has one line for each string.
 * @param {string} file
 */
function loaderSentences(file) {
  const entries = readFileSync(file, "utf8").matchAll(
    /^msgctxt "loader"\r?\nmsgid (".*")\r?\nmsgstr (".*")/gm,
  );
  return Object.fromEntries(
    [...entries].map(([, english, translated]) => [JSON.parse(english), JSON.parse(translated)]),
  );
}

/** @param {string} script */
function hash(script) {
  return `sha256-${createHash("sha256").update(script).digest("base64")}`;
}

const [loader, program] = ["loader", "main"].map((name) => readFileSync(`${parts}/${name}.js`, "utf8"));
const catalogues = readdirSync("assets/languages").filter((name) => name.endsWith(".po"));
const sentences = catalogues.map((name) => [
  name.replace(".po", ""),
  loaderSentences(`assets/languages/${name}`),
]);

/** @type {Record<string, string>} */
const fillings = {
  icon: readFileSync("assets/icon.png", "base64"),
  sentences: JSON.stringify(Object.fromEntries(sentences)).replaceAll("<", "\\u003c"),
  module: toBase85(readFileSync(`${parts}/gridsmith_bg.wasm.gz`)),
  loader,
  program,
  "loader hash": hash(loader),
  "program hash": hash(program),
};
const template = readFileSync("src/ui/platform/browser/page/page.html", "utf8");
writeFileSync(
  page,
  template.replace(/{{(.+?)}}/g, (_, name) => fillings[name]),
);
