"""The player's own date, and how the page writes one."""

from datetime import date

from spades.ui.browser.dom import window


def local_date() -> date:
    # From the browser, since the start-up snapshot may have been taken in another time zone.
    now = window.Date.new()
    return date(now.getFullYear(), now.getMonth() + 1, now.getDate())


def day_name(day: date, with_year: bool = False) -> str:
    return f"{day:%b} {day.day}" + f", {day.year}" * with_year
