"""Spreadsheet: twelve months of operating expenses against budget."""

from collections.abc import Iterator
from datetime import date
from string import ascii_uppercase

from htpy import Element, Node, div, i, span, table, tbody, td, th, thead, tr
from markupsafe import Markup

from spades.ui.features.intermission.screens import dates, office
from spades.ui.features.intermission.screens.figures import accounting, tone, vary
from spades.ui.features.intermission.screens.icons import icon
from spades.ui.features.intermission.screens.screen import Screen

# Each department's accounts, with a typical month in hundreds of dollars.
DEPARTMENTS = {
    "Operations": "Salaries and wages 1842,Overtime 126,Contract labor 214,Inbound freight 388,"
    "Outbound freight 571,Packaging supplies 97,Equipment leases 143,Fleet fuel 82",
    "Sales": "Base salaries 1265,Commissions 482,Travel and lodging 134,Client meals 31,"
    "Samples 46,Sales training 28",
    "Marketing": "Salaries 644,Digital advertising 296,Events and exhibits 153,Agency fees 118,"
    "Print and mailing 42,Market research 37",
    "Technology": "Salaries 1121,Cloud hosting 347,Software licenses 263,Telecom 74,"
    "Hardware refresh 109,Security services 66,Support contracts 58",
    "Facilities": "Rent 725,Utilities 138,Janitorial 54,Repairs 71,Property insurance 63,"
    "Office supplies 24,Site security 49",
    "People": "Salaries 386,Health benefits 912,Payroll taxes 517,Recruiting 88,"
    "Learning programs 45,Relocation 19",
    "Finance": "Salaries 493,Audit and tax 112,Legal fees 94,Bank charges 22,"
    "Liability insurance 77,Bad debt 35",
}
NOTES = (
    "Timing; reverses next month",
    "Rate increase at renewal",
    "Accrual trued up at close",
    "Volume above forecast",
    "Awaiting final invoice",
)
COLUMNS = ascii_uppercase[:22]
LAST_ROW = 66
FIRST_DEPARTMENT_ROW = 3
FIRST_PICKED_ROW = 4
# What the formula bar shows in a line of figures, with # for the row's number.
FORMULAS = {"B": "=SUM(F#:Q#)", "D": "=C#-B#", "E": "=D#/C#", "R": "=AVERAGE(F#:Q#)"}
TABS = ("Summary", "By month", "Headcount", "Accruals", "Assumptions")


def draw(today: date) -> Screen:
    name = f"Operating budget FY{today:%y}"
    letters = (th(scope="col", data_picked=letter == "B")[letter] for letter in COLUMNS)
    grid = table[thead[tr[td, letters]], tbody(data_cells=True)[_rows(today)]]
    content = [
        office.title_bar("grid", name, "Saved"),
        office.menus("File Home Insert Layout Formulas Data Review View Help"),
        office.toolbar(
            "undo,redo,paste,cut,copy",
            "=Sans Serif,=10",
            "bold,italic,underline,grid,fill,color",
            "left,center,right",
            "=Accounting,percent",
            "sum:Sum,sort:Sort,filter:Filter,chart:Chart",
            "tag:Cell styles,plus:Insert,trash:Delete,search:Find",
        ),
        office.decor(".office-formula")[
            span(data_cell_name=True)[f"B{FIRST_PICKED_ROW}"],
            icon("close"),
            icon("check"),
            i["fx"],
            span(data_cell_formula=True)[FORMULAS["B"].replace("#", str(FIRST_PICKED_ROW))],
        ],
        div(".office-grid", office.scrolls(name))[grid],
        office.decor(".office-sheets")[
            icon("left"),
            div(office.CHOICES)[(span(office.choice(tab == TABS[0]))[tab] for tab in TABS)],
            icon("plus"),
        ],
        office.status_bar(office.facts("Ready", "Calculation: Automatic"), office.zoom()),
    ]
    return Screen(name, "grid", "#1b6e44", "#17402b", "spreadsheet", content)


def _rows(today: date) -> Iterator[Element]:
    months = [dates.month(today, offset) for offset in range(-12, 0)]
    yield _row(1, "title", td[f"Expenses to {months[-1]:%b %Y}"], _blank(len(COLUMNS) - 1))
    headings = ["Account", "Actual", "Budget", "Variance", "Var %"]
    headings += [f"{month:%b-%y}" for month in months]
    headings += ["Average", "GL code", "Notes"]
    yield _row(2, "head", [td[heading] for heading in headings], _blank(2))

    row = FIRST_DEPARTMENT_ROW
    subtotals: dict[int, list[int]] = {}
    for code, (department, accounts) in enumerate(DEPARTMENTS.items(), start=61):
        yield _row(row, "group", td[department], _blank(len(COLUMNS) - 1))
        first = row = row + 1
        lines = []
        for account in accounts.split(","):
            label, hundreds = account.rsplit(" ", 1)
            typical = int(hundreds) * 100
            spread = 0.04 if typical > 60_000 else 0.16
            budget = round(vary(typical * 12.1, 0.06, department, label), -2)
            lines.append([budget, *(vary(typical, spread, account, m) for m in months)])
            yield _figures(row, None, label, lines[-1], code=f"{code}{len(lines)}0")
            row += 1
        subtotals[row] = _column_sums(lines)
        yield _figures(
            row, "sum", f"Total {department}", subtotals[row], f"=SUM(#{first}:#{row - 1})"
        )
        row += 1

    total = _column_sums(list(subtotals.values()))
    yield _figures(row, "head", "Total expenses", total, "=" + "+".join(f"#{n}" for n in subtotals))
    for empty in range(row + 1, LAST_ROW + 1):
        yield _row(empty, None, _blank(len(COLUMNS)))


def _column_sums(lines: list[list[int]]) -> list[int]:
    return [sum(column) for column in zip(*lines, strict=True)]


def _figures(
    row: int, kind: str | None, label: str, line: list[int], adds: str = "", code: str = ""
) -> Element:
    """A line is a budget and then twelve months. `adds` totals a column, with # for its letter."""
    budget, *months = line
    actual = sum(months)
    variance = budget - actual
    flagged = kind is None and abs(variance) > budget * 0.025
    note = NOTES[row % len(NOTES)] if flagged and variance < 0 else ""
    cells: list[Node] = [
        td[label],
        td(data_picked=row == FIRST_PICKED_ROW)[accounting(actual)],
        _plain([accounting(budget), accounting(variance)]),
        td(class_=flagged and tone(variance > 0))[f"{variance / budget:.1%}"],
        _plain([*map(accounting, [*months, round(actual / 12)]), code, note, "", ""]),
    ]
    return _row(row, kind, cells, adds=adds)


def _row(row: int, kind: str | None, *cells: Node, adds: str | None = None) -> Element:
    number = th(scope="row", data_picked=row == FIRST_PICKED_ROW)[row]
    return tr(class_=kind and f"office-grid__{kind}", data_adds=adds)[number, cells]


def _plain(texts: list[str]) -> Markup:
    # Joined by hand: a thousand htpy elements would take a noticeable time in the browser.
    return Markup("<td>%s</td>") % Markup("</td><td>").join(texts)


def _blank(count: int) -> Markup:
    return Markup("<td></td>" * count)
