"""Watch a hand: its three controls, and the four hands laid open."""

from htpy import Node, button, path, span, svg

from spades.app.features.watch.narrator import Narrator, opens_a_watched_hand
from spades.app.features.watch.watching import exhibition
from spades.app.pacing.picture import Picture
from spades.app.play.game import Game
from spades.engine.shuffle import new_seed
from spades.ui.browser.dom import by_id, document, find_id, focus, markup, paint
from spades.ui.core.announcer import announce
from spades.ui.core.page import Page
from spades.ui.features.watch import panel

_ICONS = {
    "Pause": "M8.5 5v14M15.5 5v14",
    "Resume": "M7 4.5v15L19 12z",
    "Step": "M5.5 5v14L15.5 12zM19 5v14",
    "Leave": "M10 4H5v16h5M10 12h10M16 8l4 4-4 4",
}


def _label(name: str) -> Node:
    return [svg(".icon", viewBox="0 0 24 24", aria_hidden="true")[path(d=_ICONS[name])], span[name]]


class Watch:
    def __init__(self, page: Page, narrator: Narrator) -> None:
        self._page, self._narrator = page, narrator

    @property
    def _game(self) -> Game | None:
        game = self._page.game
        return game if game and game.is_watched else None

    def start(self) -> None:
        page, session = self._page, self._page.session
        rules = session.match.match.rules if session.match else session.lineup.rules
        page.sheets.close()
        session.open_side_game(exhibition(rules, new_seed()))

    def leave(self) -> None:
        if self._game:
            self._page.session.leave_side_game()

    def drawn(self, picture: Picture) -> None:
        for words in self._narrator.follow(picture):
            announce(words)
        self._draw()
        if any(map(opens_a_watched_hand, picture.news)):
            focus(by_id("watch-pause"))

    def _draw(self) -> None:
        page, game = self._page, self._game
        is_playing = game is not None and page.picture.screen == "table"
        if game is None and not find_id("watch-leave"):
            return
        self._draw_controls(is_watching=game is not None, is_playing=is_playing)
        if game and is_playing:
            if not find_id("watch"):
                by_id("hand").insertAdjacentHTML("afterend", markup(panel.frame()))
            panel.draw(game, self._narrator.reason(game), page.session.settings)
        elif shown := find_id("watch"):
            shown.remove()

    def _draw_controls(self, is_watching: bool, is_playing: bool) -> None:
        """They take the places of Undo and Hint on the toolbar."""
        names = {
            "pause": "Resume" if self._narrator.is_paused else "Pause",
            "step": "Step",
            "leave": "Leave",
        }
        for control, name in names.items():
            action = f"watch-{control}"
            if not find_id(action):
                tool = button(".tool.tool--watch", id=action, data_action=action)
                by_id("tool-undo").insertAdjacentHTML("beforebegin", markup(tool))
            paint(by_id(action), _label(name))
            by_id(action).hidden = not (is_watching if control == "leave" else is_playing)
        if document.activeElement.matches(".tool--watch[hidden]"):
            onward = by_id("stage").querySelector("#hand .is-legal, [data-autofocus]")
            focus(onward or by_id("tool-menu"))


def install(page: Page) -> None:
    narrator = Narrator(page.presenter)
    watch = Watch(page, narrator)
    page.drawn.connect(watch.drawn)
    page.actions |= {
        "watch": lambda _: watch.start(),
        "watch-pause": lambda _: narrator.toggle_pause(),
        "watch-step": lambda _: narrator.step(),
        "watch-leave": lambda _: watch.leave(),
    }
