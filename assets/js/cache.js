// Reads `still` and `cover`, the caches of drawn HTML that go up before Python starts. The limits
// of size and of JSON's nesting are those of spades/app/storage/bounded_json.py.
globalThis.spadesCache = (() => {
  const MAX_LENGTH = 2 ** 20;
  const MAX_DEPTH = 16;
  const MAX_MARKUP_DEPTH = 64;
  const TAGS = /<\/|\/>|<(?!(?:br|col|hr|img|input|wbr)\b)[a-z]/gi;

  // The browser's parser slows to a halt on thousands of open elements.
  function isShallowMarkup(text) {
    let depth = 0;
    for (const [tag] of text.matchAll(TAGS)) {
      depth = tag.includes("/") ? Math.max(depth - 1, 0) : depth + 1;
      if (depth > MAX_MARKUP_DEPTH) return false;
    }
    return true;
  }

  function isShallow(value, room) {
    if (typeof value === "string") return isShallowMarkup(value);
    if (typeof value !== "object" || value === null) return true;
    return room > 0 && Object.values(value).every((item) => isShallow(item, room - 1));
  }

  return {
    // The JSON text, or null if it is missing, damaged or past a limit, or storage is denied.
    read(name) {
      try {
        const text = localStorage.getItem(`spades:${new URL("./", location).pathname}:${name}`);
        return text.length <= MAX_LENGTH && isShallow(JSON.parse(text), MAX_DEPTH) ? text : null;
      } catch {
        return null;
      }
    },
  };
})();
