// Just before it loads Pyodide, PyScript reads a package list from IndexedDB. We keep none there,
// and where storage is denied the attempt would stop the game, so it is shown an empty database.
import { borrow } from "./runtime.js";

function answer(result) {
  const request = {};
  queueMicrotask(() => request.onsuccess({ target: { result } }));
  return request;
}

const entries = { getAllKeys: () => answer([]), put: () => answer(), clear: () => answer() };
const database = { transaction: () => ({ objectStore: () => entries }), close() {} };

export const restoreDatabase = borrow(globalThis, "indexedDB", { open: () => answer(database) });
