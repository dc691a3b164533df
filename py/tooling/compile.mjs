// Does a job in the page's own Python, from JSON to JSON: see bytecode.py. The arguments are a file
// in which to keep a snapshot that makes later runs quick, and the job's name.
import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { text } from "node:stream/consumers";
import { loadPyodide } from "pyodide";

// Docstrings, assertions and column numbers are left out, which saves a third of the download.
// Pyodide reads its own docstrings as it starts, so they stay.
const JOBS = `
import ast, base64, json, marshal, sys
from importlib.util import MAGIC_NUMBER

def keeps_docstrings(path):
    return path.startswith(("pyodide/", "_pyodide/"))

# Each annotated function has a second code object, which the game never runs.
def without_signature_types(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None
    return tree

def compile_job(sources):
    def bytecode(path, source):
        level = 0 if keeps_docstrings(path) else 2
        if path.startswith("spades/"):
            source = without_signature_types(ast.parse(source, path))
        code = compile(source, path, "exec", dont_inherit=True, optimize=level)
        return MAGIC_NUMBER + bytes(12) + marshal.dumps(code)

    return {path: base64.b64encode(bytecode(path, sources[path])).decode() for path in sources}

def strip_job(sources):
    def stripped(path, source):
        # At this level the tree has no docstrings.
        return ast.unparse(ast.parse(source, path, optimize=0 if keeps_docstrings(path) else 2))

    return {path: base64.b64encode(stripped(path, sources[path]).encode()).decode() for path in sources}

def trace_job(imports):
    for module, name in imports:
        __import__(module, fromlist=[name] if name else [])
    return {
        path.partition(".zip/")[2]: module.__spec__.origin == "frozen"
        for module in list(sys.modules.values())
        if ".zip/" in (path := str(getattr(module, "__file__", "")))
    }

def run(job, given):
    return json.dumps(globals()[f"{job}_job"](json.loads(given)))
`;

const [snapshot, job] = process.argv.slice(2);
if (!existsSync(snapshot)) {
  const fresh = await loadPyodide({ _makeSnapshot: true, env: { PYTHONNODEBUGRANGES: "1" } });
  fresh.runPython(JOBS);
  writeFileSync(`${snapshot}.${process.pid}`, fresh.makeMemorySnapshot());
  renameSync(`${snapshot}.${process.pid}`, snapshot);
}
const python = await loadPyodide({ _loadSnapshot: readFileSync(snapshot) });
try {
  console.log(python.globals.get("run")(job, await text(process.stdin)));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
