"""The review's sheet: what it shows, and what its buttons and keys do."""

from collections.abc import Iterator

from spades.app.lineup import Levels
from spades.app.review.study import Study
from spades.engine.hand import Hand
from spades.ui.browser.dom import (
    Event,
    by_id,
    document,
    js_object,
    keep_children,
    listen,
    paint,
    set_attributes,
)
from spades.ui.browser.element import Element
from spades.ui.browser.timer import Timer
from spades.ui.core.page import Page
from spades.ui.core.sheets import Sheet
from spades.ui.features.review import board, findings, frame, practice
from spades.ui.features.review.analyst import Analyst


def _place(button: Element) -> int:
    """Which of the hand's moves the button is about."""
    return int(button.dataset.value)


class ReviewSheet:
    # It outlasts the sheet, so that the same hand opens again with its prices as they were.
    _study: Study

    def __init__(self, page: Page) -> None:
        self._page = page
        self._step = 0
        self._has_stepped = False
        self._leading: list[int] = []
        self._opening, self._dealing, self._learning = Timer(), Timer(), Timer()
        self._analyst = Analyst(self._learned)
        self._sheet = Sheet(
            "Review", frame.body, frame.steppers, is_wide=True, on_close=self._analyst.stop
        )
        page.actions |= {
            "review-step": lambda button: self._press(button.dataset.value),
            "review-show": lambda button: self._go_to(_place(button) + 1),
            "review-practice": lambda button: practice.begin(page, self._study, _place(button)),
            "review-resume": self._attend,
        }
        page.sheets.changed.connect(self._attend)
        page.covered.connect(self._attend)
        listen(document, "visibilitychange", self._attend)
        listen(document, "keydown", self._key_pressed)

    def open(self, hand: Hand, levels: Levels) -> None:
        last = getattr(self, "_study", None)
        is_same = last and (last.hand, last.levels) == (hand, levels)
        if not self._is_showing:
            study = self._study if is_same else Study(hand, levels)
            self._study, self._step, self._has_stepped, self._leading = study, 0, False, []
            self._page.sheets.open(self._sheet)

    @property
    def _is_showing(self) -> bool:
        return self._page.sheets.top is self._sheet

    def _attend(self, *_: object) -> None:
        """Work only while the player can see the review."""
        by_id("sheet").classList.toggle("sheet--review", self._is_showing)
        if self._is_showing and not (self._page.is_covered or document.hidden):
            self._opening.spread(self._fill_in())
        else:
            self._analyst.rest()
            for timer in self._opening, self._dealing, self._learning:
                timer.cancel()

    def _fill_in(self) -> Iterator[None]:
        yield  # opening the sheet is enough for one frame
        self._draw_status()
        self._draw_step()
        yield
        self._draw_board()
        while self._dealing.is_running:
            yield
        self._analyst.work_on(self._study)
        self._learned()

    def _learned(self) -> None:
        self._learning.spread(self._draw_findings())

    def _draw_findings(self) -> Iterator[None]:
        for draw in self._draw_status, self._draw_mistakes, self._draw_prices, self._draw_step:
            # They arrive above the hands, and must not push those out from under the player's eye.
            caption = by_id("review-caption")
            top = caption.getBoundingClientRect().top if self._has_stepped else 0
            draw()
            if self._has_stepped:
                by_id("sheet-body").scrollTop += caption.getBoundingClientRect().top - top
            yield
        if self._has_stepped:
            self._draw_board()  # Expert's card may only now be known

    def _draw_status(self) -> None:
        study, has_failed = self._study, self._analyst.has_failed
        paint(by_id("review-par"), findings.against_par(study))
        paint(by_id("review-headline"), findings.headline(study, has_failed))
        paint(by_id("review-effort"), findings.effort(study, has_failed))
        paint(by_id("review-agreement"), findings.agreement(study))
        by_id("review-resume").hidden = not has_failed
        bar: dict[str, str | bool | None] = {
            "hidden": has_failed or (study.par is not None and not study.tallies),
            "value": str(round(100 * study.progress)) if study.deals else None,
        }
        set_attributes(by_id("review-progress"), bar)

    def _draw_mistakes(self) -> None:
        leading = self._study.leading_mistakes(findings.MISTAKES_LED_WITH, self._leading)
        self._leading = [price.choice.place for price in leading]
        worst = dict(zip(map(str, self._leading), leading, strict=True))
        cards = keep_children(by_id("review-mistakes"), worst, findings.mistake_frame)
        for card, price in zip(cards, worst.values(), strict=True):
            paint(card.firstElementChild, findings.mistake(price))

    def _draw_prices(self) -> None:
        prices = {str(price.choice.place): price for price in self._study.prices}
        rows = keep_children(by_id("review-prices"), prices, findings.price_frame)
        for row, price in zip(rows, prices.values(), strict=True):
            paint(row, findings.price_row(price))

    def _draw_board(self) -> None:
        self._dealing.spread(board.draw(self._study, self._step, self._page.session.settings))

    def _draw_step(self) -> None:
        study, step = self._study, self._step
        paint(by_id("review-move"), board.move_line(study, step))
        paint(by_id("review-comment"), board.comment(study, step))
        is_priced = board.price_at(study, step) is not None
        set_attributes(
            by_id("review-practice"), {"hidden": not is_priced, "data-value": str(step - 1)}
        )
        targets = self._targets()
        for button in by_id("sheet-buttons").querySelectorAll("button"):
            is_stuck = targets[button.dataset.value] == step
            set_attributes(button, {"aria-disabled": "true" if is_stuck else None})

    def _targets(self) -> dict[str, int]:
        """The step that each key leads to."""
        step, last = self._step, len(self._study.hand.moves)
        choices = [place + 1 for place in self._study.choices]
        return {
            "Home": 0,
            "Shift+ArrowLeft": max((at for at in choices if at < step), default=0),
            "ArrowLeft": max(step - 1, 0),
            "ArrowRight": min(step + 1, last),
            "Shift+ArrowRight": min((at for at in choices if at > step), default=last),
            "End": last,
        }

    def _key_pressed(self, event: Event) -> None:
        is_browsers = event.ctrlKey or event.altKey or event.metaKey
        if self._is_showing and not (self._page.is_covered or is_browsers):
            key = "Shift+" * event.shiftKey + event.key
            if key in self._targets():
                event.preventDefault()
                self._press(key)

    def _press(self, key: str) -> None:
        self._go_to(self._targets()[key])

    def _go_to(self, step: int) -> None:
        self._step, self._has_stepped = step, True
        self._draw_step()
        self._draw_board()
        for part in ("review-caption", "review-board"):
            by_id(part).scrollIntoView(js_object(block="nearest"))
