// Gets the game running: downloads what is missing, starts Python, lets PyScript run our code,
// and then sees to playing offline. assets/js/status.js shows how it is going.
import build from "./build.js";
import "./no-database.js";
import { gather, root } from "./downloads.js";
import { applyUpdate, askToPersist, checkForUpdate, keepOffline, reloadOlderTabs } from "./offline.js";
import { startPython } from "./python.js";
import { addLaterModules } from "./runtime.js";
import * as snapshot from "./snapshot.js";

const html = document.documentElement;
const loader = globalThis.spadesLoader;

Object.assign(loader, {
  applyUpdate,
  checkForUpdate,
  askToPersist,
  // For pyscript.create_named_worker.
  workerConfig: JSON.stringify({
    packages: [new URL(build.wheel, root).href],
    // Naming an index spares PyScript its table of Pyodide's packages. Ours needs no other.
    index_urls: [root.href],
    sync_main_only: true,
  }),
});

// On a slow connection, the first screen's styles and type come before the runtime.
function firstScreenLoaded() {
  if (document.readyState === "complete") return;
  return new Promise((resolve) => addEventListener("load", resolve, { once: true }));
}

// Says why the game can't start. Whatever waits on the result goes no further.
function halt(cause, error) {
  loader.fail(cause, error);
  return new Promise(() => {});
}

async function download() {
  if (!globalThis.WebAssembly) return halt("This browser has WebAssembly turned off, as it is in Lockdown Mode.");
  if (!isSecureContext) return halt("The game must be opened at an https:// address, or at localhost.");
  const files = await gather(loader.progress, firstScreenLoaded);
  const explain = (error) => halt("The download did not finish. Check your connection.", error);
  return Object.fromEntries(Object.entries(files).map(([path, file]) => [path, file.catch(explain)]));
}

// No sheet opens without Python, so the first screen need not wait for their styles.
async function styleSheets(files) {
  const styles = new CSSStyleSheet();
  await styles.replace(await (await files[build.sheets]).text());
  document.adoptedStyleSheets.push(styles);
}

async function start() {
  const gathering = download();
  const downloaded = gathering.then((files) => Promise.all(Object.values(files)));
  const loadingPyScript = downloaded.then(async () => {
    loader.starting();
    const { hooks } = await import(new URL(`${build.pyscript}core.js`, root));
    // PyScript sends this hook, which we don't use, through `eval`, which our policy forbids.
    hooks.worker.onBeforeRunAsync.clear();
  });
  const [{ python, way, unsaved }] = await Promise.all([
    startPython(gathering),
    loadingPyScript,
    gathering.then(styleSheets),
  ]);
  // Only now, since Chrome puts off a takeover if the old service worker is still being asked for files.
  await reloadOlderTabs().catch(() => {}); // if it fails, the game must still start
  html.dataset.boot = way;
  loader.whenReady.then(() => keep(python, unsaved));
  return python;
}

async function keep(python, unsavedSnapshot) {
  // The game's own files come first, in case there is little room.
  const attempt = async () => {
    const isWhole = await addLaterModules(python).then(() => true, () => false);
    const kept = (await keepOffline()) && isWhole;
    if (unsavedSnapshot) await snapshot.save(unsavedSnapshot);
    unsavedSnapshot = null;
    loader.offline(kept);
    if (!kept) addEventListener("online", attempt, { once: true });
  };
  await attempt();
}

export const starting = start().catch((error) =>
  halt("Python could not start. It needs Safari 16.4, Chrome 112 or Firefox 114.", error),
);
