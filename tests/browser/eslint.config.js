import js from "@eslint/js";
import globals from "globals";

// The tests run in Node, and hand some of their functions to the page.
export default [
  js.configs.recommended,
  { files: ["web/*.js", "examples/*.js", "tests/fixtures/**/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["tests/browser/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
