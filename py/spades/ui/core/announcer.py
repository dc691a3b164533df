"""The live region that screen readers follow."""

from htpy import p

from spades.ui.browser.dom import by_id, markup

_LINES_KEPT = 12


def announce(text: str) -> None:
    log = by_id("announcer")
    log.insertAdjacentHTML("beforeend", markup(p[text]))
    if log.childElementCount > _LINES_KEPT:
        log.firstElementChild.remove()


def forget_announcements() -> None:
    by_id("announcer").replaceChildren()
