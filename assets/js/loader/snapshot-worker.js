// Boots Python, imports the game and sends back the memory: see snapshot.js.
import { pack } from "./packing.js";
import { boot } from "./runtime.js";

onmessage = async ({ data: files }) => {
  try {
    const python = await boot(files, { _makeSnapshot: true });
    python.runPython("from spades.ui import launch; launch.prepare_snapshot(); del launch");
    const memory = pack(python.makeMemorySnapshot(), python._module.HEAP8.length);
    postMessage({ memory }, [memory]);
  } catch (error) {
    postMessage({ error: String(error) });
  }
};
