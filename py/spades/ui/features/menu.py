"""The Menu, and the entries that act on the match itself."""

from collections.abc import Callable

from htpy import Node, button, div, h3, section

from spades.app.play.session import Session
from spades.ui.core import leaving
from spades.ui.core.page import Page
from spades.ui.core.sheets import Sheet
from spades.ui.core.widgets import icon


def _entry(name: str, action: str, symbol: str, is_offered: object = True) -> Node:
    return bool(is_offered) and button(".menu__entry", data_action=action)[icon(symbol), name]


def _link(name: str, action: str, is_offered: object = True) -> Node:
    return bool(is_offered) and button(data_action=action)[name]


def _way_back(session: Session) -> str:
    kind = session.side_games[-1].kind
    is_named = kind.keeps_score or kind.is_scripted or kind.takes_one_move
    left = kind.name if is_named else "this deal"
    return session.way_back or f"Leave {left}"


def _menu(page: Page) -> Node:
    game, session = page.game, page.session
    may_look = game and game.kind.allows_help and not game.is_face_down
    is_live = game and game.kind.allows_help and not game.is_watched and not game.is_closed
    groups = {
        "Play": [
            _entry("New match", "new-match", "classic", session.match),
            _entry("Today’s deal", "daily", "calendar"),
            _entry("Table settings", "settings", "sliders"),
        ],
        "Learn": [
            _entry("Teach me", "teach-me", "cap"),
            _entry("Puzzles", "puzzles", "hint"),
            _entry("Watch a hand", "watch", "eye"),
            _entry("Guide", "guide", "book"),
        ],
        "Your record": [
            _entry("Rating", "rating", "scales"),
            _entry("Statistics", "statistics", "chart"),
            _entry("Honors", "honors", "rose"),
        ],
    }
    return div(".menu")[
        div(".menu__deal")[
            bool(session.side_games) and _entry(_way_back(session), "close-aside", "back"),
            _entry("Replay this deal", "replay", "replay", is_live),
        ],
        (section[h3[title], div[entries]] for title, entries in groups.items()),
        div(".menu__links")[
            _link("Fair deals", "fair-deals"),
            _link("Copy deal details", "copy-deal", may_look),
            _link("Open a deal", "open-deal"),
            _link("Export", "export"),
            _link("Import", "import"),
            _link("Keys", "keys"),
        ],
    ]


def install(page: Page) -> None:
    session, sheets = page.session, page.sheets

    def closing(then: Callable[[], object]) -> Callable[[], None]:
        def go_on() -> None:
            sheets.close()
            then()

        return go_on

    def new_match(_: object) -> None:
        question = "Start a new match?"
        if session.match and not session.match.match.is_over:
            lost = [game.mode.name for game in session.side_games if game.is_lost_on_leaving]
            also = f", with {' and '.join(lost)}," if lost else ","
            text = f"The match in progress will be abandoned{also} and can’t be brought back."
            sheets.confirm(question, text, "Abandon match", closing(session.end_match))
        else:
            leaving.ask_before_losing(
                page, session.side_games, question, "Leave it", session.end_match
            )

    def replay(_: object) -> None:
        kind = page.game and page.game.kind
        counts = kind and (kind.keeps_score or kind.earns_honors)
        cost = ", and the hand counts as helped" if counts else ""
        text = f"What has been played in this hand is taken back{cost}."
        sheets.confirm("Replay this deal?", text, "Replay", closing(session.replay))

    page.actions |= {
        "menu": lambda _: sheets.open(Sheet("Menu", lambda: _menu(page))),
        "new-match": new_match,
        "replay": replay,
    }
