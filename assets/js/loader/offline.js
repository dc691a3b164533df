// The page's side of the service worker: "Ready offline", updates and repairs.
import build from "./build.js";
import { SERVICE_WORKER } from "./runtime.js";

const html = document.documentElement;
let registration;

function ask(worker, request) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(request, [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
}

// Resolves once the worker is in one of these states, or has failed.
function reaches(worker, ...states) {
  return new Promise((resolve) => {
    const check = () => [...states, "redundant"].includes(worker.state) && resolve();
    worker.addEventListener("statechange", check);
    check();
  });
}

function announceUpdate() {
  html.toggleAttribute("data-update-ready", true);
  dispatchEvent(new Event("spades:update"));
}

// Resolves to whether this version is now wholly in the cache.
export async function keepOffline() {
  try {
    const options = { updateViaCache: "none" };
    registration = await navigator.serviceWorker.register(SERVICE_WORKER, options);
  } catch {
    return false;
  }
  const watch = async () => {
    if (registration.installing) await reaches(registration.installing, "installed");
    if (registration.waiting && registration.active) announceUpdate();
  };
  registration.onupdatefound = watch;
  watch();
  navigator.serviceWorker.oncontrollerchange = async () => {
    // Another version has taken over, and this page must not go on with its files.
    const { version } = await ask(navigator.serviceWorker.controller, "version");
    if (version !== build.version) location.reload();
  };

  const worker = registration.active ?? registration.waiting ?? registration.installing;
  if (!worker) return false;
  await reaches(worker, "activated");
  if (worker.state === "redundant") return false;
  const { done, version } = await ask(worker, "complete");
  return done && version === build.version;
}

export function checkForUpdate() {
  // It fails when offline, and there will be another chance after the next hand.
  return registration?.update().catch(() => {});
}

let persistence;

// Without this, a browser that is short of room may clear the game and its saves.
export function askToPersist() {
  persistence ??= navigator.storage?.persist?.().catch(() => {});
}

export async function applyUpdate() {
  const worker = registration.waiting;
  if (!worker) return location.reload();
  if ((await ask(worker, "takeOver")).done) return;
  html.removeAttribute("data-update-ready");
  dispatchEvent(new Event("spades:update"));
}

// A hard reload goes around the worker, so it can run this version beside tabs of the installed
// one, which can't read what this one saves. They reload once this version's worker takes over.
export async function reloadOlderTabs() {
  if (navigator.serviceWorker.controller) return;
  const found = await navigator.serviceWorker.getRegistration();
  if (found?.active?.scriptURL !== SERVICE_WORKER) return;
  if ((await ask(found.active, "version")).version === build.version) return;
  await found.update();
  if (found.installing) await reaches(found.installing, "installed");
  const worker = found.waiting;
  if (worker && (await ask(worker, "takeOver")).done) await reaches(worker, "activated");
}
