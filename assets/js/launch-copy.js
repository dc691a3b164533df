// Before the first paint, puts up the screen as Python last drew it (see spades/ui/features/launch_copy.py).
globalThis.spadesLoader = { removeStill() {} };
try {
  const html = document.documentElement;
  const still = JSON.parse(spadesCache.read("still"));
  const firstScreen = document.querySelector("main");
  const template = document.createElement("template");
  template.innerHTML = still?.markup ?? "";
  const copy = template.content.querySelector("main");
  // The theater's scenes belong to their moment.
  for (const scene of copy?.querySelectorAll(".prop, #herald > *") ?? []) scene.remove();
  // Python goes on from a stored first screen, and needs all of its frame.
  const hasFrame = [firstScreen, ...firstScreen.querySelectorAll("[id]:not(#lineup *)")]
    .every(({ id }) => template.content.getElementById(id));
  const isCurrent = still?.version === html.dataset.version;

  // These mean the same in every version, so an update doesn't flash the default cloth.
  for (const name of ["look", "suits", "cards", "cloth", "back", "speed", "player"]) {
    if (still?.switches?.[name]) html.dataset[name] = still.switches[name];
  }
  if (copy?.dataset.phase === "start") {
    // It stays live, so that choices can be made and Deal pressed while Python starts.
    copy.querySelector("#loading").replaceChildren();
    copy.querySelector(".standing details")?.removeAttribute("open");
    if (isCurrent && hasFrame) firstScreen.replaceWith(copy);
  } else if (copy) {
    // Another version's markup may not suit these styles, but Deal must not be offered either.
    if (!isCurrent) copy.replaceChildren();
    // Intermission alone works without Python.
    const live = copy.querySelector('[data-action="intermission"]');
    copy.inert = !live;
    for (let node = live; node && node !== copy; node = node.parentNode) {
      for (const sibling of node.parentNode.children) sibling.inert = sibling !== node;
    }
    copy.toggleAttribute("data-still", true);
    firstScreen.replaceWith(copy);
    spadesLoader.removeStill = () => copy.replaceWith(firstScreen);
    performance.mark("spades:still");
  }
} catch {
  // The copy is damaged, so the first screen stays.
}
