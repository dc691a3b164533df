// The game's files, checked against their hashes and kept in Cache Storage. The page and the
// service worker share one cache, keyed by path and hash, so that no file is downloaded twice and
// an update fetches only what changed.

// The server answered, but not with the file that this version needs.
export class WrongFile extends Error {}

// Sites can share an origin, so names carry the path.
const cacheName = (root, name) => `spades:${root.pathname}:${name}`;

// Resolves to null where storage is denied.
export async function openCache(root, name) {
  try {
    return await caches.open(cacheName(root, name));
  } catch {
    return null;
  }
}

async function sha256(bytes) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

// Hosts differ on these, and browsers refuse modules and WebAssembly of any other type.
const TYPES = { js: "text/javascript", mjs: "text/javascript", wasm: "application/wasm" };

export class FileStore {
  constructor(root, files) {
    this.root = root;
    this.files = files;
  }

  async get(path, onBytes) {
    return (await this.cached(path)) ?? this.download(path, onBytes);
  }

  async cached(path) {
    try {
      return await caches.match(this.key(path), { cacheName: cacheName(this.root, "files") });
    } catch {
      return undefined;
    }
  }

  // `onWasm` is given WebAssembly as it begins to arrive, and so before it is checked.
  async download(path, onBytes = () => {}, onWasm = () => {}) {
    const type = TYPES[path.split(".").pop()];
    // Chrome keeps compiled WebAssembly only beside the server's own response, under its own URL.
    const url = type === TYPES.wasm ? this.key(path) : new URL(path, this.root);
    const response = await fetch(url, { cache: "reload" });
    if (!response.ok) throw new WrongFile(`The server answered ${response.status} for ${path}.`);
    const typeSent = response.headers.get("Content-Type");
    const asSent = response.url === this.key(path) && typeSent === type && response.clone();
    if (asSent) onWasm(asSent);
    const chunks = [];
    const reader = response.body.getReader();
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      chunks.push(next.value);
      onBytes(next.value.length);
    }
    const body = new Blob(chunks);
    if (!(await this.#isIntact(path, body))) throw new WrongFile(`${path} arrived damaged.`);
    const checked = () => new Response(body, { headers: { "Content-Type": type ?? typeSent } });
    const cache = await openCache(this.root, "files");
    // With no room to keep the file, the game can still be played online.
    await cache?.put(this.key(path), asSent || checked()).catch(() => {});
    return checked();
  }

  // Resolves once every file is in the cache. `recheck` also distrusts those already there.
  async complete({ recheck = false } = {}) {
    const keep = async (path) => {
      const kept = await this.cached(path);
      if (kept && (!recheck || (await this.#isIntact(path, kept)))) return;
      await this.download(path);
      if (!(await this.cached(path))) throw new Error(`There is no room to keep ${path}.`);
    };
    // Waiting for them all means that the next attempt has only the failures left to fetch.
    const outcomes = await Promise.allSettled(Object.keys(this.files).map(keep));
    const failure = outcomes.find(({ status }) => status === "rejected");
    if (failure) throw failure.reason;
  }

  async dropOthers() {
    const cache = await openCache(this.root, "files");
    const ours = new Set(Object.keys(this.files).map((path) => this.key(path)));
    for (const request of await cache.keys()) {
      if (!ours.has(request.url)) await cache.delete(request);
    }
  }

  key(path) {
    return new URL(`${path}?sha256=${this.files[path].sha256}`, this.root).href;
  }

  async #isIntact(path, body) {
    const bytes = await body.arrayBuffer().catch(() => new ArrayBuffer(0));
    return (await sha256(bytes)) === this.files[path].sha256;
  }
}
