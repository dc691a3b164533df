"""Report: a monthly operations review, open in a word processor."""

from collections.abc import Iterator
from datetime import date

from htpy import Element, Node, b, div, h2, h3, li, mark, ol, p, small, span, ul

from spades.ui.core.dates import day_name
from spades.ui.features.intermission.screens import charts, dates, office
from spades.ui.features.intermission.screens.figures import accounting, change, vary
from spades.ui.features.intermission.screens.icons import icon
from spades.ui.features.intermission.screens.screen import Screen

REGIONS = {"Northeast": 842, "Southeast": 617, "Midwest": 703, "Southwest": 458, "West": 776}
SECTIONS = (
    "1. Summary",
    "2. Results by region",
    "3. Revenue trend",
    "4. Service levels",
    "5. Costs and staffing",
    "6. Risks",
    "7. Recommendations",
    "8. Actions",
    "9. Basis of preparation",
)
COMMENTS = (
    ("Finance", "These now tie to the ledger after the late freight accrual. Fine to circulate."),
    ("Regional Sales", "Can we say how much of the movement is price and how much is volume?"),
    ("Logistics", "The carrier review moved up a week. I have updated the date in section 8."),
    ("Procurement", "Two of the three quotes are in. The last is promised by the end of the week."),
)
ACTIONS = (
    ("Complete the carrier rate review", "Logistics"),
    ("Agree on safety stock for the top 40 items", "Planning"),
    ("Shortlist a second packaging supplier", "Procurement"),
    ("Publish the revised shift pattern", "People"),
    ("Reissue the forecast with new freight rates", "Finance"),
)


def draw(today: date) -> Screen:
    month = dates.month(today, -1)
    name = f"Operations review, {month:%B %Y}"
    pages = ([_results(today), _service(today)], _outlook(today))
    search = span(".office-button")["Search document", icon("search")]
    sections = (div(office.choice(n == 0), data_goes_to=n)[s] for n, s in enumerate(SECTIONS))
    content = [
        office.title_bar("document", name, "Saved"),
        office.menus("File Home Insert Layout References Review View Help"),
        office.toolbar(
            "undo,redo,paste,cut,copy",
            "=Sans Serif,=11",
            "bold,italic,underline,fill,color",
            "bullets,indent,left,center,right",
            "=Normal text",
            "grid:Table,image:Picture,link:Link",
            "search:Find,check:Spelling,print:Print",
        ),
        div(".office-panes")[
            office.side_list([b["Navigation"], search], sections),
            div(".office-desk", office.scrolls("Pages"))[
                office.decor(".office-ruler.office-wide")[(span[n] for n in range(1, 8))],
                div(".office-pages", office.document("\t"), aria_label=name)[
                    (
                        div(".office-page")[page, small[f"Internal · Page {n} of 2"]]
                        for n, page in enumerate(pages, start=1)
                    )
                ],
            ],
            office.decor(".office-side.office-comments.office-wider")[
                b["Comments"], _comments(today)
            ],
        ],
        office.status_bar(
            office.facts("Page 1 of 2", "English (United States)", "Track changes: Off"),
            office.zoom(),
        ),
    ]
    return Screen(name, "document", "#2557a7", "#1c3358", "report", content)


def _heading(section: int) -> Element:
    return h3(data_section=section)[SECTIONS[section]]


def _comments(today: date) -> Iterator[Element]:
    for age, (team, text) in enumerate(COMMENTS):
        when = day_name(dates.workday(today, -age))
        yield div[div[office.avatar(team), b[team], small[when]], p[text], small["Reply"]]


def _revenue(month: date) -> dict[str, tuple[int, int]]:
    """Each region's actual and planned revenue, in thousands of dollars."""
    return {
        region: (vary(plan * 1.025, 0.06, region, month), vary(plan, 0.02, month, region))
        for region, plan in REGIONS.items()
    }


def _totals(month: date) -> tuple[int, int]:
    regions = _revenue(month).values()
    return sum(actual for actual, _ in regions), sum(plan for _, plan in regions)


