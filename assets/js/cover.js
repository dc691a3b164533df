// The part of Intermission that can't wait for Python. It runs before the first paint, and raises
// the screen that Python drew and stored on an earlier visit. Python (spades.ui.features.intermission) uses
// the same show() and hide(), and takes the keys over when it starts.
window.spadesCover = (() => {
  const NERVOUS_PRESS = 400;
  const DOUBLE_ESCAPE = 500;
  const KEY = `spades:${new URL(".", location.href).pathname}:cover`;
  const root = document.documentElement;
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const loading = new AbortController();
  // A page's first <title> names the tab, so this one stands in front of the game's while covered.
  const title = document.createElement("title");
  const dialog = document.createElement("dialog");
  dialog.id = "intermission";
  dialog.tabIndex = -1;
  dialog.setAttribute("closedby", "none");
  // Resume is for pointers and screen readers. Typing must never reach it.
  dialog.innerHTML = "<div></div><button type=button tabindex=-1>Resume</button>";

  // A first visit has nothing stored, and makes do with a blank page.
  let copy = { html: "", title: "Untitled", icon: "data:,", light: "#f3f4f6", dark: "#26282c" };
  let panic = { key: "`", codes: ["Backquote"] };
  let undress = [];

  // Storage may be blocked, full or damaged, and the cover has to work regardless.
  const attempt = (action) => { try { return action(); } catch { return null; } };

  function swap(selector, property, value) {
    for (const element of document.querySelectorAll(selector)) {
      const own = element.getAttribute(property);
      undress.push(() => element.setAttribute(property, own));
      element.setAttribute(property, value);
    }
  }

  function dressTab() {
    undress.splice(0).forEach((undo) => undo());
    if (!cover.covered) return title.remove();
    title.textContent = copy.title;
    if (!title.isConnected) document.head.prepend(title);
    swap("link[rel~=icon]", "href", copy.icon);
    swap("meta[name=theme-color]", "content", dark.matches ? copy.dark : copy.light);
  }

  function toFront() {
    if (!cover.covered || !document.body) return;
    if (dialog.open) dialog.close();
    dialog.showModal();
    dialog.focus(); // Not a text field, which would bring up a phone's keyboard.
  }

  function set(covered) {
    cover.covered = covered;
    root.toggleAttribute("data-covered", covered);
    dressTab();
    attempt(() => (covered ? sessionStorage.setItem(KEY, "1") : sessionStorage.removeItem(KEY)));
  }

  const cover = {
    dialog,
    covered: false,
    stamp: "",
    pressedAt: -Infinity,
    show() { set(true); toFront(); },
    hide() {
      set(false);
      dialog.close();
      dialog.firstChild.innerHTML = copy.html; // The next cover starts clean.
    },
    toFront,
    html: () => copy.html,
    takeOver: () => loading.abort(),
    load(json) {
      const { version, stamp, screen, panic: { key, codes } } = JSON.parse(json);
      if (version !== 1 || !screen.html.startsWith("<")) return;
      if (screen.html !== copy.html) dialog.firstChild.innerHTML = screen.html;
      [copy, panic, cover.stamp] = [screen, { key, codes: [...codes] }, String(stamp)];
      dialog.setAttribute("aria-label", copy.title);
      dressTab();
    },
    keep(json) {
      cover.load(json);
      attempt(() => localStorage.setItem(KEY, json));
    },
  };

  dialog.setAttribute("aria-label", copy.title);
  attempt(() => cover.load(spadesCache.read("cover")));
  if (attempt(() => sessionStorage.getItem(KEY))) set(true);
  dark.addEventListener("change", dressTab);
  // Android's Back closes any dialog in browsers that don't know `closedby`.
  dialog.addEventListener("close", () => dialog.open || toFront());
  new MutationObserver((_, observer) => {
    if (!document.body) return;
    observer.disconnect();
    document.body.prepend(dialog);
    toFront();
  }).observe(root, { childList: true });

  // Until Python starts: the short form of the rules in spades.app.features.intermission.panic.
  let escapedAt = -Infinity;
  function press(event, counts = true) {
    event.preventDefault();
    event.stopImmediatePropagation();
    if (event.repeat) return;
    const nervous = cover.covered && event.timeStamp - cover.pressedAt < NERVOUS_PRESS;
    if (nervous || counts) [cover.pressedAt, escapedAt] = [event.timeStamp, -Infinity];
    if (counts && !nervous) cover.covered ? cover.hide() : cover.show();
  }
  const early = { capture: true, signal: loading.signal };
  addEventListener("keydown", (event) => {
    if (event.metaKey || (event.ctrlKey && !event.altKey)) return;
    const typing = event.altKey || (event.shiftKey && cover.covered);
    if (event.key === panic.key || (panic.codes.includes(event.code) && !typing)) press(event);
    else if (event.key === "Escape" && !event.repeat) {
      const second = event.timeStamp - escapedAt <= DOUBLE_ESCAPE;
      escapedAt = event.timeStamp;
      if (second || cover.covered) press(event, second);
    } else if (cover.covered && (event.key === "Tab" || event.target === dialog.lastChild)) {
      event.preventDefault();
    }
  }, early);
  addEventListener("click", (event) => {
    if (event.target === dialog.lastChild) cover.hide();
    else if (event.target.closest?.("[data-action=intermission]")) press(event);
  }, early);

  return cover;
})();
