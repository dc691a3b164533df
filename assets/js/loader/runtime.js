// Boots Pyodide from the loader's files, on the page or in a worker. `files` holds a promise of a
// Blob for each start-up path, and each step waits only for those that it needs.
import build from "./build.js";
import { compiledOnArrival, root, store } from "./downloads.js";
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
    if (file && (await compiledOnArrival)) return compiledOnArrival;
    // Through the service worker it comes with the code that Chrome compiled from it last time.
    const source = hasServiceWorker() ? fetch(store.key(WASM)) : new Response(file);
    return WebAssembly.compileStreaming(source);
  };
  return (runtime ??= Promise.all([imported("pyodide.mjs"), imported("pyodide.asm.mjs"), compiled()]));
}

const bytesOf = async (body) => new Uint8Array(await (await body).arrayBuffer());
const write = (FS, path, bytes) => FS.writeFile(path, bytes, { canOwn: true });

// Pyodide fetches its own files by URL, and waits for ever when its WebAssembly is refused. This
// lends it ours until the returned function is called.
function lend(blobs, module, refuse) {
  const { fetch } = globalThis;
  const giveBack = [
    borrow(globalThis, "fetch", async (url, init) => {
      const blob = blobs[String(url).slice(indexURL.length)];
      return blob ? new Response(blob) : fetch(url, init);
    }),
    borrow(WebAssembly, "instantiateStreaming", async (_, imports) => {
      const instance = WebAssembly.instantiate(module, imports);
      instance.catch(refuse);
      return { module, instance: await instance };
    }),
  ];
  return () => giveBack.forEach((undo) => undo());
}

// Puts a packed snapshot into an interpreter that has yet to run any WebAssembly.
function restore(interpreter, snapshot) {
  const { header, heapSize, archives, copyInto } = unpack(snapshot);
  if (heapSize > interpreter.HEAP8.length) interpreter.growMemory(heapSize);
  copyInto(interpreter.HEAP8);
  [STDLIB, CODE].forEach((stem, at) => write(interpreter.FS, `${stem}.zip`, archives[at]));
  // Pyodide was given an empty snapshot, so that it could set up while this one was on its way.
  const { restoreSnapshot } = interpreter.API;
  interpreter.API.restoreSnapshot = () => restoreSnapshot(header);
}

// It works before Pyodide's own modules are imported, so Python starts while those download.
async function addModules({ FS, API }, stem, archive) {
  write(FS, `${stem}.xz`, await bytesOf(archive));
  const [status, traceback] = API.rawRun(`__import__("sitecustomize").unpack("${stem}")`);
  if (status) throw new Error(traceback);
}

// `snapshot` is a packed one or a promise of one, if any. The other options are loadPyodide's.
export async function boot(files, { snapshot, ...options } = {}) {
  const named = async (name) => [name, await files[build.pyodide + name]];
  const [[{ loadPyodide }, { default: createModule }, module], ...small] = await Promise.all([
    prepare(files),
    named("python_stdlib.zip"),
    named("pyodide-lock.json"),
  ]);
  const createPyodideModule = async (settings) => {
    const interpreter = await createModule(settings);
    if (snapshot) restore(interpreter, await snapshot);
    else await addModules(interpreter, STDLIB, files[build.stdlib]);
    return interpreter;
  };
  const start = snapshot && { _loadSnapshot: new Uint8Array() };

  performance.mark("spades:python");
  let giveBack;
  const python = await new Promise((resolve, reject) => {
    const blobs = { ...Object.fromEntries(small), "pyodide.asm.wasm": new Blob() };
    giveBack = lend(blobs, module, reject);
    loadPyodide({ ...options, ...start, indexURL, createPyodideModule }).then(resolve, reject);
  }).finally(() => giveBack());
  if (!snapshot) await addModules(python._module, CODE, files[build.code]);
  return python;
}

// The standard modules that start-up doesn't need.
export async function addLaterModules(python) {
  const [path] = Object.keys(build.later);
  write(python.FS, LATER, await bytesOf(store.get(path)));
}
