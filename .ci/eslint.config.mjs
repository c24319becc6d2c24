import js from "@eslint/js";

export default [
  // mupdf.js runs inside mutool, with that program's own globals.
  { ignores: ["**/node_modules/", "cmd/overcrit/testdata/mupdf.js"] },
  js.configs.recommended,
  // tsc finds undefined names, and knows which files share a scope.
  { rules: { "no-undef": "off", eqeqeq: "error", "no-eval": "error", "no-implied-eval": "error", "no-new-func": "error" } },
  {
    // A sheet's scripts are joined into one, so a name at the top of a file may be used in another.
    files: ["sheets/**/*.js"],
    languageOptions: { sourceType: "script" },
    rules: { "no-unused-vars": ["error", { vars: "local", caughtErrors: "none" }] },
  },
  // Old PDF viewers know only ES5.
  { files: ["sheets/internal/boxes/*.js", "sheets/internal/*form/**/*.js"], languageOptions: { ecmaVersion: 5 } },
];
