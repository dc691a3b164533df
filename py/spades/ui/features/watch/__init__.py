"""Watch a hand: its three controls, and a pace at which each reason can be read."""

from htpy import Node, button, path, span, svg

from spades.app.game import Game
from spades.app.picture import Picture
from spades.app.watching import exhibition, is_claimed, last_reason, reading_time
from spades.engine.shuffle import new_seed
from spades.ui.browser.dom import by_id, document, find_id, focus, markup, paint
from spades.ui.core.announcer import announce
from spades.ui.core.page import Page
from spades.ui.features.watch import panel

_OPENING = "An understudy takes your seat. Nobody on stage sees another’s cards."
_PLAY_OUT_OPENING = "Here is how the cards lay."
_OPENINGS = ("deal", "open")
_BRISK_READING = 0.65
_CLAIMED_CARD = 250  # milliseconds: TRAM's cards all have the same reason

_ICONS = {
    "Pause": "M8.5 5v14M15.5 5v14",
    "Resume": "M7 4.5v15L19 12z",
    "Step": "M5.5 5v14L15.5 12zM19 5v14",
    "Leave": "M10 4H5v16h5M10 12h10M16 8l4 4-4 4",
}


def _label(name: str) -> Node:
    return [svg(".icon", viewBox="0 0 24 24", aria_hidden="true")[path(d=_ICONS[name])], span[name]]


class Watch:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._is_paused = False
        self._explained: tuple[Game, str] | None = None

    @property
    def _game(self) -> Game | None:
        game = self._page.game
        return game if game and game.kind.plays_itself else None

    def start(self) -> None:
        page, session = self._page, self._page.session
        rules = session.match.match.rules if session.match else session.lineup.rules
        page.sheets.close()
        session.open_aside(exhibition(rules, new_seed()))

    def _raise_the_curtain(self, game: Game) -> None:
        opening = self._reason(game)
        announce(opening)
        self._page.presenter.linger(reading_time(opening))
        focus(by_id("watch-pause"))

    def toggle_pause(self) -> None:
        self._is_paused = not self._is_paused
        self._page.presenter.hurry()
        self._page.presenter.show()

    def step(self) -> None:
        """One move, and then wait. After the last card, the step is to the summary."""
        self._is_paused = True
        if self._game:
            self._page.presenter.step()

    def leave(self) -> None:
        if self._game:
            self._page.session.close_aside()

    def drawn(self, picture: Picture) -> None:
        if any(change.cause in _OPENINGS for change in picture.news):
            self._is_paused = False
        self._draw()
        for change in picture.news:
            if change.after and change.after.kind.plays_itself:
                if change.cause in _OPENINGS:
                    self._raise_the_curtain(change.after)
                elif change.move:
                    self._explain(change.after)

    def _explain(self, after: Game) -> None:
        page = self._page
        if is_claimed(after):
            page.presenter.linger(_CLAIMED_CARD)
            return
        reason, tempo = self._reason(after), page.presenter.tempo
        announce(reason)
        reading = reading_time(reason) * (
            _BRISK_READING if page.picture.settings.speed == "brisk" else 1
        )
        page.presenter.linger(round(reading) - tempo.think)

    def _draw(self) -> None:
        page, game = self._page, self._game
        is_playing = game is not None and page.picture.screen == "table"
        page.presenter.pause("watch", is_playing and self._is_paused)
        if game is None and not find_id("watch-leave"):
            return
        self._draw_controls(is_watching=game is not None, is_playing=is_playing)
        if game and is_playing:
            if not find_id("watch"):
                by_id("hand").insertAdjacentHTML("afterend", markup(panel.frame()))
            panel.draw(game, self._reason(game), page.session.settings)
        elif shown := find_id("watch"):
            shown.remove()

    def _draw_controls(self, is_watching: bool, is_playing: bool) -> None:
        """They take the places of Undo and Hint on the toolbar."""
        names = {
            "pause": "Resume" if self._is_paused else "Pause",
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

    def _reason(self, game: Game) -> str:
        if self._explained is None or self._explained[0] is not game:
            # A play-out's label is the reason for its first move.
            lines = (_PLAY_OUT_OPENING, game.label) if game.label else (_OPENING,)
            made = len(game.hand.moves) - game.first_move
            self._explained = game, lines[made] if made < len(lines) else last_reason(game)
        return self._explained[1]


def install(page: Page) -> None:
    watch = Watch(page)
    page.drawn.connect(watch.drawn)
    page.actions |= {
        "watch": lambda _: watch.start(),
        "watch-pause": lambda _: watch.toggle_pause(),
        "watch-step": lambda _: watch.step(),
        "watch-leave": lambda _: watch.leave(),
    }