def _results(today: date) -> Iterator[Node]:
    month = dates.month(today, -1)
    regions = _revenue(month)
    actual, plan = _totals(month)
    weakest, *_, strongest = sorted(regions, key=lambda name: regions[name][0] / regions[name][1])
    yield h2["Monthly Operations Review"]
    yield p(".office-muted")[f"{month:%B %Y} results · Draft of {dates.long(today)}"]
    yield _heading(0)
    yield p(data_caret=True)[
        f"Revenue for {month:%B} was ",
        mark[f"${actual:,}K against a plan of ${plan:,}K"],
        f" ({change(actual, plan)}). The {strongest} region did best against plan, helped by "
        f"earlier renewals, while the {weakest} was held back by two large orders that slipped "
        "past month end. Service levels improved for a third month, and the backlog is now "
        "within its normal range.",
    ]
    yield p[
        "Freight remains the main pressure on margin. We recommend bringing the carrier review "
        "forward and holding discretionary spending flat until the new rates are known."
    ]
    yield _heading(1)
    yield office.text_table(
        "Region,Actual ($K),Plan ($K),Variance,Var %",
        [
            [name, f"{made:,}", f"{planned:,}", accounting(made - planned), change(made, planned)]
            for name, (made, planned) in (regions | {"Total": (actual, plan)}).items()
        ],
        has_total=True,
    )
    yield _heading(2)
    months = [dates.month(today, offset) for offset in range(-6, 0)]
    trend = [[1000 * amount for amount in _totals(past)] for past in months]
    high = charts.ceiling(max(map(max, trend)), 500_000)
    yield div(contenteditable="false")[
        charts.plot(charts.columns(trend, high), high, (f"{past:%b}" for past in months)),
        charts.legend("Actual", "Plan"),
    ]


def _service(today: date) -> Iterator[Node]:
    yield _heading(3)
    yield p[
        "On-time delivery rose by 1.4 points after the later pickup was introduced at the central "
        "warehouse. Most of the remaining misses were on orders released after the daily cutoff, "
        "and Customer Service now flags these when the order is entered."
    ]
    yield office.text_table(
        f"Measure,{dates.month(today, -2):%B},{dates.month(today, -1):%B},Target",
        [
            ["On-time delivery", "94.2%", "95.6%", "96.0%"],
            ["Order accuracy", "99.1%", "99.3%", "99.0%"],
            ["Days from order to shipment", "2.4", "2.1", "2.0"],
            ["First-contact resolution", "78.5%", "81.2%", "80.0%"],
            ["Return rate", "2.9%", "2.7%", "3.0%"],
        ],
    )


def _outlook(today: date) -> Iterator[Node]:
    yield _heading(4)
    yield p[
        "Cost per order fell from $11.84 to $11.52. Lower overtime saved $0.47 an order, of which "
        "$0.15 was lost to fuel surcharges. Packaging costs were unchanged, although the current "
        "price agreement ends next quarter and the supplier has signaled an increase."
    ]
    yield p[
        "Headcount closed at 214, with nine starters and five leavers. Six positions remain open, "
        "four of them on the evening shift. Agency cover will continue until those are filled, "
        "and is included in the forecast."
    ]
    yield _heading(5)
    yield ul[
        li[b["Freight rates. "], "Two contracts renew within 90 days, covering 61% of volume."],
        li[b["Single sourcing. "], "One supplier provides all of our corrugated packaging."],
        li[b["System cutover. "], "The warehouse upgrade needs a weekend with no shipping."],
        li[b["Receivables. "], "Balances over 60 days rose slightly, mostly in three accounts."],
    ]
    yield _heading(6)
    yield p[
        f"The outlook for {dates.quarter(dates.month(today, 1))} is unchanged. Demand is steady, "
        "and capacity is sufficient provided that the open positions are filled on schedule. The "
        "committee is asked to approve the following:"
    ]
    yield ol[
        li["Put the two regional freight contracts out to tender together, to pool their volume."],
        li["Raise safety stock on the fastest-moving items from 12 days to 16."],
        li["Extend the later pickup to the two remaining sites for a 90-day trial."],
        li["Defer the racking project until the warehouse upgrade is complete."],
    ]
    yield _heading(7)
    yield office.text_table(
        "Action,Owner,Due",
        [
            [action, owner, day_name(dates.workday(today, 3 + 4 * n))]
            for n, (action, owner) in enumerate(ACTIONS)
        ],
    )
    yield _heading(8)
    yield p[
        "Figures are taken from the general ledger at month-end close and are unaudited. Revenue "
        "is stated net of returns and rebates, and assigned to the region of the delivery address. "
        "Service measures count order lines rather than orders, and exclude those held at the "
        "customer’s request. The plan is the one approved at the start of the fiscal year."
    ]
