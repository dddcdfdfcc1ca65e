// Fetching the runtime, with real bytes counted and every failure named.

export class DownloadError extends Error {
  constructor(url, reason) {
    super(`${url.split("/").pop()}: ${reason}`);
  }
}

/** Run one step of fetching `url`, so that however it fails, the failure is a `DownloadError`. */
export async function fetching(url, step) {
  try {
    return await step();
  } catch (error) {
    // A module that arrived whole but can't be parsed is the browser's age, not the network.
    throw error instanceof SyntaxError ? error : new DownloadError(url, error.message);
  }
}

export function request(url) {
  return fetching(url, async () => {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    return response;
  });
}

/** Read a body to its end. A wrong size means a file cut short, or a Wi-Fi login page in its place. */
export function drain(file, response, onChunk) {
  return fetching(file.url, async () => {
    const reader = response.body.getReader();
    let size = 0;
    for (let read; !(read = await reader.read()).done; ) {
      size += read.value.length;
      if (size > file.size) break;
      onChunk(read.value, size - read.value.length);
    }
    if (size !== file.size) throw new Error("the file has the wrong size");
  });
}

export async function download(file, onBytes = () => {}) {
  const bytes = new Uint8Array(file.size);
  await drain(file, await request(file.url), (chunk, offset) => {
    bytes.set(chunk, offset);
    onBytes(chunk.length);
  });
  return bytes;
}

export function keptOffline() {
  try {
    return Boolean(navigator.serviceWorker?.controller);
  } catch {
    return false; // Storage is blocked.
  }
}

/** Compile WebAssembly as it arrives. */
export async function downloadWasm(file, onBytes) {
  const response = await request(file.url);
  if (response.headers.get("Content-Type") !== "application/wasm") {
    // Browsers refuse to stream from a host that does not know the type.
    const chunks = [];
    await drain(file, response, (chunk) => onBytes(chunks[chunks.push(chunk) - 1].length));
    return WebAssembly.compile(await new Blob(chunks).arrayBuffer());
  }
  // The compiler gets the response itself, because only then may the browser cache its code.
  // A file kept for offline play has been checked, and comes at once, so reading it just to count would waste time.
  const counted = keptOffline() ? onBytes(file.size) : drain(file, response.clone(), (chunk) => onBytes(chunk.length));
  const [compiled] = await Promise.allSettled([WebAssembly.compileStreaming(response), counted]);
  await counted;
  if (compiled.status === "rejected") throw compiled.reason;
  return compiled.value;
}
