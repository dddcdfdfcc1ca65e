// Starts everything that the game needs at once, and is the "interpreter" that pyscript.toml names.
import { page } from "../page/page.js";
import { DownloadError, downloadWasm, request } from "./download.js";
import { fetchFiles, fetchPack, writeFiles } from "./files.js";
import { reloadIfReplaced } from "./new-release.js";
import { keepOffline } from "./offline.js";
import { skipPrelude, startPyScript } from "./pyscript.js";
import { startPython } from "./python.js";
import { quickStart } from "./quick-start.js";

// The rest of the bar stands for starting Python, which reports no progress.
const DOWNLOAD_SHARE = 0.9;

const lastLine = (error) => `${error.message ?? error}`.trim().split("\n").pop();

function fail(error) {
  console.error(error);
  const detail = lastLine(error);
  const tooOld = error instanceof SyntaxError || error instanceof WebAssembly.CompileError;
  if (!(error instanceof DownloadError)) return dinoland.fail(tooOld ? "too-old" : "start", detail);
  dinoland.fail("download", detail);
  reloadIfReplaced();
}

/** The build inlines the sprite and describes the release in the page; the checkout fetches both. */
async function describeCheckout() {
  const [release, sprite] = await Promise.all([request("runtime/checkout.json"), request("static/art/sprite.svg")]);
  document.body.insertAdjacentHTML("beforeend", await sprite.text());
  return release.json();
}

/** Addresses are made absolute, because modules and the worker would resolve them against their own folders. */
function located(release) {
  const absolute = (_, value) => (typeof value === "string" && value.startsWith("./") ? new URL(value, location).href : value);
  return JSON.parse(JSON.stringify(release), absolute);
}

function progressCounter(files) {
  const total = files.reduce((sum, file) => sum + file.size, 0);
  let done = 0;
  return (bytes) => {
    done += bytes;
    dinoland.showProgress((DOWNLOAD_SHARE * done) / total);
    dinoland.stillAlive(done < total ? "stalled" : "start");
  };
}

/** What `dinoland.browser` imports as `page_js`. */
function bridge(release, wasm, pyodide, python) {
  return {
    ...page,
    hasMore: Boolean(release.more),
    fetchMore(done, isRetry) {
      fetchPack(release.more)
        .then((files) => writeFiles(pyodide.FS, release.library, files))
        .then(() => done(""), async (error) => (await reloadIfReplaced(isRetry)) || done(error.message));
    },
    startWorker(onMessage) {
      const worker = new Worker(release.worker, { type: "module" });
      worker.onmessage = ({ data }) => onMessage(data);
      worker.onerror = (event) => {
        event.preventDefault();
        onMessage("");
      };
      wasm.then((module) => worker.postMessage(["start", release, module])).catch(() => onMessage(""));
      return { post: (...message) => void wasm.then(() => worker.postMessage(message)), end: () => worker.terminate() };
    },
    ready() {
      removeEventListener("unhandledrejection", failOnImport);
      dinoland.started();
      dinoland.hideProgress();
      if (!performance.getEntriesByName("dinoland-open").length) performance.mark("dinoland-open");
      performance.mark("dinoland-ready");
      if (release.id) setTimeout(keepOffline, 0, release, python.prepareNext);
    },
  };
}

/** PyScript lets a failed download of its own go unhandled, and then waits for ever. */
function failOnImport({ reason }) {
  if (/import/i.test(reason?.message)) fail(new DownloadError("PyScript", reason.message));
}

/** The interpreter gets the network to itself, and then starts while the game's own files arrive. */
async function startPlainly(release, wasm, [library, ...game], count) {
  const [pyodide, files] = await Promise.all([
    startPython(release, wasm, library ? fetchPack(library, count) : Promise.resolve([])),
    wasm.then(() => fetchFiles(release, game, count)),
  ]);
  writeFiles(pyodide.FS, release.library, files);
  return pyodide;
}

async function boot() {
  await new Promise(dinoland.whenStaying);
  addEventListener("unhandledrejection", failOnImport);
  const release = located(dinoland.release ?? (await describeCheckout()));
  const packs = release.words ? [...release.packs, release.words[dinoland.language]] : [];
  const count = progressCounter([release.wasm, ...packs]);
  const wasm = downloadWasm(release.wasm, count);
  const python = quickStart(release, wasm);
  const starting = python.restore().then((restored) => {
    if (restored) for (const pack of packs) count(pack.size); // A snapshot has them in it.
    return restored ?? startPlainly(release, wasm, packs, count);
  });
  const failInPython = (error) => {
    python.distrust();
    fail(error);
  };
  const [pyodide] = await Promise.all([starting, wasm, startPyScript(release.pyscript, failInPython)]);
  pyodide._api.on_fatal = (error) => {
    python.distrust();
    dinoland.fail("fatal", lastLine(error));
  };
  pyodide.registerJsModule("page_js", bridge(release, wasm, pyodide, python));
  if (!release.sources) skipPrelude(pyodide);
  return pyodide;
}

dinoland.booting = true;
const interpreter = new Promise((resolve) => dinoland.canStart && boot().then(resolve, fail));

export const loadPyodide = () => interpreter;
