import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, BOARD_STYLE: "readonly" } },
    rules: { eqeqeq: "error", "prefer-const": ["error", { destructuring: "all" }] },
  },
];
