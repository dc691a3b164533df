// Starts Python the quickest way that works: a stored snapshot, a new one, or a plain boot.
import { CODE, boot, gather, prepare } from "./runtime.js";
import * as snapshot from "./snapshot.js";

// Without this, every launch from one snapshot would draw the same numbers.
const RESEED = "__import__('random').seed()";

export async function startPython(gathering) {
  const preparing = gathering.then(prepare);
  const [files, stored] = await Promise.all([gathering, snapshot.load(), preparing]);
  try {
    const memory = stored ?? (await snapshot.make(files));
    const python = await boot(files, { snapshot: memory });
    python.runPython(RESEED);
    return { python, way: stored ? "snapshot" : "new snapshot", unsaved: stored ? null : memory };
  } catch (error) {
    console.warn("Starting Python without a snapshot.", error);
    await snapshot.discard();
    return { python: await boot(files), way: "plain", unsaved: null };
  }
}

// A worker borrows the page's snapshot for a quick start, but runs the wheel that micropip installs.
export async function startPythonInWorker(options) {
  const [files, memory] = await Promise.all([gather(), snapshot.load()]);
  const python = await boot(files, { ...options, snapshot: memory });
  python.runPython(`
${RESEED}
import sys
sys.path.remove("${CODE}")
for name in [name for name in sys.modules if name.partition(".")[0] == "spades"]:
    del sys.modules[name]
`);
  return python;
}
