// Boots Pyodide from the loader's files, on the page or in a worker. `files` holds a promise of a
// Blob for each start-up path, and each step waits only for those that it needs.
import build from "./build.js";
import { root, store } from "./downloads.js";
import { unpack } from "./packing.js";

export const SERVICE_WORKER = new URL("service-worker.js", root).href;
export const WASM = `${build.pyodide}pyodide.asm.wasm`;
// py/tooling/page_sitecustomize.py unpacks STEM.xz as STEM.zip, and looks for modules in all three.
export const STDLIB = "/lib/start-up";
export const CODE = "/spades";
const LATER = "/lib/later.zip";
const indexURL = new URL(build.pyodide, root).href;

// Replaces a property of the browser's until the returned function is called.
export function borrow(owner, name, value) {
  const original = Object.getOwnPropertyDescriptor(owner, name);
  Object.defineProperty(owner, name, { value, configurable: true, writable: true });
  return () => (original ? Object.defineProperty(owner, name, original) : delete owner[name]);
}

export function hasServiceWorker() {
  try {
    return navigator.serviceWorker.controller.scriptURL === SERVICE_WORKER;
  } catch {
    return false;
  }
}

let runtime;

// Imports Pyodide and compiles its WebAssembly, once. With a service worker, it needs no `files`.
export function prepare(files) {
  const imported = async (name) => {
    await files?.[build.pyodide + name];
    return import(indexURL + name);
  };
  const compiled = async () => {
    const file = await files?.[WASM];
    if (file instanceof WebAssembly.Module) return file; // the page's, in the snapshot's worker
    // Through the service worker it comes with the code that Chrome compiled from it last time.
    const source = hasServiceWorker() ? fetch(store.key(WASM)) : new Response(file);
    return WebAssembly.compileStreaming(source);
  };
  return (runtime ??= Promise.all([imported("pyodide.mjs"), imported("pyodide.asm.mjs"), compiled()]));
}

const bytesOf = async (body) => new Uint8Array(await (await body).arrayBuffer());

// `snapshot` is a packed one, if any. The other options are loadPyodide's.
export async function boot(files, { snapshot, ...options } = {}) {
  const memory = snapshot && unpack(snapshot);
  const [[{ loadPyodide }, { default: createModule }, module], stdlib] = await Promise.all([
    prepare(files),
    memory ? null : bytesOf(files[build.stdlib]),
    ...Object.keys(build.first).map((path) => files[path]),
  ]);

  // Pyodide fetches its own files by URL, and waits for ever when its WebAssembly is refused.
  const { fetch } = globalThis;
  let refuse;
  const refused = new Promise((_, reject) => (refuse = reject));
  const giveBack = [
    borrow(globalThis, "fetch", async (url, init) => {
      const path = String(url).slice(root.href.length);
      if (path === WASM) return new Response();
      return path in build.first ? new Response(await files[path]) : fetch(url, init);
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
  const fsInit = (FS) => {
    const [library, code] = memory?.archives ?? [];
    const needed = memory ? { [`${STDLIB}.zip`]: library, [`${CODE}.zip`]: code } : { [`${STDLIB}.xz`]: stdlib };
    for (const [path, bytes] of Object.entries(needed)) FS.writeFile(path, bytes, { canOwn: true });
  };

  let python;
  try {
    performance.mark("spades:python");
    const ours = { indexURL, createPyodideModule, fsInit, _loadSnapshot: memory?.header };
    python = await Promise.race([loadPyodide({ ...options, ...ours }), refused]);
  } finally {
    for (const undo of giveBack) undo();
  }
  if (!memory) {
    python.FS.writeFile(`${CODE}.xz`, await bytesOf(files[build.code]), { canOwn: true });
    python.runPython(`__import__("sitecustomize").unpack("${CODE}")`);
  }
  return python;
}

// The standard modules that start-up doesn't need.
export async function addLaterModules(python) {
  const [path] = Object.keys(build.later);
  python.FS.writeFile(LATER, await bytesOf(store.get(path)), { canOwn: true });
}
