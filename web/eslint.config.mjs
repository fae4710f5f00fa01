import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist"] },
  js.configs.recommended,
  { languageOptions: { globals: globals.browser } },
  { files: ["build.js", "licences.js", "toolchain.js", "measure.js", "readers/*"], languageOptions: { globals: globals.node } },
];
