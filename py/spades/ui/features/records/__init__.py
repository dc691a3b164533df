"""The Menu's sheets about the player's record, and Today's deal."""

from datetime import date

from spades.app.records.keeper import Keeper
from spades.ui.browser.dom import window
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


def _today() -> date:
    # From the browser, since the start-up snapshot may have been taken in another time zone.
    now = window.Date.new()
    return date(now.getFullYear(), now.getMonth() + 1, now.getDate())


def install(page: Page) -> None:
    keeper = Keeper(page.session, _today)
    ParWorker(page, keeper, lambda: statistics.is_open(page) or daily.is_showing_result(page))
    recoverer = set_aside.install(page)
    deals.install(page)
    importing.install(page, keeper, recoverer.recover)
    for feature in (statistics, daily, fair, exporting):
        feature.install(page, keeper)
