// Serves one version of the game from the cache. The build puts two things above this text:
// BUILD, which lists the version's files with their hashes, and assets/js/loader/file-store.js.
const root = new URL("./", location);
const store = new FileStore(root, BUILD.files);

// A version with a missing or altered file fails to install, which leaves the old one working.
addEventListener("install", (event) => event.waitUntil(store.complete()));

addEventListener("activate", (event) => {
  // A still newer version may already be putting its files into the shared cache.
  const isNewest = !registration.installing && !registration.waiting;
  event.waitUntil(Promise.all([clients.claim(), isNewest && store.dropOthers()]));
});

addEventListener("fetch", (event) => {
  const url = new URL(event.request.url);
  if (event.request.method !== "GET" || !url.href.startsWith(root.href)) return;
  const path = decodeURI(url.pathname.slice(root.pathname.length)) || "index.html";
  // Anything else may belong to another site in a folder below ours.
  if (Object.hasOwn(BUILD.files, path)) event.respondWith(respond(path, event.request));
});

async function respond(path, request) {
  try {
    return await store.get(path);
  } catch (error) {
    if (path !== "index.html") return Response.error();
    if (error instanceof WrongFile) {
      // The page was evicted and the server has moved on: make way for the server's version.
      await registration.unregister();
      return Response.redirect(request.url);
    }
    return new Response(EVICTED, { status: 503, headers: { "Content-Type": "text/html" } });
  }
}

const EVICTED = `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width">
<title>Spades</title><main><h1>Spades</h1><p>The browser has cleared part of the game from this
device. Connect to the internet once to get it back. <a href="">Retry</a></p></main></html>`;

const requests = {
  version: async () => {},
  complete: () => store.complete(),
  repair: () => store.complete({ recheck: true }),
  takeOver: () => store.complete().then(() => skipWaiting()),
};

addEventListener("message", (event) => {
  const answer = (done) => event.ports[0].postMessage({ done, version: BUILD.version });
  event.waitUntil(requests[event.data]().then(() => answer(true), () => answer(false)));
});
