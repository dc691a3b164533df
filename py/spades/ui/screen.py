"""Draws the screen that the session calls for, whenever the session changes."""

from collections.abc import Iterator

from htpy import Node

from spades.app.game import Game
from spades.engine.moves import Play
from spades.ui import start, table, toolbar
from spades.ui.changes import forget_drawing, when_changed
from spades.ui.dom import (
    by_id,
    document,
    failed,
    focus,
    guarded,
    js_object,
    paint,
    root,
    set_attributes,
)
from spades.ui.frames import Frames
from spades.ui.page import Cues, Page
from spades.ui.result import result_screen
from spades.ui.summary import ledgers, summary_screen
from spades.ui.table import hand, trick


class Screen:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._shown = "start" if by_id("lineup") else None
        self._phase: str | None = None
        self._is_deal_next = False
        self._frames = Frames()

    def moved(self, before: Game, after: Game) -> None:
        page, move = self._page, after.hand.moves[-1]
        ends_trick = isinstance(move, Play) and not after.hand.table.trick
        page.cues = Cues(finished_trick="held" if ends_trick and page.tempo.hold else None)
        if page.tempo.play and self._shown == "table":
            self._draw_in_steps(table.follow_move(page, after))
        else:
            page.redraw()

    def dealing(self) -> None:
        self._is_deal_next = True

    def jumped(self) -> None:
        page = self._page
        page.cues, self._is_deal_next = Cues(is_dealing=self._is_deal_next), False
        trick.sweep()
        hand.recall()
        forget_drawing()
        if page.game and page.cues.is_dealing and page.tempo.deal:
            self._draw_in_steps(self._deal(page.game))
        elif page.phase == "over" and self._shown == "summary" and page.tempo.deal:
            self._draw_in_steps(iter([None]))
        else:
            page.redraw()

    def _draw_in_steps(self, steps: Iterator[None]) -> None:
        """The page says "wait" meanwhile, since its controls are out of date."""
        page = self._page

        def then_the_rest() -> Iterator[None]:
            try:
                yield from steps
            except Exception as error:
                failed.emit(error)
            page.redraw()

        page.is_behind = True
        _mark_phase("wait", True)
        self._frames.start(then_the_rest())

    def _deal(self, game: Game) -> Iterator[None]:
        yield  # the last hand has just been recorded
        self._show("table")
        _mark_stage("table", game.kind)
        toolbar.draw(self._page, "table")
        yield from table.deal(self._page, game)

    def apply_settings(self) -> None:
        page = self._page
        settings = page.session.settings
        looks = {
            "data-look": "classic" if settings.classic else "company",
            "data-suits": "four" if settings.four_color else "two",
            "data-cards": settings.card_size,
            "data-speed": page.speed,
        }
        set_attributes(root, looks)
        for name, milliseconds in page.tempo._asdict().items():
            root.style.setProperty(f"--time-{name.replace('_', '-')}", f"{milliseconds}ms")
        # At start-up a jump to the saved game comes next, and draws everything.
        if self._phase is not None:
            page.redraw()

    def draw(self) -> None:
        """Everything, at once. It overtakes a card or a deal that is being drawn in steps."""
        self._frames.cancel()
        page = self._page
        game, phase = page.game, page.phase
        name = "table" if page.is_at_table else phase
        self._show(name)
        if game is None:
            start.draw(page)
        elif name == "table":
            table.draw(page, game)
            if game.hand.is_over and page.cues.finished_trick == "collected":
                ledgers(game.hand)  # built now and kept, to lighten the summary's drawing
        toolbar.draw(page, name)
        _mark_stage(name, game.kind if game else None)
        _mark_phase(phase, False)
        self._phase, previous = phase, self._phase
        if previous is not None and phase != "wait":
            self._rescue_focus(is_new_phase=phase != previous)

    def _show(self, name: str) -> None:
        # The first screen and the table are drawn once, and then patched piece by piece.
        if name != self._shown or name in ("summary", "over"):
            if paint(by_id("screen"), self._content(name)) and name == "over":
                self._frames.start(_scroll_to_the_deciding_hand())
            self._shown = name
            forget_drawing()

    def _content(self, name: str) -> Node:
        game = self._page.game
        if game is None:
            return start.start_screen(self._page.session.lineup)
        if name == "table":
            return table.frame()
        return (summary_screen if name == "summary" else result_screen)(self._page, game)

    def _rescue_focus(self, is_new_phase: bool) -> None:
        """Put the focus where the next decision is, unless the player has taken it elsewhere."""
        page = self._page
        if page.sheets.top or page.is_paused or not page.is_using_keys:
            return
        focused = document.activeElement
        is_lost = not focused or focused.matches("body, [hidden], :disabled")
        if is_lost or (is_new_phase and focused.closest("#hand")):
            stage = by_id("stage")
            target = stage.querySelector("#hand .is-legal, [data-autofocus]")
            if target and not focused.matches(".is-legal"):
                focus(target)


def _scroll_to_the_deciding_hand() -> Iterator[None]:
    yield
    row = document.querySelector("#screen .score-sheet tbody tr:last-child")
    row.scrollIntoView(js_object(block="nearest"))


@when_changed
def _mark_stage(screen: str, kind: str | None) -> None:
    stage = by_id("stage")
    stage.classList.toggle("stage--bill", screen != "table")
    set_attributes(stage, {"data-kind": kind})


@when_changed
def _mark_phase(phase: str, is_drawing: bool) -> None:
    set_attributes(by_id("stage"), {"data-phase": phase, "data-drawing": is_drawing})


def install(page: Page) -> None:
    screen = Screen(page)
    # The match must go on even if drawing fails.
    page.drawn.connect(guarded(screen.draw))
    page.session.moved.connect(screen.moved)
    page.session.jumped.connect(screen.jumped)
    page.session.dealing.connect(screen.dealing)
    page.session.settings_changed.connect(screen.apply_settings)
    page.session.settings_changed.connect(page.sheets.refresh)
    page.session.jumped.connect(page.sheets.refresh)
