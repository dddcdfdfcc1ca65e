// Python's files: fetched as [path, bytes] pairs, and written into Pyodide's file system.
import { download, request } from "./download.js";

/** A pack is one line of JSON that gives each path with its size, and then the files end to end. */
export async function fetchPack(pack, onBytes) {
  const bytes = await download(pack, onBytes);
  let end = bytes.indexOf(10) + 1;
  const sizes = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  return Object.entries(sizes).map(([path, size]) => [path, bytes.subarray(end, (end += size))]);
}

/** The checkout has no packs: it serves each source file as it is. */
function fetchSources(sources) {
  return Promise.all(
    Object.entries(sources).map(async ([path, url]) => [path, new Uint8Array(await (await request(url)).arrayBuffer())]),
  );
}

export async function fetchFiles(release, packs, onBytes) {
  if (release.sources) return fetchSources(release.sources);
  return (await Promise.all(packs.map((pack) => fetchPack(pack, onBytes)))).flat();
}

export function writeFiles(fileSystem, library, files) {
  const folders = new Set();
  for (const [path, bytes] of files) {
    const file = `${library}/${path}`;
    const folder = file.slice(0, file.lastIndexOf("/"));
    if (!folders.has(folder)) fileSystem.mkdirTree(folder);
    folders.add(folder);
    fileSystem.writeFile(file, bytes, { canOwn: true });
  }
}
