"""The Menu's sheets about the player's record, and Today's deal."""

from spades.app.records.keeper import Keeper
from spades.ui.core.dates import local_date
from spades.ui.core.page import Page
from spades.ui.features.records import (
    daily,
    deals,
    exporting,
    fair,
    importing,
    rating,
    set_aside,
    statistics,
)
from spades.ui.features.records.gaps import GapWorker


def install(page: Page) -> None:
    keeper = Keeper(page.session, local_date)

    def is_par_awaited() -> bool:
        return statistics.is_open(page) or daily.is_showing_result(page)

    keeper.par_wanted.connect(GapWorker(page, keeper.work_out_pars, is_par_awaited).wake)
    recoverer = set_aside.install(page)
    deals.install(page)
    importing.install(page, keeper, recoverer.recover)
    for feature in (statistics, rating, daily, fair, exporting):
        feature.install(page, keeper)
