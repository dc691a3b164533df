// On a later launch, starts the work that other threads can do while the page is first drawn.
// The loader has to wait for the page.
import build from "./build.js";
import { START_UP, root } from "./downloads.js";
import { hasServiceWorker, prepare } from "./runtime.js";
import * as snapshot from "./snapshot.js";

if (globalThis.WebAssembly && hasServiceWorker()) {
  snapshot.load();
  prepare().catch(() => {}); // the loader waits on it too, and says what went wrong
  for (const path of Object.keys(START_UP).filter((path) => path.startsWith(build.pyscript))) {
    const link = { rel: "modulepreload", href: new URL(path, root) };
    document.head.append(Object.assign(document.createElement("link"), link));
  }
}
