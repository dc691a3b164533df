"""The theater: stages each scene that a move earns. Nothing here takes input or changes a game."""

from collections.abc import Iterator

from htpy import Node, div

from spades.app.game import Game
from spades.app.picture import Picture
from spades.app.scenes import TRIUMPHS, Prompter, Scene
from spades.engine.cards import card_code
from spades.ui.browser.dom import by_id, find_id, markup, window
from spades.ui.browser.element import Element
from spades.ui.browser.timer import Timer
from spades.ui.core.page import Page
from spades.ui.features.theater import props
from spades.ui.features.theater.calls import ribbon

# Milliseconds. Words take as long to read with Speed off as with it on.
_STAYS = {"stately": 3000, "brisk": 2000, "off": 3000}
_STAY_FOR_EACH_EXTRA_CALL = 900
_GLIMPSE = 900  # a call that has been up for less than this is repeated with the next

# In lengths of the Herald's call: how long the other seats wait, and how long a curtain call is.
_PAUSE_FOR_A_SCENE = 0.55
_CURTAIN_CALL = 2.8

_MID_HAND = ("blind six bid", "spades drawn", "nil broken")
_MARKS = ("is-lifted", "is-shuddering", "is-sinking")


class Theater:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._timer = Timer()
        self._frames = Timer()
        self._scenes: list[Scene] = []
        self._prompter = Prompter()
        self._began = 0.0
        self._stay = 0.0

    def stage(self, game: Game, scenes: list[Scene]) -> None:
        page, now = self._page, window.performance.now()
        if now - self._began < _GLIMPSE:
            self._scenes = scenes + self._scenes
        else:
            self.strike()
            self._scenes = scenes
        self._began = now
        self._stay = _STAYS[page.picture.settings.speed] + _STAY_FOR_EACH_EXTRA_CALL * (
            len(self._scenes) - 1
        )
        if page.presenter.tempo.call:
            page.presenter.linger(round(page.presenter.tempo.call * _PAUSE_FOR_A_SCENE))
            if any(scene.kind == "curtain call" for scene in scenes):
                self._stay = page.presenter.tempo.call * _CURTAIN_CALL
            self._frames.spread(self._perform(game, scenes))
        else:
            self._call(game)
        if not page.is_covered:
            self._timer.start(self._stay, self.strike)

    def _perform(self, game: Game, scenes: list[Scene]) -> Iterator[None]:
        """The frame in which the table has just changed is full enough already."""
        yield
        for scene in scenes:
            self._act(scene)
        self._call(game)

    def _call(self, game: Game) -> None:
        herald = by_id("herald")
        herald.style.setProperty("--stay", f"{self._stay}ms")
        herald.innerHTML = markup(ribbon(self._scenes, game))

    def strike(self) -> None:
        """Clear the stage."""
        if not self._scenes:
            return
        self._scenes = []
        self._timer.cancel()
        self._frames.cancel()
        by_id("herald").replaceChildren()
        for prop in by_id("stage").querySelectorAll(".prop"):
            prop.remove()
        for marked in by_id("stage").querySelectorAll(",".join(f".{mark}" for mark in _MARKS)):
            marked.classList.remove(*_MARKS)

    def drawn(self, picture: Picture) -> None:
        for change in picture.news:
            if change.is_jump or change.cause == "settings":
                self.strike()
            if (scenes := self._prompter.cue(change)) and change.after:
                self.stage(change.after, scenes)
        self._drop_stale_news()

    def _drop_stale_news(self) -> None:
        """News from the middle of a hand is stale by its summary."""
        game, fresh = self._page.game, _lasting(self._scenes)
        if game is None or self._page.picture.phase != "summary" or fresh == self._scenes:
            return
        if fresh:
            self._scenes = fresh
            self._call(game)
        else:
            self.strike()

    def covered(self, is_covered: bool) -> None:
        """The stylesheet freezes the scene, and this freezes its clock."""
        now = window.performance.now()
        if is_covered and self._scenes:
            self._timer.cancel()
            self._stay -= now - self._began
        elif self._scenes:
            self._timer.start(self._stay, self.strike)
        self._began = now

    def _act(self, scene: Scene) -> None:
        stage, cloth = by_id("stage"), find_id("cloth")
        match scene.kind:
            case "spades drawn":
                played = f'#trick-cards [data-key="{card_code(scene.card or 0)}"]'
                _mark(stage.querySelector(played), "is-lifted")
                _bring_on(cloth, props.soldier())
            case "nil broken":
                _mark(find_id(f"banner-{scene.seats[0]}"), "is-shuddering")
            case "set":
                for seat in scene.seats:
                    _mark(find_id(f"banner-{seat}"), "is-sinking")
                _bring_on(cloth, props.dimmer())
            case kind if kind in TRIUMPHS and not stage.querySelector(".fireworks"):
                _bring_on(stage, props.fireworks())
            case "curtain call":
                _bring_on(stage, props.curtain_call(scene.seats))


def _lasting(scenes: list[Scene]) -> list[Scene]:
    return [scene for scene in scenes if scene.kind not in _MID_HAND]


def _mark(element: Element | None, name: str) -> None:
    if element:
        element.classList.add(name)


def _bring_on(place: Element | None, prop: Node) -> None:
    if place:
        place.insertAdjacentHTML("beforeend", markup(prop))


def install(page: Page) -> None:
    # The first screen may be a stored copy of an earlier visit's, with a Herald of its own.
    for stale in by_id("stage").querySelectorAll("#herald, .prop"):
        stale.remove()
    # Ahead of the screen, so that the stylesheet can clear the marquee for him.
    herald = div("#herald.herald", aria_live="polite")
    by_id("stage").insertAdjacentHTML("afterbegin", markup(herald))
    theater = Theater(page)
    page.drawn.connect(theater.drawn)
    page.covered.connect(theater.covered)
