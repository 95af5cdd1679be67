import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target"] },
  js.configs.recommended,
  { files: ["src/**"], languageOptions: { globals: { ...globals.browser, ...globals.worker } } },
  // Tests send functions into the page.
  { ignores: ["src/**"], languageOptions: { globals: { ...globals.browser, ...globals.node } } },
];
