import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["site/", ".venv/", ".cache/"] },
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.serviceworker } } },
];
