// The page's side of driver.py, in any browser. Its waits listen for changes instead of polling,
// which would search the page on the thread that is being timed.
(patience) => {
  const html = () => document.documentElement;
  const find = (selector) => document.querySelector(selector);
  const phase = () => find("main").dataset.phase;
  const pause = (ms) => new Promise((resume) => setTimeout(resume, ms));
  const frame = () => new Promise((resume) => requestAnimationFrame(() => setTimeout(resume)));

  // Resolves to what `look` finds, asking again at each of the `changes`.
  const until = (wanted, look, changes) => new Promise((resolve, reject) => {
    const observer = new MutationObserver(() => check());
    const check = () => {
      const found = look();
      if (!found) return;
      observer.disconnect();
      resolve(found);
    };
    observer.observe(document, { subtree: true, ...changes });
    observer.timeout = AbortSignal.timeout(patience);
    observer.timeout.onabort = () => reject(new Error(`Gave up waiting for ${wanted}.`));
    check();
  });

  const CONTROLS = {
    start: () => find('button[data-action="deal"]'),
    bid: () => find('button[data-bid="3"]') ?? find("button[data-bid]:last-child"),
    play: () => find('#hand button[data-card]:not([aria-disabled="true"])'),
    summary: () => find('button[data-action="next-hand"]'),
    over: () => find('button[data-action="new-match"]'),
  };

  return {
    marked(...attributes) {
      const selector = attributes.map((attribute) => `[${attribute}]`).join("");
      const attributeFilter = attributes.map((attribute) => attribute.split("=")[0]);
      return until(selector, () => html()?.matches(selector), { attributeFilter });
    },

    // Resolves to "started", or to the loader's complaint.
    started(attribute) {
      // On a busy machine the watchdog may bark at a boot that is only slow.
      const failure = () => find(".loader--failed:not(.loader--stalled)")?.textContent;
      const look = () => (html()?.hasAttribute(attribute) ? "started" : failure());
      return until(attribute, look, { attributeFilter: [attribute], childList: true });
    },

    settled() {
      const look = () => phase() !== "wait" && phase();
      return until("the player's turn", look, { attributeFilter: ["data-phase"] });
    },

    async drawn() {
      await frame();
      const look = () => !find("main[data-drawing]");
      await until("the drawing to end", look, { attributeFilter: ["data-drawing"] });
      await frame();
      await frame();
    },

    async playUntil(goal, times) {
      let moves = 0;
      let before = null;
      let changedAt = performance.now();
      for (;;) {
        const now = phase();
        if (now !== before) changedAt = performance.now();
        if (performance.now() - changedAt > patience) throw new Error(`The game is stuck at ${now}.`);
        if (now === goal && now !== before && --times === 0) return moves;
        before = now;
        const control = CONTROLS[now]?.();
        control?.click();
        moves += control ? 1 : 0;
        await pause(control ? 0 : 5);
      }
    },

    async runPython(source) {
      const { starting } = await import(find("script[src$='loader.js']").src);
      return (await starting).runPython(source);
    },
  };
}
