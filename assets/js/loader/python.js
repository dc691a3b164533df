// Starts Python the quickest way that works: a stored snapshot, a new one, or a plain boot.
import { gather } from "./downloads.js";
import { CODE, addLaterModules, boot, prepare } from "./runtime.js";
import * as snapshot from "./snapshot.js";

// Without a new seed, every launch from one snapshot would draw the same numbers.
const WAKE = "__import__('random').seed(); __import__('gc').enable()";

export async function startPython(gathering) {
  const files = await gathering;
  const storing = snapshot.load();
  const memory = storing.then((stored) => stored ?? snapshot.make(files));
  memory.catch(() => {}); // `boot` hears of it
  try {
    const python = await boot(files, { snapshot: memory });
    python.runPython(WAKE);
    const isNew = !(await storing);
    return { python, way: isNew ? "new snapshot" : "snapshot", unsaved: isNew ? await memory : null };
  } catch (error) {
    // If a file or the WebAssembly is at fault, that is what to report, and the snapshot can stay.
    await Promise.all(Object.values(files));
    await prepare(files);
    console.warn("Starting Python without a snapshot.", error);
    await snapshot.discard();
    const python = await boot(files);
    python.runPython(WAKE);
    return { python, way: "plain", unsaved: null };
  }
}

// A worker borrows the page's snapshot for a quick start, but runs the wheel that micropip installs.
export async function startPythonInWorker(options) {
  const [files, memory] = await Promise.all([gather(), snapshot.read()]);
  const python = await boot(files, { ...options, snapshot: memory });
  await addLaterModules(python);
  python.runPython(`
${WAKE}
import sys
sys.path.remove("${CODE}.zip")
for name in [name for name in sys.modules if name.partition(".")[0] == "spades"]:
    del sys.modules[name]
`);
  return python;
}
