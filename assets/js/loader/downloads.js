// Gets the files that Python starts from, out of the cache or off the network.
import build from "./build.js";
import { FileStore } from "./file-store.js";

export const root = new URL("../", import.meta.url);
export const store = new FileStore(root, { ...build.first, ...build.second, ...build.later });

// Resolves to a promise of a Blob for each path, so that work can start on whichever has come.
// Python boots on the first files while the second download. `onProgress` hears the bytes so far
// and in all, if any are missing.
export async function gather(onProgress = () => {}, beforeDownload = () => {}) {
  const paths = Object.keys({ ...build.first, ...build.second });
  const kept = await Promise.all(paths.map((path) => store.cached(path)));
  const missing = paths.filter((_, index) => !kept[index]);
  const total = missing.reduce((sum, path) => sum + store.files[path].size, 0);
  let received = 0;
  if (total) {
    onProgress(0, total);
    await beforeDownload();
  }
  const download = (path) => store.download(path, (count) => onProgress((received += count), total));
  const early = missing.filter((path) => path in build.first);
  const first = new Map(early.map((path) => [path, download(path)]));
  const linkIsFree = Promise.allSettled(first.values());
  const read = async (path, index) =>
    (kept[index] ?? (await (first.get(path) ?? linkIsFree.then(() => download(path))))).blob();
  return Object.fromEntries(paths.map((path, index) => [path, read(path, index)]));
}
