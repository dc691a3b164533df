"""What the screens say, checked on the markup that the page would show."""

import re
from datetime import date, timedelta
from functools import cache
from xml.etree import ElementTree

import pytest

from spades.app.play.settings import CHOICES
from spades.ui.features.intermission import screens

# A leap day, both ends of a year, a Monday and a Sunday.
DAYS = [date(2028, 2, 29), date(2027, 1, 1), date(2029, 12, 31), date(2027, 8, 15)]
OFFICE_SCREENS = [key for key in screens.NAMES if key != "curtain"]
GIVEAWAYS = re.compile(
    r"\b(spades?|hearts|clubs|diamonds|cards?|tricks?|bids?|nil|game|dottie|earl|frank|lorem"
    r"|microsoft|excel|google|none)\b|[♠♥♦♣]|\{(soon|later|quarter)",
    re.IGNORECASE,
)


@cache
def drawn(key, day):
    html = "".join(screens.draw(key, day).markup().iter_chunks()).replace("<br>", "<br/>")
    valued = re.sub(r" (hidden|data-[a-z-]+)(?=[ >])", r' \1=""', html)
    return ElementTree.fromstring(valued)


def text(element):
    return "".join(element.itertext())


def number(cell):
    digits = re.sub(r"[$,K%+]", "", cell).replace("−", "-")
    return -float(digits.strip("()")) if "(" in digits else float(digits)


def rows(table):
    return [[text(cell) for cell in row.iter("td")] for row in table.find("tbody")]


def test_every_setting_has_a_screen():
    assert tuple(screens.NAMES) == CHOICES["cover_screen"]
    assert text(drawn("curtain", DAYS[0])) == ""


@pytest.mark.parametrize("key", OFFICE_SCREENS)
def test_a_screen_is_dense_current_and_gives_nothing_away(key):
    for day in DAYS:
        words = " ".join([screens.draw(key, day).title, *drawn(key, day).itertext()])
        assert len(words) > 1000
        assert not GIVEAWAYS.search(words)
        dated = (f"{day:%b} {day.day}", str(day), f"{day.replace(day=1) - timedelta(1):%b %Y}")
        assert any(form in words for form in dated)
    assert len({text(drawn(key, day)) for day in DAYS}) == len(DAYS)


def test_every_folder_has_mail_and_every_line_of_the_outline_a_section():
    inbox, report = drawn("inbox", DAYS[0]), drawn("report", DAYS[0])
    rows = inbox.findall(".//*[@data-shows]")
    lists = [
        tuple(row for row in rows if folder.get("data-opens") in row.get("data-folders").split(","))
        for folder in inbox.findall(".//*[@data-opens]")
    ]
    assert all(lists)
    assert len(set(lists)) == 11
    outline = {
        line.get("data-goes-to"): line.text for line in report.findall(".//*[@data-goes-to]")
    }
    assert outline == {h3.get("data-section"): h3.text for h3 in report.iter("h3")}


@pytest.mark.parametrize("day", DAYS)
def test_the_spreadsheet_adds_up_across_and_down(day):
    lines, subtotals = [], []
    for label, *cells in rows(drawn("spreadsheet", day).find(".//table"))[2:]:
        if not cells[0]:
            continue
        actual, budget, variance, percent, *months = map(number, cells[:16])
        assert actual == sum(months)
        assert variance == budget - actual
        assert percent == pytest.approx(100 * variance / budget, abs=0.051)
        line = [budget, *months]
        if label.startswith("Total"):
            assert line == [sum(column) for column in zip(*(lines or subtotals), strict=True)]
            subtotals.append(line)
            lines = []
        else:
            lines.append(line)
    assert len(subtotals) == 8


@pytest.mark.parametrize("day", DAYS)
@pytest.mark.parametrize(("key", "columns"), [("report", 3), ("inbox", 3), ("dashboard", 2)])
def test_tables_add_up_to_their_totals(key, columns, day):
    *lines, total = rows(drawn(key, day).find(".//table[@class='office-totaled']"))
    for column in range(1, columns + 1):
        assert number(total[column]) == sum(number(line[column]) for line in lines)


@pytest.mark.parametrize("day", DAYS)
def test_every_breakdown_on_the_dashboard_is_of_the_same_revenue(day):
    board = drawn("dashboard", day)
    revenue = number(board.find(".//*[@class='office-box office-headline']/b").text)
    tiles = board.findall(".//*[@class='office-box office-tile--share']")
    assert len(tiles) == 2
    for tile in tiles:
        shares = tile.findall("*[@class='office-share']")
        assert sum(number(text(share).rpartition("$")[2]) for share in shares) == revenue
    assert number(rows(board.find(".//table"))[-1][1]) == revenue


@pytest.mark.parametrize("key", [key for key in OFFICE_SCREENS if key != "editor"])
def test_no_name_from_the_code_has_strayed_into_a_screen(key):
    words = " ".join([screens.draw(key, DAYS[0]).title, *drawn(key, DAYS[0]).itertext()])
    assert not re.findall(r"\b[A-Z][a-z]+[A-Z][a-z]+\w*", words)
