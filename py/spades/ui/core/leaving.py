"""Opening and leaving side games, with a question wherever that would lose the player's moves."""

from collections.abc import Callable, Iterable

from spades.app.pacing.picture import Picture
from spades.app.play.change import Change
from spades.app.play.game import Game
from spades.ui.core import actions
from spades.ui.core.page import Page


def ask_before_losing(
    page: Page, games: Iterable[Game], question: str, yes: str, then: Callable[[], object]
) -> None:
    """Call `then`, which drops these games: at once, if no play is lost with them."""
    if names := [game.mode.name for game in games if game.is_lost_on_leaving]:
        text = f"You are partway through {' and '.join(names)}. Your moves there will be lost."
        page.sheets.confirm(question, text, yes, page.sheets.closing(then))
    else:
        page.sheets.closing(then)()


def open_side_game(page: Page, game: Game, then: Callable[[], object] = lambda: None) -> None:
    def open_it() -> None:
        page.session.open_side_game(game)
        then()

    dropped = (other for other in page.session.displaced_by(game) if other != game)
    ask_before_losing(page, dropped, "Leave an unfinished hand?", "Leave it", open_it)


def _landing(change: Change) -> str:
    left, game, words = change.before, change.after, []
    if left and left.mode.saving == "kept" and left.hand.moves and not left.hand.is_over:
        words.append(f"Your place in {left.mode.name} is kept.")
    if game and not game.is_solo_match:
        words.append(f"You are back in {game.mode.name}.")
    return " ".join(words)


def install(page: Page) -> None:
    session = page.session

    def leave(_: object) -> None:
        games = session.side_games[-1:]
        if games and (own := page.leavings.get(games[0].mode.id)):
            own.leave()
        else:
            ask_before_losing(page, games, "Leave this deal?", "Leave", session.leave_side_game)

    def new_match(_: object) -> None:
        question = "Start a new match?"
        if session.match and not session.match.match.is_over:
            lost = [game.mode.name for game in session.side_games if game.is_lost_on_leaving]
            also = f", with {' and '.join(lost)}," if lost else ","
            text = f"The match in progress will be abandoned{also} and can’t be brought back."
            end = page.sheets.closing(session.end_match)
            page.sheets.confirm(question, text, "Abandon match", end)
        else:
            ask_before_losing(page, session.side_games, question, "Leave it", session.end_match)

    def say_where(picture: Picture) -> None:
        for change in picture.news:
            if change.cause == "leave" and (words := _landing(change)):
                page.notices.mention("landing", words)

    page.drawn.connect(say_where)
    page.handle({actions.LEAVE: leave, actions.NEW_MATCH: new_match})
