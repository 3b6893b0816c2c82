import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import es from "eslint-plugin-es-x";
import globals from "globals";
import { readFileSync } from "node:fs";

const { browserslist } = JSON.parse(readFileSync(new URL("package.json", import.meta.url), "utf8"));

export default [
  { ignores: ["site/", ".venv/", ".cache/"] },
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.serviceworker } } },
  { files: ["tests/browser/violations.js"], languageOptions: { globals: { axe: "readonly" } } },

  // The oldest browsers that we support are `browserslist` in package.json. They have ES2022, less the
  // rules below. Newer methods are caught by `lib` in tsconfig.json.
  compat.configs["flat/recommended"],
  es.configs["flat/restrict-to-es2022"],
  {
    // ESLint's cache does not watch package.json, but it does watch these settings.
    settings: { lintAllEsApis: true, browserslist },
    rules: {
      "es-x/no-regexp-lookbehind-assertions": "error",
      "es-x/no-class-static-block": "error",
      "no-restricted-syntax": [
        "error",
        {
          selector: "MemberExpression[property.name=/^(aria[A-Z]|role$)/]",
          message: "Firefox 115 has no ARIA properties. Use setAttribute.",
        },
      ],
    },
  },
];
