"""The player's own date, and how the page writes one."""

from datetime import date

from spades.ui.browser.dom import window

_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")


def local_date() -> date:
    # From the browser, since the start-up snapshot may have been taken in another time zone.
    now = window.Date.new()
    return date(now.getFullYear(), now.getMonth() + 1, now.getDate())


def day_name(day: date, with_year: bool = False) -> str:
    return f"{_MONTHS[day.month - 1]} {day.day}" + f", {day.year}" * with_year
