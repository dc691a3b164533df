// A player inside the page, for benchmarks and for tests in any browser. It plays until the phase
// has become `goal` so many times, and resolves to the number of controls that it pressed.
async ([goal, times]) => {
  const find = (selector) => document.querySelector(selector);
  const controls = {
    start: () => find('button[data-action="deal"]'),
    bid: () => find('button[data-bid="3"]') ?? find("button[data-bid]:last-child"),
    play: () => find('#hand button[data-card]:not([aria-disabled="true"])'),
    summary: () => find('button[data-action="next-hand"]'),
    over: () => find('button[data-action="new-match"]'),
  };
  let moves = 0;
  let before = null;
  let changedAt = performance.now();
  for (;;) {
    const { phase } = find("main").dataset;
    if (phase !== before) changedAt = performance.now();
    if (performance.now() - changedAt > 60_000) throw new Error(`The game is stuck at ${phase}.`);
    if (phase === goal && phase !== before && --times === 0) return moves;
    before = phase;
    const control = controls[phase]?.();
    control?.click();
    moves += control ? 1 : 0;
    await new Promise((resolve) => setTimeout(resolve, control ? 0 : 5));
  }
}
