// Gets the files that Python starts from, out of the cache or off the network.
import build from "./build.js";
import { FileStore } from "./file-store.js";

export const root = new URL("../", import.meta.url);
export const START_UP = Object.assign({}, ...build.waves);
export const store = new FileStore(root, { ...START_UP, ...build.later });

// A wave is asked for when so many bytes of those before it remain, so that the link never idles.
const OVERLAP = 64_000;

// A promise of the WebAssembly, if it was compiled as it downloaded. Wait for its file first, since
// that is what checks it.
export let compiledOnArrival;

function compile(response) {
  compiledOnArrival = WebAssembly.compileStreaming(response.clone()).catch(() => null);
}

// Resolves to a promise of a Blob for each path, so that work can start on whichever has come.
// Missing files download in waves, in the order that Python needs them. `onProgress` hears the
// bytes so far and in all, if any are missing.
export async function gather(onProgress = () => {}, beforeDownload = () => {}) {
  const lookUp = async (path) => [path, await store.cached(path)];
  const kept = Object.fromEntries(await Promise.all(Object.keys(START_UP).map(lookUp)));
  const missingBytes = (wave) => Object.keys(wave).reduce((sum, path) => sum + (kept[path] ? 0 : wave[path].size), 0);
  const total = missingBytes(START_UP);
  if (total) {
    onProgress(0, total);
    await beforeDownload();
  }

  let received = 0;
  const waiting = [];
  const onBytes = (count) => {
    onProgress((received += count), total);
    for (const [mark, resolve] of waiting) if (received >= mark) resolve();
  };
  const files = {};
  let bytesAhead = 0;
  for (const wave of build.waves) {
    const mark = bytesAhead - OVERLAP;
    const turn = mark > 0 && new Promise((resolve) => waiting.push([mark, resolve]));
    const download = async (path) => {
      await turn;
      return store.download(path, onBytes, compile);
    };
    const read = async (path) => (kept[path] ?? (await download(path))).blob();
    for (const path of Object.keys(wave)) files[path] = read(path);
    bytesAhead += missingBytes(wave);
  }
  return files;
}
