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
    set_aside,
    statistics,
)
from spades.ui.features.records.pars import ParWorker


def install(page: Page) -> None:
    keeper = Keeper(page.session, local_date)
    ParWorker(page, keeper, lambda: statistics.is_open(page) or daily.is_showing_result(page))
    recoverer = set_aside.install(page)
    deals.install(page)
    importing.install(page, keeper, recoverer.recover)
    for feature in (statistics, daily, fair, exporting):
        feature.install(page, keeper)
