// Runs the game's long jobs in a Python of its own. Its client is dinoland/browser/job_runner.py.
import { fetchFiles } from "../boot/files.js";
import { startPython } from "../boot/python.js";

const SLICE_SECONDS = 0.03;
// A message, unlike a timer, lets other messages in without a delay.
const { port1, port2 } = new MessageChannel();
let starting;
let round = 0;

async function start(release, wasm) {
  const pyodide = await startPython(release, Promise.resolve(wasm), fetchFiles(release, [...release.packs, release.more]));
  pyodide.pyimport("gc").enable();
  const { Work, packed, unpacked } = pyodide.pyimport("dinoland.browser.work");
  const work = Work((news) => postMessage(packed(news)), console.error);
  port1.onmessage = ({ data }) => data === round && work.advance(SLICE_SECONDS) && port2.postMessage(data);
  return (jobs) => {
    const wanted = unpacked(jobs);
    work.want(wanted);
    wanted.destroy();
    port2.postMessage(++round);
  };
}

function die(error) {
  console.warn(error);
  postMessage("");
}

onmessage = ({ data: [kind, ...details] }) => {
  if (kind === "start") starting = start(...details);
  else starting.then((think) => think(...details)).catch(die);
};
