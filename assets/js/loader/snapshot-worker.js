// Boots Python, imports the game and sends back the memory: see snapshot.js.
import { START_UP } from "./downloads.js";
import { pack } from "./packing.js";
import { CODE, STDLIB, boot } from "./runtime.js";

// The page sends each file as it arrives.
const deliver = {};
const awaited = (path) => [path, new Promise((resolve) => (deliver[path] = resolve))];
const files = Object.fromEntries(Object.keys(START_UP).map(awaited));
onmessage = ({ data: [path, file] }) => deliver[path](file);

async function make() {
  const python = await boot(files, { _makeSnapshot: true });
  python.runPython("from spades.ui import launch; launch.prepare_snapshot(); del launch");
  const archives = [STDLIB, CODE].map((stem) => python.FS.readFile(`${stem}.zip`));
  return pack(python.makeMemorySnapshot(), python._module.HEAP8.length, archives);
}

make().then(
  (memory) => postMessage({ memory }, [memory]),
  (error) => postMessage({ error: String(error) }),
);
