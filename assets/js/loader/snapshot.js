// A copy of Python's memory with the game already imported, which restores several times faster
// than Python boots. It is made on the device, because Pyodide sets itself up differently on iOS.
import build from "./build.js";
import { root } from "./downloads.js";
import { openCache } from "./file-store.js";
import { WASM, prepare } from "./runtime.js";

const KEY = new URL("snapshot", root);
const MADE_FOR = `${build.version} ${navigator.userAgent}`;

// Enough to catch accidental damage, and SHA-256 would be a seventh of the whole launch.
function checksum(memory) {
  const words = new Int32Array(memory);
  // Fletcher's two sums: the second tells where a word is.
  let sum = 0;
  let sumOfSums = 0;
  for (let index = 0; index < words.length; index++) {
    sum = (sum + words[index]) | 0;
    sumOfSums = (sumOfSums + sum) | 0;
  }
  return `${words.length} ${sum} ${sumOfSums}`;
}

// Resolves to null when there is none, or it is stale or damaged.
export async function read() {
  try {
    const response = await (await openCache(root, "snapshot")).match(KEY);
    if (response.headers.get("Made-For") !== MADE_FOR) return null;
    const memory = await response.arrayBuffer();
    return checksum(memory) === response.headers.get("Checksum") ? memory : null;
  } catch {
    return null;
  }
}

let loading;

// As `read`, but in a worker, and once.
export function load() {
  return (loading ??= fromWorker("snapshot-reader.js").catch(() => null));
}

export async function save(memory) {
  const headers = { "Made-For": MADE_FOR, Checksum: checksum(memory) };
  const cache = await openCache(root, "snapshot");
  await cache?.put(KEY, new Response(memory, { headers })).catch(() => {});
}

export async function discard() {
  await (await openCache(root, "snapshot"))?.delete(KEY);
}

// The slow first boot happens in a worker, so the first screen stays responsive throughout.
export function make(files) {
  const module = prepare(files).then((parts) => parts.at(-1));
  return fromWorker("snapshot-worker.js", { ...files, [WASM]: module });
}

// Runs a worker until it answers, and sends it each of these files as that arrives.
function fromWorker(script, files = {}) {
  let worker;
  return new Promise((resolve, reject) => {
    worker = new Worker(new URL(script, import.meta.url), { type: "module" });
    worker.onmessage = ({ data }) => (data.error ? reject(data.error) : resolve(data.memory));
    worker.onerror = (event) => {
      event.preventDefault();
      reject(event.message);
    };
    for (const [path, file] of Object.entries(files)) {
      file.then((arrived) => worker.postMessage([path, arrived])).catch(reject);
    }
  }).finally(() => worker?.terminate());
}
