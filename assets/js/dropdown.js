// Works the dropdowns that spades.ui.core.widgets draws. A native <select> keeps every key from the page
// while it is open, the panic key too.
{
  const BOX = "[role=combobox]";
  const MARGIN = 8;
  const STEPS = { ArrowDown: 1, ArrowUp: -1, PageDown: 10, PageUp: -10, End: Infinity, Home: -Infinity };
  const OPENING_STEPS = { ArrowDown: 0, ArrowUp: -Infinity, End: Infinity, Home: -Infinity };
  const TYPING_PAUSE = 500;
  let typed = { text: "", at: -Infinity };

  // All other state is in the markup, which Python may repaint at any time.
  const openBox = () => document.querySelector(`${BOX}[aria-expanded=true]`);
  const listOf = (box) => box.nextElementSibling;
  const optionsOf = (box) => [...listOf(box).querySelectorAll("[role=option]:not([aria-disabled])")];
  const activeIn = (box) => listOf(box).querySelector(".is-active");
  const clamp = (least, value, most) => Math.max(least, Math.min(value, most));

  const activate = (box, option) => {
    activeIn(box)?.classList.remove("is-active");
    option.classList.add("is-active");
    box.setAttribute("aria-activedescendant", option.id);
    const list = listOf(box);
    const bottom = option.offsetTop + option.offsetHeight;
    list.scrollTop = clamp(bottom - list.clientHeight, list.scrollTop, option.offsetTop);
  };

  // A list that is too tall takes as many columns as it needs and the window allows.
  const spread = (list, room) => {
    const setColumns = (count) => list.style.setProperty("--rows", Math.ceil(list.children.length / count));
    for (let count = 1; count <= list.children.length; count++) {
      setColumns(count);
      if (list.scrollWidth > list.clientWidth) return setColumns(Math.max(count - 1, 1));
      if (list.offsetHeight <= room) return;
    }
  };

  // Below the box, or above it if there is more room. It is fixed, so that no scrolling area clips it.
  const place = (box, list) => {
    const from = box.getBoundingClientRect();
    Object.assign(list.style, { left: 0, top: 0, minWidth: `${from.width}px`, maxHeight: "" });
    const [above, below] = [from.top - MARGIN, innerHeight - from.bottom - MARGIN];
    spread(list, Math.max(above, below));
    const isBelow = list.offsetHeight <= below || below >= above;
    list.style.maxHeight = `${isBelow ? below : above}px`;
    const { x, y, width, height } = list.getBoundingClientRect();
    list.style.left = `${clamp(MARGIN, from.right - width, innerWidth - width - MARGIN) - x}px`;
    list.style.top = `${(isBelow ? from.bottom : from.top - height) - y}px`;
  };

  const setExpanded = (box, isExpanded) => {
    box.setAttribute("aria-expanded", isExpanded);
    listOf(box).hidden = !isExpanded;
    box.closest(".record, .playbill").classList.toggle("has-open-list", isExpanded);
  };

  const open = (box) => {
    const list = listOf(box);
    typed.text = "";
    setExpanded(box, true);
    box.focus({ preventScroll: true }); // Safari doesn't focus a button that is clicked.
    place(box, list);
    activate(box, list.querySelector("[aria-selected=true]"));
  };

  const close = (box) => {
    setExpanded(box, false);
    box.removeAttribute("aria-activedescendant");
  };

  const choose = (box, chosen) => {
    close(box);
    if (box.value === chosen.dataset.value) return;
    for (const option of listOf(box).children) option.setAttribute("aria-selected", option === chosen);
    box.value = chosen.dataset.value;
    box.firstElementChild.textContent = chosen.textContent;
    box.dispatchEvent(new Event("change", { bubbles: true }));
  };

  const swallow = (event) => {
    event.preventDefault();
    event.stopPropagation();
  };

  const hearClick = (event) => {
    const { target } = event;
    const box = openBox();
    if (!box) {
      if (target.closest(BOX)) open(target.closest(BOX));
    } else if (listOf(box).contains(target)) {
      if (optionsOf(box).includes(target)) choose(box, target);
    } else if (box.contains(target) && !event.detail) {
      choose(box, activeIn(box)); // Enter or Space
    } else {
      close(box);
      // A tap elsewhere only shuts the list, but Intermission never takes two presses.
      if (event.detail && !target.closest("[data-action=intermission], #intermission")) swallow(event);
    }
  };

  // Letters typed in quick succession spell an option's start. One letter, repeated, goes round its options.
  const seek = (box, { key, timeStamp }) => {
    const text = (timeStamp - typed.at < TYPING_PAUSE ? typed.text : "") + key.toLowerCase();
    typed = { text, at: timeStamp };
    const options = optionsOf(box);
    const at = options.indexOf(activeIn(box));
    const find = (start, from) => [...options.slice(from), ...options]
      .find(({ textContent }) => textContent.toLowerCase().replace("−", "-").startsWith(start));
    const spelled = text.length > 1 && find(text, Math.max(at, 0));
    const match = spelled || (new Set(text).size === 1 && find(text[0], at + 1));
    if (match) activate(box, match);
  };

  const step = (box, distance) => {
    const options = optionsOf(box);
    activate(box, options[clamp(0, options.indexOf(activeIn(box)) + distance, options.length - 1)]);
  };

  // The keys of the ARIA Authoring Practices' select-only combobox. Enter and Space come as clicks.
  const hearKey = (event) => {
    const { key, altKey, target: box } = event;
    if (!box.matches?.(BOX) || event.ctrlKey || event.metaKey) return;
    const isOpen = box === openBox();
    if (key.length === 1 && key !== " " && !altKey) {
      if (!isOpen) open(box);
      seek(box, event);
    } else if (!isOpen) {
      if (!(key in OPENING_STEPS)) return;
      open(box);
      if (!altKey) step(box, OPENING_STEPS[key]);
    } else if (key === "Tab") {
      return choose(box, activeIn(box)); // and the focus moves on
    } else if (key === "ArrowUp" && altKey) {
      choose(box, activeIn(box));
    } else if (key in STEPS) {
      if (!altKey) step(box, STEPS[key]);
    } else if (key === "Escape") {
      close(box);
    } else {
      return;
    }
    swallow(event);
  };

  const follow = ({ target }) => {
    const box = openBox();
    if (box && target !== listOf(box)) place(box, listOf(box));
  };

  document.addEventListener("click", hearClick, true);
  document.addEventListener("keydown", hearKey, true);
  // The focus stays on the box.
  document.addEventListener("mousedown", (event) => event.target.closest("[role=listbox]") && event.preventDefault());
  document.addEventListener("scroll", follow, true);
  addEventListener("resize", follow);
}
