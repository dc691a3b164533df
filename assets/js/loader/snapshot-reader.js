// Reads and checks the stored snapshot, so that the page need not: see snapshot.js.
import { read } from "./snapshot.js";

read().then((memory) => postMessage({ memory }, memory ? [memory] : []));
