"""The keyboard: shortcuts, the arrows and Tab."""

from htpy import Node, dd, div, dl, dt, kbd

from spades.ui.browser.dom import Event, by_id, document, focus, listen, root, window
from spades.ui.core.actions import Action
from spades.ui.core.controls import SHORTCUTS, Control, Shortcut, offer
from spades.ui.core.page import Page
from spades.ui.core.sheets import Sheet
from spades.ui.input.typed_bids import TypedBids

_KEYS = Action("keys")
_STEPS = {"ArrowLeft": -1, "ArrowUp": -1, "ArrowRight": 1, "ArrowDown": 1, "Home": -99, "End": 99}
_BUTTON_PHASES = ("six", "blind", "suit", "bid")  # answered in the prompt, and not with cards
_TEXT_FIELDS = "textarea, [contenteditable], input:not([type=radio], .switch)"
_LEGEND = (
    (("←", "→"), "Move along your cards, or the bids"),
    (("Enter",), "Play the card, or press the button"),
    (("Tab",), "From the cards that you have chosen to Pass"),
    (("2–9",), "Bid that many, as on the chips"),
    (("1",), "Then Enter to bid 1, or 0–3 for 10 to 13"),
    (("N", "0"), "Bid nil"),
)


def _has_keyboard(_: object) -> bool:
    """Browsers don't say, so a mouse or a key pressed outside a text box stands for one."""
    return bool(root.getAttribute("data-keyboard") or window.matchMedia("(pointer: fine)").matches)


offer(Control("More", 90, _KEYS, "Keys", "", _has_keyboard), Shortcut("?", _KEYS, "This list"))


def _legend(page: Page) -> Node:
    rows = (
        *_LEGEND,
        *(((key.upper(),), shortcut.name) for key, shortcut in SHORTCUTS.items()),
        (("Esc",), "Close a sheet; twice for Intermission"),
        ((page.session.settings.panic_key,), "Intermission"),
    )
    return dl(".legend")[(div[dt[(kbd[key] for key in keys)], dd[text]] for keys, text in rows)]


def _pressed(page: Page, bids: TypedBids, event: Event) -> None:
    key, target = getattr(event, "key", ""), event.target
    if page.is_covered or event.ctrlKey or event.altKey or event.metaKey:
        return
    page.is_using_keys = True
    if not target.closest(_TEXT_FIELDS):
        root.setAttribute("data-keyboard", "heard")
    if key == "Escape" and page.sheets.top:
        event.preventDefault()
        if not (event.repeat or event.isComposing):
            page.sheets.suspend(event.timeStamp)
    elif page.sheets.top or target.closest(_TEXT_FIELDS) or (event.repeat and key not in _STEPS):
        return
    elif bids.hear(key, event.timeStamp) or _act(page, key, event.shiftKey):
        event.preventDefault()


def _act(page: Page, key: str, is_shifted: bool) -> bool:
    """True if the key meant something."""
    if key == "Tab":
        return not is_shifted and _tab_by_way_of_pass()
    if key in _STEPS and page.picture.screen == "table":
        _move_focus(page, _STEPS[key])
    elif key.lower() in SHORTCUTS:
        page.handlers[SHORTCUTS[key.lower()].action](root)
    else:
        return False
    return True


def _tab_by_way_of_pass() -> bool:
    """Once the cards are chosen, Tab goes from the hand to Pass, and from there to the toolbar.

    In the page's own order Pass comes before the hand, a whole round of Tabs away.
    """
    ready = by_id("stage").querySelector("[data-action=pass]:not([aria-disabled])")
    focused = document.activeElement
    if not ready or not (focused == ready or focused.closest("#hand")):
        return False
    focus(by_id("tool-menu") if focused == ready else ready)
    return True


def _move_focus(page: Page, step: int) -> None:
    focused = document.activeElement
    in_prompt = page.picture.phase in _BUTTON_PHASES and not focused.closest("#hand")
    buttons = list(by_id("prompt" if in_prompt else "hand").querySelectorAll("button"))
    if not buttons:
        return
    if abs(step) > 1:
        index = 0 if step < 0 else -1
    elif focused in buttons:
        index = (buttons.index(focused) + step) % len(buttons)
    else:
        index = next((i for i, button in enumerate(buttons) if button.matches(".is-legal")), 0)
    focus(buttons[index])


def install(page: Page) -> None:
    bids = TypedBids(page)
    listen(document, "keydown", lambda event: _pressed(page, bids, event))
    page.handle({_KEYS: lambda _: page.sheets.open(Sheet("Keys", lambda: _legend(page)))})
