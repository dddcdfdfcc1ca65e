import js from "@eslint/js";
import globals from "globals";

// These are older than the check.
const UNCHECKED = [
  "dinoland/site/tools/{bundle,in-pyodide}.mjs",
  "static/js/boot/{download,files,main,memory,new-release,no-wasm-gc,offline,pyscript,python,quick-start,snapshot}.js",
  "static/js/early/{art,first-move,first-picture,language,leave-line,trouble,waiting-taps}.js",
  "static/js/page/{alive,between-frames,canvas,ink,other-fingers,picture,qr,sharing,sound,visits}.js",
  "static/js/workers/{service-worker,snapshot-maker,thinker}.js",
];

export default [
  { ignores: [...UNCHECKED, ".venv", "dist", "runtime"] },
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, dinoland: "readonly" } } },
];
