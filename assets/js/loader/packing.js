// Half of Python's memory is stack and heap that it has never used. A packed snapshot leaves that
// out, so there is half as much to store, read, check and copy.
//
// It is an index of 32-bit words (the lengths of the header, the heap and two archives, a count of
// blocks, and where each block goes), then Pyodide's header, the blocks and the archives.

// So large that a new interpreter has written nothing in a block that the snapshot has empty.
const BLOCK = 1 << 19;

// `snapshot` is Pyodide's: a header, and then the heap. `archives` are the two zips of modules, which
// are files and so not in the heap.
export function pack(snapshot, heapSize, archives) {
  const header = snapshot.subarray(0, snapshot.length - heapSize);
  const block = (place) => snapshot.subarray(header.length + place, header.length + place + BLOCK);
  const everyPlace = Array.from({ length: Math.ceil(heapSize / BLOCK) }, (_, at) => at * BLOCK);
  const places = everyPlace.filter((place) => !isEmpty(block(place)));
  const sizes = archives.map(({ length }) => length);
  const index = Uint32Array.of(header.length, heapSize, ...sizes, places.length, ...places);
  return join([new Uint8Array(index.buffer), header, ...places.map(block), ...archives]).buffer;
}

export function unpack(packed) {
  const index = new Uint32Array(packed, 0, 5);
  const [headerSize, heapSize, librarySize, codeSize, count] = index;
  const places = new Uint32Array(packed, index.byteLength, count);
  let place = places.byteOffset + places.byteLength;
  const next = (size) => new Uint8Array(packed, (place += size) - size, size);
  const header = next(headerSize);
  const blocks = Array.from(places, (start) => next(Math.min(BLOCK, heapSize - start)));
  return {
    header,
    heapSize,
    archives: [next(librarySize), next(codeSize)],
    copyInto: (heap) => blocks.forEach((block, at) => heap.set(block, places[at])),
  };
}

function isEmpty(bytes) {
  const words = new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length / 4);
  // A plain loop, since `some` would make five million calls.
  for (let index = 0; index < words.length; index++) if (words[index]) return false;
  return true;
}

function join(parts) {
  const size = parts.reduce((sum, part) => sum + part.length, 0);
  const whole = new Uint8Array(4 * Math.ceil(size / 4)); // the checksum reads whole words
  let place = 0;
  for (const part of parts) {
    whole.set(part, place);
    place += part.length;
  }
  return whole;
}
