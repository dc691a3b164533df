// Boots Pyodide from files that the loader already holds, on the page or in a worker.
import build from "./build.js";
import { FileStore } from "./file-store.js";
import { unpack } from "./packing.js";

export const root = new URL("../", import.meta.url);
export const store = new FileStore(root, build.startUp);

export const SERVICE_WORKER = new URL("service-worker.js", root).href;
export const CODE = "/spades.zip";
const indexURL = new URL(build.pyodide, root).href;

// Replaces a property of the browser's until the returned function is called.
export function borrow(owner, name, value) {
  const original = Object.getOwnPropertyDescriptor(owner, name);
  Object.defineProperty(owner, name, { value, configurable: true, writable: true });
  return () => (original ? Object.defineProperty(owner, name, original) : delete owner[name]);
}

function hasServiceWorker() {
  try {
    return navigator.serviceWorker.controller.scriptURL === SERVICE_WORKER;
  } catch {
    return false;
  }
}

let runtime;

// Imports Pyodide and compiles its WebAssembly, once. `files` holds a Blob for each start-up path.
export function prepare(files) {
  const wasm = `${build.pyodide}pyodide.asm.wasm`;
  // Through the service worker it comes with the code that Chrome compiled from it last time.
  const source = () => (hasServiceWorker() ? fetch(store.key(wasm)) : new Response(files[wasm]));
  return (runtime ??= Promise.all([
    import(`${indexURL}pyodide.mjs`),
    import(`${indexURL}pyodide.asm.mjs`),
    WebAssembly.compileStreaming(source()),
  ]));
}

// `snapshot` is a packed one, if any. The other options are loadPyodide's.
export async function boot(files, { snapshot, ...options } = {}) {
  const memory = snapshot && unpack(snapshot);
  const unpacking = files[build.code].stream().pipeThrough(new DecompressionStream("deflate"));
  const [[{ loadPyodide }, { default: createModule }, module], code] = await Promise.all([
    prepare(files),
    new Response(unpacking).arrayBuffer(),
  ]);

  // Pyodide fetches its own files by URL, and waits for ever when its WebAssembly is refused.
  const { fetch } = globalThis;
  let refuse;
  const refused = new Promise((_, reject) => (refuse = reject));
  const giveBack = [
    borrow(globalThis, "fetch", async (url, init) => {
      const file = files[String(url).slice(root.href.length)];
      return file ? new Response(file) : fetch(url, init);
    }),
    borrow(WebAssembly, "instantiateStreaming", async (_, imports) => {
      const instance = WebAssembly.instantiate(module, imports);
      instance.catch(refuse);
      return { module, instance: await instance };
    }),
  ];

  const createPyodideModule = async (settings) => {
    const made = await createModule(settings);
    // Pyodide is given only the header. It runs no WebAssembly between here and reading that.
    if (memory?.heapSize > made.HEAP8.length) made.growMemory(memory.heapSize);
    memory?.copyInto(made.HEAP8);
    return made;
  };

  try {
    performance.mark("spades:python");
    const ours = { indexURL, createPyodideModule, _loadSnapshot: memory?.header };
    const loading = loadPyodide({ ...options, ...ours });
    const python = await Promise.race([loading, refused]);
    // A snapshot holds memory but no files, so every boot writes this one.
    python.FS.writeFile(CODE, new Uint8Array(code), { canOwn: true });
    if (!memory) python.runPython(`import sys; sys.path.append("${CODE}")`);
    return python;
  } finally {
    for (const undo of giveBack) undo();
  }
}

// Gathers what `boot` needs. `onProgress` hears the bytes so far and in all, if any are missing.
export async function gather(onProgress = () => {}, beforeDownload = () => {}) {
  const paths = Object.keys(build.startUp);
  const kept = await Promise.all(paths.map((path) => store.cached(path)));
  const missing = paths.filter((_, index) => !kept[index]);
  const total = missing.reduce((sum, path) => sum + build.startUp[path].size, 0);
  let received = 0;
  if (total) {
    onProgress(0, total);
    await beforeDownload();
  }
  const onBytes = (count) => onProgress((received += count), total);
  const read = async (path, index) => {
    const response = kept[index] ?? (await store.download(path, onBytes));
    return [path, await response.blob()];
  };
  return Object.fromEntries(await Promise.all(paths.map(read)));
}
