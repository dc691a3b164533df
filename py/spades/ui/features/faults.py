"""When our own code fails: keep the match, say so, and offer the details."""

from htpy import p

from spades.app.pacing.picture import Picture
from spades.bots.kernel_check import kernel_check
from spades.ui.browser import dom
from spades.ui.core.actions import Action
from spades.ui.core.copying import copy_button, copyable
from spades.ui.core.page import Page
from spades.ui.core.sheets import Sheet

_DETAILS = Action("fault-details")
_NO_KERNEL = (
    "This browser can’t run Master, so Expert plays and gives hints in its place, "
    "and Warn me can’t check your moves."
)


def _needs_kernel(picture: Picture) -> bool:
    """The review and the rating say so in their own sheets."""
    has_master = picture.game and any(p.level == "master" for p in picture.game.roster.players)
    return bool(has_master) or picture.settings.warn_me or picture.cues.hint is not None


def _details(page: Page, error: Exception) -> str:
    """What a bug report needs. It holds no seed, and no card that the player hasn't seen."""
    from traceback import format_exception

    lines = ["".join(format_exception(error)), dom.window.navigator.userAgent]
    if game := page.game:
        table = game.hand.table
        moves = game.hand.moves_text
        lines += [
            f"{table.rules}, {game.mode.id}, {[player.level for player in game.roster.players]}",
            f"Dealer {table.dealer}, scores {table.scores}, bags {table.bags}",
            f"Moves: {moves}",
        ]
    return "\n".join(lines)


def install(page: Page) -> None:
    latest, has_told_of_kernel = "", False

    def tell_of_kernel(picture: Picture) -> None:
        nonlocal latest, has_told_of_kernel
        if kernel_check.fault and not has_told_of_kernel and _needs_kernel(picture):
            latest, has_told_of_kernel = _details(page, kernel_check.fault), True
            page.notices.show("kernel", _NO_KERNEL, ("Details", _DETAILS))

    def report(text: str, error: Exception) -> None:
        nonlocal latest
        latest = _details(page, error)
        dom.window.console.error(latest)
        page.notices.show("fault", f"{text} Your match is safe.", ("Details", _DETAILS))

    def open_details(_: object) -> None:
        advice = p(".prose")["If the table seems stuck, reload: the match will be where it was."]
        body = [advice, copyable("Error details", latest)]
        page.sheets.open(Sheet("Something went wrong", body, copy_button))

    dom.failed.connect(lambda error: report("Something went wrong.", error))
    page.presenter.thought_failed.connect(dom.failed.emit)
    page.drawn.connect(tell_of_kernel)
    page.presenter.bot_failed.connect(
        lambda error: report("A computer player failed, and made a plain move instead.", error)
    )
    page.handle({_DETAILS: open_details})
