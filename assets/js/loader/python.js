// Starts Python the quickest way that works: a stored snapshot, a new one, or a plain boot.
import { gather } from "./downloads.js";
import { CODE, addLaterModules, boot, prepare } from "./runtime.js";
import * as snapshot from "./snapshot.js";

// Without this, every launch from one snapshot would draw the same numbers.
const RESEED = "__import__('random').seed()";

export async function startPython(gathering) {
  const files = await gathering;
  const preparing = prepare(files);
  preparing.catch(() => {}); // it is awaited below
  const stored = await snapshot.load();
  try {
    const [memory] = await Promise.all([stored ?? snapshot.make(files), preparing]);
    const python = await boot(files, { snapshot: memory });
    python.runPython(RESEED);
    return { python, way: stored ? "snapshot" : "new snapshot", unsaved: stored ? null : memory };
  } catch (error) {
    // If a file or the WebAssembly is at fault, that is what to report, and the snapshot can stay.
    await Promise.all(Object.values(files));
    await preparing;
    console.warn("Starting Python without a snapshot.", error);
    await snapshot.discard();
    return { python: await boot(files), way: "plain", unsaved: null };
  }
}

// A worker borrows the page's snapshot for a quick start, but runs the wheel that micropip installs.
export async function startPythonInWorker(options) {
  const [files, memory] = await Promise.all([gather(), snapshot.read()]);
  const python = await boot(files, { ...options, snapshot: memory });
  await addLaterModules(python);
  python.runPython(`
${RESEED}
import sys
sys.path.remove("${CODE}.zip")
for name in [name for name in sys.modules if name.partition(".")[0] == "spades"]:
    del sys.modules[name]
`);
  return python;
}
