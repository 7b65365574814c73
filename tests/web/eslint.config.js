// Run from the top of the tree: scripts/lint does.
import js from "@eslint/js";
import stylistic from "@stylistic/eslint-plugin";
import globals from "globals";

const notInSafari15 = ["roundRect", "showModal", "inert", "findLast", "hasOwn"];
const onlyInSecureContexts = ["randomUUID", "clipboard", "wakeLock", "serviceWorker", "subtle", "audioWorklet"];
const makeMarkup = ["innerHTML", "outerHTML", "insertAdjacentHTML"];

export default [
  js.configs.recommended,
  stylistic.configs.customize({ quotes: "double", semi: true, arrowParens: true, braceStyle: "1tbs" }),
  {
    languageOptions: { ecmaVersion: 2022, globals: globals.browser },
    rules: {
      "@stylistic/max-len": ["error", { code: 120, ignorePattern: ": \"M" }],
      "complexity": ["error", 25],
      "eqeqeq": "error",
      "no-eval": "error",
      "no-nested-ternary": "error",
      "no-new-func": "error",
      "no-unused-vars": ["error", { ignoreRestSiblings: true }],
      "prefer-const": "error",
    },
  },
  {
    files: ["client/web/**"],
    rules: {
      "no-restricted-globals": ["error", "structuredClone", "OffscreenCanvas", "requestIdleCallback"],
      "no-restricted-properties": [
        "error",
        ...[...notInSafari15, ...onlyInSecureContexts, ...makeMarkup].map((property) => ({ property })),
      ],
    },
  },
  { files: ["tests/web/**"], languageOptions: { globals: globals.node } },
];
