"""Dates as an American office writes them."""

from datetime import date, timedelta


def long(day: date) -> str:
    return f"{day:%B} {day.day}, {day.year}"


def weekday(day: date) -> str:
    return f"{day:%a} {day.month}/{day.day}"


def workday(today: date, offset: int) -> date:
    """The day that is `offset` working days from today."""
    step = timedelta(1 if offset > 0 else -1)
    day = today
    for _ in range(abs(offset)):
        day += step
        while day.weekday() > 4:
            day += step
    return day


def month(today: date, offset: int) -> date:
    """The first day of the month that is `offset` months from this one."""
    year, index = divmod(today.year * 12 + today.month - 1 + offset, 12)
    return date(year, index + 1, 1)


def quarter(day: date) -> str:
    return f"Q{(day.month + 2) // 3}"
