// Bundles and minifies the scripts and styles: `node bundle.mjs FOLDER EARLY-SCRIPT...`, run from the checkout.
import { readFileSync } from "node:fs";
import { build } from "esbuild";

const [outdir, ...earlyScripts] = process.argv.slice(2);

const common = {
  outdir,
  bundle: true,
  minify: true,
  charset: "utf8",
  logLevel: "error",
  target: ["safari16.4", "chrome112", "firefox121"],
  entryNames: "[name]-[hash]",
};
const early = earlyScripts.map((path) => readFileSync(path, "utf8")).join("\n");
const images = { ".svg": "file", ".png": "file" };

await Promise.all([
  build({ ...common, stdin: { contents: early }, entryNames: "early-[hash]", bundle: false, target: "es5" }),
  build({ ...common, entryPoints: ["static/js/boot/main.js"], format: "esm", splitting: true }),
  build({ ...common, entryPoints: ["static/js/workers/thinker.js", "static/js/workers/snapshot-maker.js"], format: "esm" }),
  build({ ...common, entryPoints: ["runtime/styles.css", "runtime/later.css", "static/css/board.css"], loader: images }),
]).catch(() => (process.exitCode = 1)); // esbuild has said why.
