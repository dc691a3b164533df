// The module that PyScript takes for Pyodide, both on the page and in its workers.
import { restoreDatabase } from "./no-database.js";
import { startPythonInWorker } from "./python.js";

export async function loadPyodide({ stdout, stderr }) {
  restoreDatabase();
  if (!globalThis.document) return startPythonInWorker({ stdout, stderr });
  // The loader has been starting the page's Python since before PyScript was loaded.
  return (await import("./loader.js")).starting;
}
