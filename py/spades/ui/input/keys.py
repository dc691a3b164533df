"""The keyboard: shortcuts, typed bids, and the arrows."""

from htpy import Node, dd, div, dl, dt, kbd

from spades.engine.moves import NIL
from spades.ui.browser.dom import Event, by_id, document, focus, listen, root
from spades.ui.core.page import Page
from spades.ui.core.sheets import Sheet
from spades.ui.input.decisions import bid

_SHORTCUTS = {"u": "undo", "h": "hint", "l": "last-trick", "s": "scores", "m": "menu", "?": "keys"}
_STEPS = {"ArrowLeft": -1, "ArrowUp": -1, "ArrowRight": 1, "ArrowDown": 1, "Home": -99, "End": 99}
_BUTTON_PHASES = ("six", "blind", "suit", "bid")  # answered in the prompt, and not with cards
_TEXT_FIELDS = "textarea, [contenteditable], input:not([type=radio], .switch)"
_LEGEND = (
    (("←", "→"), "Move along your cards, or the bids"),
    (("Enter",), "Play the card, or press the button"),
    (("2–9",), "Bid that many"),
    (("1",), "Then Enter to bid 1, or 0–3 for 10 to 13"),
    (("N", "0"), "Bid nil"),
    (("U",), "Undo"),
    (("H",), "Hint"),
    (("L",), "Last trick"),
    (("S",), "The score, hand by hand"),
    (("M",), "Menu"),
    (("Esc",), "Close a sheet; twice for Intermission"),
    (("?",), "This list"),
)


def _legend(page: Page) -> Node:
    rows = (*_LEGEND, ((page.session.settings.panic_key,), "Intermission"))
    return dl(".legend")[(div[dt[(kbd[key] for key in keys)], dd[text]] for keys, text in rows)]


def _pressed(page: Page, event: Event) -> None:
    key, target = getattr(event, "key", ""), event.target
    if page.is_covered or event.ctrlKey or event.altKey or event.metaKey:
        return
    page.is_using_keys = True
    if key == "Escape" and page.sheets.top:
        event.preventDefault()
        if not (event.repeat or event.isComposing):
            page.sheets.put_aside(event.timeStamp)
    elif page.sheets.top or target.closest(_TEXT_FIELDS) or (event.repeat and key not in _STEPS):
        return
    elif _act(page, key):
        event.preventDefault()


def _act(page: Page, key: str) -> bool:
    """True if the key meant something."""
    if page.picture.phase == "bid" and _type_bid(page, key):
        return True
    if key in _STEPS and page.picture.screen == "table":
        _move_focus(page, _STEPS[key])
    elif key.lower() in _SHORTCUTS:
        page.actions[_SHORTCUTS[key.lower()]](root)
    else:
        return False
    return True


def _type_bid(page: Page, key: str) -> bool:
    is_digit = len(key) == 1 and key in "0123456789"
    if page.picture.cues.typed_one and (
        is_digit or key in ("Enter", "Escape", "Backspace", *_STEPS, "Tab")
    ):
        page.presenter.show(page.picture.cues._replace(typed_one=False, message=""))
        if key != "Enter" and not is_digit:
            return key == "Backspace"
        bid(page, 10 + int(key) if is_digit else 1)
    elif key == "1":
        page.say("1… Press Enter for 1, or 0–3 for 10 to 13.", typed_one=True)
    elif is_digit or key in ("n", "N"):
        bid(page, int(key) if is_digit else NIL)
    else:
        return False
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
    listen(document, "keydown", lambda event: _pressed(page, event))
    page.actions["keys"] = lambda _: page.sheets.open(Sheet("Keys", lambda: _legend(page)))
