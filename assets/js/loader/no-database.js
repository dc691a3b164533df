// Before it loads Pyodide, PyScript opens IndexedDB for features that we don't use. Where storage
// is denied that would stop the game, so until then it is shown an empty database instead.
import { borrow } from "./runtime.js";

function answer(result) {
  const request = {};
  queueMicrotask(() => request.onsuccess({ target: { result } }));
  return request;
}

const entries = { getAllKeys: () => answer([]), put: () => answer(), clear: () => answer() };
const database = { transaction: () => ({ objectStore: () => entries }), close() {} };

export const restoreDatabase = borrow(globalThis, "indexedDB", { open: () => answer(database) });
