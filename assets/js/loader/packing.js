// Half of Python's memory is stack and heap that it has never used. A packed snapshot leaves that
// out, so there is half as much to store, read, check and copy.
//
// It is an index of 32-bit words (the header's length, the heap's, a count of blocks, and where
// each block goes), then Pyodide's header, then the blocks.

// So large that a new interpreter has written nothing in a block that the snapshot has empty.
const BLOCK = 1 << 19;

// `snapshot` is Pyodide's: a header, and then the heap.
export function pack(snapshot, heapSize) {
  const header = snapshot.subarray(0, snapshot.length - heapSize);
  const block = (place) => snapshot.subarray(header.length + place, header.length + place + BLOCK);
  const everyPlace = Array.from({ length: Math.ceil(heapSize / BLOCK) }, (_, at) => at * BLOCK);
  const places = everyPlace.filter((place) => !isEmpty(block(place)));
  const index = Uint32Array.of(header.length, heapSize, places.length, ...places);
  return join([new Uint8Array(index.buffer), header, ...places.map(block)]).buffer;
}

export function unpack(packed) {
  const [headerSize, heapSize, count] = new Uint32Array(packed, 0, 3);
  const places = new Uint32Array(packed, 12, count);
  const rest = new Uint8Array(packed, places.byteOffset + places.byteLength);
  const block = (at) => rest.subarray(headerSize + at * BLOCK, headerSize + (at + 1) * BLOCK);
  return {
    header: rest.subarray(0, headerSize),
    heapSize,
    copyInto: (heap) => places.forEach((place, at) => heap.set(block(at), place)),
  };
}

function isEmpty(bytes) {
  return !new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length / 4).some(Boolean);
}

function join(parts) {
  const whole = new Uint8Array(parts.reduce((size, part) => size + part.length, 0));
  let place = 0;
  for (const part of parts) {
    whole.set(part, place);
    place += part.length;
  }
  return whole;
}
