// What live play takes from nostr-tools, @noble/curves and qr. The build bundles it with them, and
// spades/ui/browser/live.py is its only user. Only text and numbers cross to Python.
import { schnorr, secp256k1 } from "@noble/curves/secp256k1.js";
import { AbstractRelay } from "nostr-tools/abstract-relay";
import * as nip44 from "nostr-tools/nip44";
import { finalizeEvent, getPublicKey, verifyEvent } from "nostr-tools/pure";
import { bytesToHex, hexToBytes } from "nostr-tools/utils";
import encodeQR from "qr";

const KIND = 30078;
const LIFETIME_SECONDS = 7 * 24 * 3600;
const MAX_EVENT_LENGTH = 64 * 1024;
const MAX_STORED_EVENTS = 200;

// A smaller table of multiples than the library's usual one, built now in a short task of its own.
export const prepared = new Promise((resume) => setTimeout(resume)).then(() => {
  secp256k1.Point.BASE.precompute(4, false);
});

// Bad input gives an empty string, which is cheaper for Python to handle than an exception.
function orEmpty(work) {
  return (...inputs) => {
    try {
      return work(...inputs);
    } catch {
      return "";
    }
  };
}

export const random = () => bytesToHex(crypto.getRandomValues(new Uint8Array(32)));
export const isPoint = orEmpty((point) => Boolean(secp256k1.Point.fromHex(point)));
export const times = orEmpty((point, number) =>
  secp256k1.Point.fromHex(point).multiply(BigInt(number)).toHex(),
);
export const publicKey = (key) => getPublicKey(hexToBytes(key));
export const sign = (key, digest) => bytesToHex(schnorr.sign(hexToBytes(digest), hexToBytes(key)));
export const isSigned = orEmpty((key, digest, signature) =>
  schnorr.verify(hexToBytes(signature), hexToBytes(digest), hexToBytes(key)),
);
export const encrypt = (key, text) => nip44.encrypt(text, hexToBytes(key));
export const decrypt = orEmpty((key, payload) => nip44.decrypt(payload, hexToBytes(key)));

export const qrRows = (text) =>
  encodeQR(text, "raw", { ecc: "low", border: 3 }).map((row) => row.map(Number).join("")).join(" ");

export function signedEvent(key, tag, address, time, content) {
  const tags = [
    ["d", `${tag}:${address}`],
    ["t", tag],
    ["expiration", String(time + LIFETIME_SECONDS)],
  ];
  const event = { kind: KIND, created_at: time, tags, content };
  return JSON.stringify(finalizeEvent(event, hexToBytes(key)));
}

// One connection. `tell(what, ...details)` hears of it until `close` is called.
export function connect(url, tag, tell) {
  let isOpen = true;
  let subscription;
  const say = (...news) => isOpen && tell(...news);
  const end = (isRefusal) => {
    say("disconnected", isRefusal);
    close();
  };
  const close = () => {
    if (!isOpen) return;
    isOpen = false;
    // The library sends its goodbye a moment later, and needs the socket for that.
    subscription?.close();
    setTimeout(() => relay.close());
  };
  const relay = new AbstractRelay(url, {
    verifyEvent: (event) => JSON.stringify(event).length <= MAX_EVENT_LENGTH && verifyEvent(event),
    enablePing: true,
  });
  const onevent = (event) => {
    const address = event.tags.find(([name]) => name === "d")?.[1] ?? "";
    if (!address.startsWith(`${tag}:`) || !Number.isSafeInteger(event.created_at)) return;
    const { pubkey, created_at: time, content } = event;
    say("received", pubkey, address.slice(tag.length + 1), time, content, JSON.stringify(event));
  };
  const filter = { kinds: [KIND], "#t": [tag], limit: MAX_STORED_EVENTS };
  const handlers = { onevent, oneose: () => say("connected"), onclose: () => end(relay.connected) };
  relay.connect().then(
    () => (subscription = isOpen ? relay.subscribe([filter], handlers) : null),
    () => end(false),
  );

  function send(wire, number) {
    if (!isOpen || !relay.connected) return;
    relay.publish(JSON.parse(wire)).then(
      () => say("answered", number),
      // The library reports silence and a lost connection as refusals too.
      ({ message }) =>
        relay.connected && message !== "publish timed out" && say("answered", number, message),
    );
  }
  return { send, close };
}

// A hidden tab's timers fire once a second at best, but its messages are not held back.
export function alarm(ring) {
  const { port1, port2 } = new MessageChannel();
  let timer;
  let latest = 0;
  port1.onmessage = ({ data }) => data === latest && ring();
  return (milliseconds) => {
    clearTimeout(timer);
    latest += 1;
    if (milliseconds > 0) timer = setTimeout(ring, Math.ceil(milliseconds));
    else port2.postMessage(latest);
  };
}
