"""Opening and leaving single hands, with a question wherever that would lose the player's moves."""

from collections.abc import Callable, Iterable

from spades.app.pacing.picture import Picture
from spades.app.play.change import Change
from spades.app.play.game import Game
from spades.ui.core.page import Page


def ask_before_losing(
    page: Page, games: Iterable[Game], question: str, yes: str, then: Callable[[], object]
) -> None:
    """Call `then`, which drops these games: at once, if no play is lost with them."""

    def go_on() -> None:
        page.sheets.close()
        then()

    if names := [game.mode.name for game in games if game.is_lost_on_leaving]:
        text = f"You are partway through {' and '.join(names)}. Your moves there will be lost."
        page.sheets.confirm(question, text, yes, go_on)
    else:
        go_on()


def open_side_game(page: Page, game: Game, then: Callable[[], object] = lambda: None) -> None:
    def open_it() -> None:
        page.session.open_side_game(game)
        then()

    page.session.catch_up()
    dropped = (other for other in page.session.displaced_by(game) if other != game)
    ask_before_losing(page, dropped, "Leave an unfinished hand?", "Leave it", open_it)


def _landing(change: Change, asides: tuple[Game, ...]) -> str:
    left, words = change.before, []
    if left and left.kind.is_kept and left.hand.moves and not left.hand.is_over:
        words.append(f"Your place in {left.mode.name} is kept.")
    if asides:
        words.append(f"You are back in {asides[-1].mode.name}.")
    return " ".join(words)


def install(page: Page) -> None:
    session = page.session

    def leave(_: object) -> None:
        ask_before_losing(
            page, session.side_games[-1:], "Leave this deal?", "Leave", session.leave_side_game
        )

    def say_where(picture: Picture) -> None:
        for change in picture.news:
            if change.cause == "leave" and (words := _landing(change, session.side_games)):
                page.notices.mention("landing", words)

    page.drawn.connect(say_where)
    page.actions["close-aside"] = leave
