// Reads {path: source} as JSON and writes {path: base64 of its .pyc}, compiled by the page's own
// Python. The argument names a file in which to keep a snapshot that makes later runs quick.
import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { json } from "node:stream/consumers";
import { loadPyodide } from "pyodide";

// Docstrings, assertions and column numbers are left out, which saves a third of the download.
// Pyodide reads its own docstrings as it starts, so they stay.
const COMPILER = `
import base64, marshal
from importlib.util import MAGIC_NUMBER

def bytecode(path, source):
    optimize = 0 if path.startswith(("pyodide/", "_pyodide/")) else 2
    code = compile(source, path, "exec", dont_inherit=True, optimize=optimize)
    return base64.b64encode(MAGIC_NUMBER + bytes(12) + marshal.dumps(code)).decode()
`;

const snapshot = process.argv[2];
if (!existsSync(snapshot)) {
  const fresh = await loadPyodide({ _makeSnapshot: true, env: { PYTHONNODEBUGRANGES: "1" } });
  fresh.runPython(COMPILER);
  writeFileSync(`${snapshot}.${process.pid}`, fresh.makeMemorySnapshot());
  renameSync(`${snapshot}.${process.pid}`, snapshot);
}
const python = await loadPyodide({ _loadSnapshot: readFileSync(snapshot) });
const bytecode = python.globals.get("bytecode");
const sources = Object.entries(await json(process.stdin));
try {
  const compiled = sources.map(([path, source]) => [path, bytecode(path, source)]);
  console.log(JSON.stringify(Object.fromEntries(compiled)));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
