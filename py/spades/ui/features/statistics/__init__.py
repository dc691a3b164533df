"""Statistics: recording the solo match, and the sheet that shows the totals."""

from spades.app.features.live.results import LIVE_RECORD, LiveRecord
from spades.app.features.rating.rating import RATING
from spades.app.features.statistics.history import HISTORY
from spades.app.features.statistics.recorder import HandRecorder
from spades.app.features.statistics.totals import STATISTICS
from spades.ui.browser.element import Element
from spades.ui.core.actions import Action
from spades.ui.core.background import BackgroundWork
from spades.ui.core.controls import Control, offer
from spades.ui.core.dates import local_date
from spades.ui.core.page import Page
from spades.ui.core.sheets import Sheet
from spades.ui.features.statistics.recent import REVIEW_PAST, review
from spades.ui.features.statistics.sheet import CHOOSE_GROUP, RESET, statistics_body

_OPEN = Action("statistics")
_RESET_WARNING = (
    "Your totals, charts, recent hands, live matches and rating will be erased, and can’t be "
    "brought back. Your match, honors, lessons, puzzles and results at Today’s deal stay."
)

offer(Control("Your record", 20, _OPEN, "Statistics", "chart"))


def install(page: Page) -> None:
    session, store, sheets, group = page.session, page.session.store, page.sheets, "unaided"
    recorder = HandRecorder(session, local_date)
    sheet = Sheet(
        "Statistics",
        lambda: statistics_body(session, group, page.sections("statistics")),
        is_wide=True,
    )

    def open_sheet(_: object) -> None:
        nonlocal group
        totals = store.get(STATISTICS)
        is_all_helped = totals.helped.counts.hands and not totals.unaided.counts.hands
        group = "helped" if is_all_helped else "unaided"
        sheets.open(sheet)

    def choose_group(control: Element) -> None:
        nonlocal group
        group = control.value
        sheets.refresh()

    def refresh() -> None:
        if sheets.top is sheet:
            sheets.refresh()

    def reset() -> None:
        """Daily results stay, or a day's first finish could be wiped and played again."""
        store.set(STATISTICS, STATISTICS.default)
        store.set(HISTORY, HISTORY.default)
        store.set(RATING, RATING.default)
        store.change(LIVE_RECORD, LiveRecord.erased)
        refresh()

    def ask_to_reset(_: object) -> None:
        sheets.confirm("Reset the statistics?", _RESET_WARNING, "Reset statistics", reset)

    work = BackgroundWork(page, recorder.work_out_pars, lambda: sheets.top is sheet)
    recorder.par_wanted.connect(work.wake)
    recorder.par_found.connect(refresh)
    page.handle(
        {
            _OPEN: open_sheet,
            CHOOSE_GROUP: choose_group,
            RESET: ask_to_reset,
            REVIEW_PAST: lambda button: review(page, button.dataset.value),
        }
    )
