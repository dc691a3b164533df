"""The review's sheet: what it shows, and what its buttons and keys do."""

from collections.abc import Iterator
from contextlib import nullcontext
from functools import partial

from spades.app.features.puzzles.mistakes import keep_mistake
from spades.app.features.review.practice import practice_game
from spades.app.features.review.seating import addressing_viewer
from spades.app.features.review.study import Study
from spades.app.features.review.walk import Walk
from spades.app.play.roster import YOU, Roster
from spades.engine.hand import Hand
from spades.engine.moves import parse_move
from spades.ui.browser.dom import (
    Event,
    by_id,
    document,
    keep_children,
    listen,
    paint,
    set_attributes,
)
from spades.ui.browser.element import Element
from spades.ui.browser.timer import Timer, run_slice
from spades.ui.core.leaving import open_side_game
from spades.ui.core.page import Page
from spades.ui.core.sheets import Sheet, holding_still
from spades.ui.features.review import actions, board, caption, findings, frame, graph, steppers
from spades.ui.features.review.study_runner import SLICE_SECONDS, StudyRunner

_DETOUR_MILLISECONDS = 550  # from one move to the next


def _place(button: Element) -> int:
    """The index of the move that the button is about."""
    return int(button.dataset.value)


class ReviewSheet(steppers.SteppedSheet):
    # The study is kept after the sheet closes, so that the same hand reopens with its prices.
    _study: Study
    _roster: Roster  # as it was passed to `open`. The study's own roster calls seat 0 "you"

    def __init__(self, page: Page) -> None:
        self._page = page
        self._has_stepped = self._shows_margins = self._has_news = False
        self._leading: list[int] = []
        self._timers = [Timer() for _ in range(5)]
        self._opening, self._stepping, self._reporting, self._thinking, self._playing = self._timers
        self._saving = Timer()
        self._saved_faults: object = None
        self._runner = StudyRunner(self._study_changed)
        page.handle(
            {
                actions.SHOW: self._show,
                actions.TRY_MOVE: self._try,
                actions.ASK_WHY: self._ask_why,
                actions.MARGINS: self._toggle_margins,
                actions.PRACTICE: self._practice,
            }
        )
        page.sheets.changed.connect(self._work_if_in_sight)
        page.covered.connect(self._work_if_in_sight)
        listen(document, "visibilitychange", self._work_if_in_sight)
        listen(document, "input", self._slid)

    def open(self, hand: Hand, roster: Roster) -> None:
        if self.is_showing:
            return
        self._roster, roster = roster, addressing_viewer(roster)
        last = getattr(self, "_study", None)
        if not last or (last.hand, last.roster) != (hand, roster) or self._runner.has_failed:
            self._study, self._runner.has_failed = Study(hand, roster), False
        self.walk, self._has_stepped, self._leading = Walk(self._study), False, []
        self._study.in_view = None
        title = "Review" if self._roster.is_you(YOU) else f"Review for {self._roster.name(YOU)}"
        self._sheet = Sheet(title, partial(frame.body, roster), steppers.frame, True, self._closed)
        self._page.sheets.open(self._sheet)

    def _work_if_in_sight(self, *_: object) -> None:
        by_id("sheet").classList.toggle("sheet--review", self.is_showing)
        if self.is_showing and not (self._page.is_covered or document.hidden):
            self._opening.spread(self._fill_in())
        else:
            self._runner.rest()
            for timer in self._timers:
                timer.cancel()

    def _fill_in(self) -> Iterator[None]:
        yield  # opening the sheet is enough for one frame
        self._runner.work_on(self._study)
        self._draw_status()
        self._think_out_detour()
        yield
        self._draw_caption()
        yield
        self._stepping.spread(self._draw_hands())

    def _closed(self) -> None:
        self._runner.stop()
        self._save_mistakes()

    def _save_mistakes(self) -> None:
        """Add the clear mistakes to Your mistakes, and take out any that no longer are."""
        study, store = self._study, self._page.session.store

        def save() -> Iterator[None]:
            for place, pricing in study.pricings.items():
                if pricing.verdict:
                    yield
                    yield from keep_mistake(store, study.positions[place], pricing)

        if self._roster.is_you(YOU):  # a guest at a shared device keeps no record here
            self._saving.spread(save())

    def _study_changed(self) -> None:
        self._has_news = True
        if not self._reporting.is_running:
            self._reporting.spread(self._draw_news())
        faults = self._study, set(self._study.faults)
        if self._study.progress == 1 and faults != self._saved_faults:
            self._saved_faults = faults
            self._save_mistakes()

    def _draw_news(self) -> Iterator[None]:
        """Finish each redraw before starting the next, or a slow device would never end one."""
        while self._has_news:
            self._has_news = False
            yield from self._draw_findings()

    def _draw_findings(self) -> Iterator[None]:
        for draw in self._draw_status, self._draw_mistakes, self._draw_prices, self._draw_caption:
            yield
            # Findings arrive above the hands, and must not push those out of the player's sight.
            with holding_still("#review-caption") if self._has_stepped else nullcontext():
                draw()
        yield
        paint(by_id("review-curve"), graph.curve(self._study))
        if self.walk.place is not None and not self._stepping.is_running:
            self._stepping.spread(self._draw_hands())  # its prices may have changed

    def _draw_status(self) -> None:
        study, has_failed = self._study, self._runner.has_failed
        paint(by_id("review-par"), findings.against_par(study))
        paint(by_id("review-headline"), findings.headline(study, has_failed))
        paint(by_id("review-effort"), findings.effort(study))
        paint(by_id("review-agreement"), findings.agreement(study))
        by_id("review-choices").hidden = not study.can_price
        bar: dict[str, str | bool | None] = {
            "hidden": has_failed or not study.can_price or (study.is_priced and not study.pricings),
            "value": str(round(100 * study.progress)) if study.is_priced else None,
        }
        set_attributes(by_id("review-progress"), bar)

    def _draw_mistakes(self) -> None:
        self._leading = self._study.leading_faults(findings.MISTAKES_SHOWN, self._leading)
        holder = by_id("review-mistakes")
        cards = keep_children(holder, map(str, self._leading), findings.mistake_frame)
        for card, place in zip(cards, self._leading, strict=True):
            paint(card.firstElementChild, findings.mistake(self._study, place))
        self._draw_margins()

    def _draw_prices(self) -> None:
        places = self._study.verdicts
        rows = keep_children(by_id("review-prices"), map(str, places), findings.price_frame)
        for row, place in zip(rows, places, strict=True):
            paint(row, findings.price_row(self._study, place))

    def _draw_margins(self) -> None:
        review = by_id("review")
        review.classList.toggle("shows-margins", self._shows_margins)
        for button in review.querySelectorAll(f"[data-action={actions.MARGINS}]"):
            button.setAttribute("aria-pressed", str(self._shows_margins).lower())

    def _draw_caption(self) -> None:
        caption.draw(self.walk)
        board.draw_why_buttons(self.walk)
        graph.draw_cursor(self.walk)
        steppers.draw(self.walk)
        findings.mark_row(self.walk.place)

    def _draw_hands(self, scrolls: bool = False) -> Iterator[None]:
        settings = self._page.session.settings
        caption.draw_options(self.walk, settings)
        for part in ("review-caption", "review-board") if scrolls else ():
            by_id(part).scrollIntoView(block="nearest")
        if self.walk.place is not None:
            yield
        yield from board.draw(self.walk, settings)

    def _show(self, button: Element) -> None:
        self.walk.show(_place(button) + 1)
        self.moved()

    def _ask_why(self, button: Element) -> None:
        self.walk.asked, self._has_stepped = _place(button), True
        self._playing.cancel()
        self._draw_caption()
        by_id("review-why").scrollIntoView(block="nearest")

    def _slid(self, event: Event) -> None:
        if event.target.matches("#review-slider"):
            self.walk.show(int(event.target.value))
            self.moved(scrolls=False)  # the graph must stay under the finger

    def _try(self, button: Element) -> None:
        if (place := self.walk.place) is not None:
            self.walk.try_move(place, parse_move(button.dataset.value))
            self.moved(scrolls=False)
            self._thinking.after_paint(self._think_out_detour)
            self._playing.start(2 * _DETOUR_MILLISECONDS, self._play_detour)

    def _think_out_detour(self) -> None:
        if detour := self.walk.detour:
            goes_on = run_slice(detour.work, SLICE_SECONDS)
            self._thinking.start(0, self._think_out_detour if goes_on else self._draw_caption)

    def _play_detour(self) -> None:
        """A detour plays itself until the player takes a step."""
        walk = self.walk
        if walk.detour and not walk.positions[walk.step].is_over:
            walk.press("ArrowRight")
            self.moved(scrolls=False)
            self._playing.start(_DETOUR_MILLISECONDS, self._play_detour)

    def _practice(self, button: Element) -> None:
        open_side_game(self._page, practice_game(self._study.hand, self._roster, _place(button)))

    def _toggle_margins(self, _: Element) -> None:
        self._shows_margins = not self._shows_margins
        self._draw_margins()

    def moved(self, scrolls: bool = True) -> None:
        self._has_stepped, self._study.in_view = True, self.walk.place
        self._playing.cancel()
        self._draw_caption()
        self._stepping.spread(self._draw_hands(scrolls))
