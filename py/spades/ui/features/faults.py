"""When our own code fails: keep the match, say so, and offer the details."""

from htpy import p

from spades.ui.browser import dom
from spades.ui.core.copying import copy_button, copyable
from spades.ui.core.page import Page
from spades.ui.core.sheets import Sheet


def _details(page: Page, error: Exception) -> str:
    """What a bug report needs. It holds no seed, and no card that the player hasn't seen."""
    from traceback import format_exception

    lines = ["".join(format_exception(error)), dom.window.navigator.userAgent]
    if game := page.game:
        table = game.hand.table
        moves = " ".join("pass" if "+" in code else code for code in game.hand.moves_text.split())
        lines += [
            f"{table.rules}, {game.levels}",
            f"Dealer {table.dealer}, scores {table.scores}, bags {table.bags}",
            f"Moves: {moves}",
        ]
    return "\n".join(lines)


def install(page: Page) -> None:
    latest = ""

    def report(text: str, error: Exception) -> None:
        nonlocal latest
        latest = _details(page, error)
        dom.window.console.error(latest)
        page.notices.show("fault", f"{text} Your match is safe.", ("Details", "fault-details"))

    def open_details(_: object) -> None:
        advice = p(".prose")["If the table seems stuck, reload: the match will be where it was."]
        body = [advice, copyable("Error details", latest)]
        page.sheets.open(Sheet("Something went wrong", lambda: body, copy_button))

    dom.failed.connect(lambda error: report("Something went wrong.", error))
    page.presenter.bot_failed.connect(
        lambda error: report("A computer player failed, and made a plain move instead.", error)
    )
    page.actions["fault-details"] = open_details
