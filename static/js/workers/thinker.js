// Runs the game's long jobs in a Python of its own. Its client is dinoland/browser/thinker.py.
import { fetchFiles } from "../boot/files.js";
import { startPython } from "../boot/python.js";

const SLICE_SECONDS = 0.03;

let starting;
let wanted = 0; // The ticket of the job in hand. Any other value cancels it.

// A message, unlike a timer, lets other messages in without a delay.
const breather = new MessageChannel();
const waiting = [];
breather.port1.onmessage = () => waiting.shift()();
const breathe = () => new Promise((resume) => breather.port2.postMessage(waiting.push(resume)));

async function start(release, wasm) {
  const pyodide = await startPython(release, Promise.resolve(wasm), fetchFiles(release, [...release.packs, release.more]));
  pyodide.pyimport("gc").enable();
  return pyodide.pyimport("dinoland.browser.work").Work;
}

async function think(ticket, job) {
  const work = (await starting)(job);
  while (wanted === ticket && !work.advance(SLICE_SECONDS)) {
    postMessage(["progress", ticket, work.share]);
    await breathe();
  }
  if (wanted === ticket) postMessage(work.failure ? ["failed", ticket, work.failure] : ["answer", ticket, work.answer]);
  work.destroy();
}

function die(error) {
  console.warn(error);
  postMessage(["died", 0, ""]);
}

onmessage = ({ data: [kind, ...details] }) => {
  if (kind === "start") starting = start(...details);
  else wanted = details[0];
  if (kind === "think") think(...details).catch(die);
};
