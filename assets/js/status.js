// Says how loading is going, hears an early press, and explains a failure. It is inlined in the
// page so that it works when no other file arrives.
{
  const html = document.documentElement;
  // A failed boot can be silent. This long without a sign of life counts as one.
  const PATIENCE_MS = 45_000;
  const NOTICE_MS = 4000;
  // There, a copy on the Home Screen has a cache of its own, which starts empty.
  const IS_IOS_TAB = navigator.standalone === false && navigator.maxTouchPoints > 0;

  const make = (tag, properties, ...children) => {
    const element = Object.assign(document.createElement(tag), properties);
    element.append(...children);
    return element;
  };
  const words = make("span");
  words.setAttribute("role", "status");
  const amount = make("span");
  const bar = make("progress", { hidden: true });
  bar.setAttribute("aria-label", "Download");
  const line = make("div", { className: "loader" }, words, amount, bar);

  let stage = "";
  let failure = null;
  let watchdog;
  const isReady = () => html.hasAttribute("data-ready");
  const pressedEarly = () => document.querySelector("[data-pressed-early]");

  // The first screen has a place for the line. Anywhere else, it floats above the toolbar.
  const slot = () => document.querySelector('main[data-phase="start"] #loading');
  const show = (text) => {
    const place = slot() ?? document.body;
    line.classList.toggle("loader--floating", place === document.body);
    if (line.parentNode !== place) place.append(line);
    if (words.textContent !== text) words.textContent = text;
    return place !== document.body;
  };

  const report = (text) => {
    if (isReady()) return;
    stage = text;
    const pressed = pressedEarly()?.dataset.action;
    const verb = ["deal", "daily"].includes(pressed) ? "Dealing" : "Opening";
    const { invitation } = spadesLoader;
    // On the first screen, the invitation is named just above.
    const opening = slot() ? "Opening" : `${invitation} opens`;
    const coming = invitation ? opening : pressed && verb;
    show(coming ? `${coming} in a moment. ${text}` : text);
    withdrawStall();
    if (!failure) watchdog = setTimeout(stall, PATIENCE_MS);
  };

  // Loading goes on behind the notice, and may only be slow.
  const stall = () => {
    fail("Loading has stalled.", `Last step: ${stage}`);
    failure?.classList.add("loader--stalled");
  };
  const withdrawStall = () => {
    clearTimeout(watchdog);
    if (!failure?.matches(".loader--stalled")) return;
    failure.remove();
    failure = null;
    line.hidden = false;
  };

  const fail = (cause, details = "") => {
    withdrawStall();
    if (failure || isReady()) return;
    const retry = make("button", { type: "button", onclick: () => repair(retry) }, "Retry");
    const more = make("details", {}, make("summary", {}, "Details"), make("p", {}, `${details}`));
    const heading = make("b", {}, "Spades couldn’t start");
    const message = make("p", {}, `${cause} Anything you have saved is safe.`);
    failure = make("div", { className: "loader loader--failed" }, heading, message, retry);
    failure.setAttribute("role", "alert");
    if (details) retry.before(more);
    line.hidden = true;
    document.body.append(failure);
    retry.focus();
  };

  // Whatever is cached may be the cause: have it checked, or replaced by a newer version.
  const repair = async (button) => {
    button.disabled = true;
    const ask = (worker, request) => {
      const { port1, port2 } = new MessageChannel();
      worker.postMessage(request, [port2]);
      return new Promise((resolve) => (port1.onmessage = resolve));
    };
    const settled = (worker) => new Promise((resolve) => (worker.onstatechange = resolve));
    const mend = async () => {
      const root = new URL("./", location);
      await caches.delete(`spades:${root.pathname}:snapshot`);
      const registration = await navigator.serviceWorker.getRegistration();
      if (registration?.scope !== root.href) return;
      await registration.update().catch(() => {});
      if (registration.installing) await settled(registration.installing);
      const newer = registration.waiting;
      await ask(newer ?? registration.active, "repair");
      if (newer) await ask(newer, "takeOver");
    };
    const givingUp = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
    await Promise.race([mend().catch(() => {}), givingUp]);
    location.reload();
  };

  // Python acts on the last of the first screen's buttons to be pressed.
  const hearPress = (event) => {
    const button = event.target.closest?.(".playbill--opening [data-action]");
    if (isReady() || !button) return;
    pressedEarly()?.removeAttribute("data-pressed-early");
    button.toggleAttribute("data-pressed-early", true);
    report(stage);
  };
  const hearError = (event) => {
    if (event.target instanceof HTMLScriptElement) {
      fail("Part of the game is missing. Check your connection.", event.target.src);
    } else if (event.filename?.includes(html.dataset.version)) {
      fail("Part of the game is damaged, or this browser is too old for it.", event.message);
    }
  };
  document.addEventListener("click", hearPress);
  addEventListener("error", hearError, true);
  addEventListener("hashchange", () => report(stage));

  let announceReady;
  Object.assign(spadesLoader, {
    fail,
    whenReady: new Promise((resolve) => (announceReady = resolve)),
    progress(received, total) {
      // Python is starting meanwhile, so the screen is redrawn only for a whole percent.
      const percent = Math.floor((100 * received) / total);
      if (amount.textContent !== `${percent}%`) {
        Object.assign(bar, { hidden: false, max: 100, value: percent });
        amount.textContent = `${percent}%`;
      }
      report("Downloading…");
    },
    starting() {
      bar.hidden = true;
      amount.textContent = "";
      report("Setting the stage…");
    },
    ready() {
      performance.mark("spades:ready");
      clearTimeout(watchdog);
      document.removeEventListener("click", hearPress);
      removeEventListener("error", hearError, true);
      failure?.remove();
      spadesLoader.updateInvitation();
      line.remove();
      line.hidden = false;
      announceReady();
    },
    offline(kept) {
      html.toggleAttribute("data-offline-ready", kept);
      // At the table it is news only once, on the visit that fetched the game.
      const isNews = kept && html.dataset.boot !== "snapshot";
      const isOnFirstScreen = show(kept ? "Ready offline" : "Not saved for offline play");
      if (isOnFirstScreen) {
        if (kept && IS_IOS_TAB) show("Ready offline. A Home Screen copy needs one launch online.");
      } else if (isNews) setTimeout(() => line.remove(), NOTICE_MS);
      else line.remove();
    },
  });
  report("Setting the stage…");
}
