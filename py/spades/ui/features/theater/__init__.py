"""Shows the scene that a move earns, such as a broken nil. It takes no input."""

from collections.abc import Iterator

from htpy import Node, div

from spades.app.pacing.scene_timer import SceneTimer
from spades.app.pacing.scenes import TRIUMPHS, Scene
from spades.app.play.game import Game
from spades.engine.cards import card_code
from spades.ui.browser.dom import by_id, find_id, markup
from spades.ui.browser.element import Element
from spades.ui.browser.timer import Timer
from spades.ui.core.page import Page
from spades.ui.features.theater import props
from spades.ui.features.theater.calls import ribbon

_SCENE_CLASSES = ("is-lifted", "is-shuddering", "is-sinking")


class Theater:
    def __init__(self, page: Page, timer: SceneTimer) -> None:
        self._page, self._timer = page, timer
        self._frames = Timer()

    def stage(self, game: Game, scenes: list[Scene]) -> None:
        if self._page.presenter.tempo.call:
            self._frames.spread(self._perform(game, scenes))
        else:
            self.call(game)

    def _perform(self, game: Game, scenes: list[Scene]) -> Iterator[None]:
        """Wait a frame first, since this one has already had to redraw the table."""
        yield
        for scene in scenes:
            self._animate(scene, game)
        self.call(game)

    def call(self, game: Game) -> None:
        """Show the Herald with the words for the current scenes."""
        place = by_id("herald")
        place.style.setProperty("--stay", f"{self._timer.stay}ms")
        place.innerHTML = markup(ribbon(self._timer.scenes, game))

    def clear(self) -> None:
        self._frames.cancel()
        by_id("herald").replaceChildren()
        for prop in by_id("stage").querySelectorAll(".prop"):
            prop.remove()
        for name in _SCENE_CLASSES:
            for element in by_id("stage").querySelectorAll(f".{name}"):
                element.classList.remove(name)

    def _animate(self, scene: Scene, game: Game) -> None:
        stage, cloth = by_id("stage"), find_id("cloth")
        match scene.kind:
            case "spades drawn":
                played = f'#trick-cards [data-key="{card_code(scene.card or 0)}"]'
                _add_class(stage.querySelector(played), "is-lifted")
                _add_prop(cloth, props.soldier())
            case "nil broken":
                _add_class(find_id(f"banner-{scene.seats[0]}"), "is-shuddering")
            case "set":
                for seat in scene.seats:
                    _add_class(find_id(f"banner-{seat}"), "is-sinking")
                _add_prop(cloth, div(".dimmer.prop"))
            case kind if kind in TRIUMPHS and not stage.querySelector(".fireworks"):
                _add_prop(stage, props.fireworks())
            case "curtain call":
                _add_prop(stage, props.curtain_call(scene.seats, game.roster))


def _add_class(element: Element | None, name: str) -> None:
    if element:
        element.classList.add(name)


def _add_prop(place: Element | None, prop: Node) -> None:
    if place:
        place.insertAdjacentHTML("beforeend", markup(prop))


def install(page: Page) -> None:
    # The first screen may be a stored copy of an earlier visit's, with a Herald of its own.
    for stale in by_id("stage").querySelectorAll("#herald, .prop"):
        stale.remove()
    # Before the screen in the DOM, so that a sibling selector can hide the headline for the Herald.
    place = div("#herald.herald", aria_live="polite")
    by_id("stage").insertAdjacentHTML("afterbegin", markup(place))
    timer = SceneTimer(page.presenter, Timer())
    theater = Theater(page, timer)
    timer.staged.connect(theater.stage)
    timer.shortened.connect(theater.call)
    timer.cleared.connect(theater.clear)
    page.covered.connect(timer.freeze)  # The stylesheet freezes what moves.
