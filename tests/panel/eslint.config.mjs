import js from "@eslint/js";
import globals from "globals";

// Paths start at the repository's top, where `npm run check` runs this. Tests also have code that runs in the page.
export default [
  js.configs.recommended,
  { languageOptions: { globals: globals.browser } },
  { files: ["tests/panel/**"], languageOptions: { globals: globals.node } },
];
