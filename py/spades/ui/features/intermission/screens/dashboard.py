"""Dashboard: thirty days of sales. Every breakdown adds up to the same revenue."""

from collections.abc import Iterator
from datetime import date, timedelta

from htpy import Element, Node, b, div, h2, h3, small, span, table, tbody, td, th, thead, tr

from spades.ui.core.dates import day_name
from spades.ui.features.intermission.screens import charts, office
from spades.ui.features.intermission.screens.figures import change, tone, vary
from spades.ui.features.intermission.screens.icons import icon
from spades.ui.features.intermission.screens.screen import Screen

DAYS = 30
CHANNELS = {"Direct": 41, "Online": 29, "Partners": 19, "Retail": 11}
REGIONS = {
    "Northeast": 25,
    "West": 23,
    "Midwest": 20,
    "Southeast": 16,
    "Southwest": 10,
    "Export": 6,
}
PRODUCTS = {
    "Shelving and storage": 22,
    "Workstations": 19,
    "Seating": 16,
    "Lighting": 12,
    "Service plans": 10,
    "Installation": 9,
    "Spare parts": 7,
    "Accessories": 5,
}
PAGES = (
    ("home", "Overview"),
    ("chart", "Sales"),
    ("inbox", "Orders"),
    ("people", "Customers"),
    ("archive", "Inventory"),
    ("send", "Fulfillment"),
    ("percent", "Margins"),
    ("calendar", "Forecasts"),
    ("document", "Saved reports"),
    ("bell", "Alerts"),
)


def draw(today: date) -> Screen:
    days = [today - timedelta(age) for age in range(DAYS, 0, -1)]
    period = f"{day_name(days[0])} – {day_name(days[-1])}"
    pages = (div(office.choice(name == "Sales"))[icon(glyph), name] for glyph, name in PAGES)
    content = [
        office.title_bar("chart", "Analytics", "Commercial / Sales", "Search reports"),
        div(".office-panes")[
            office.side_list(small["WORKSPACE"], pages),
            div(".office-board", office.scrolls("Sales performance"))[
                div(".office-filters")[
                    h2["Sales performance"],
                    (office.drop_down(value) for value in (period, "All regions")),
                    span(".office-button.office-primary.office-wide")[icon("download"), "Export"],
                ],
                _tiles(days),
            ],
        ],
        office.status_bar(
            office.facts(f"Refreshed {day_name(today)}, 6:00 AM", "Source: order ledger"),
            office.facts("USD", "Compared with the prior 30 days"),
        ),
    ]
    return Screen("Sales performance – Analytics", "chart", "#2b3350", "#1d2236", "board", content)


def _daily(days: list[date], typical: int, growth: float) -> list[int]:
    return [
        vary(typical * growth * (0.62 if day.weekday() > 4 else 1), 0.13, typical, day)
        for day in days
    ]


def _split(total: int, weights: dict[str, int], seed: date) -> dict[str, int]:
    """Shares of `total`, largest first, with the rounding given to the first named."""
    varied = {name: vary(100 * weight, 0.05, name, seed) for name, weight in weights.items()}
    shares = {name: total * weight // sum(varied.values()) for name, weight in varied.items()}
    shares[next(iter(shares))] += total - sum(shares.values())
    return dict(sorted(shares.items(), key=lambda share: -share[1]))


def _tiles(days: list[date]) -> Iterator[Element]:
    earlier = [day - timedelta(DAYS) for day in days]
    revenue, old_revenue = _daily(days, 64_000, 1.07), _daily(earlier, 64_000, 1)
    orders, old_orders = _daily(days, 210, 1.04), _daily(earlier, 210, 1)
    joined, old_joined = _daily(days, 24, 0.97), _daily(earlier, 24, 1)
    total = sum(revenue)
    average, old_average = total / sum(orders), sum(old_revenue) / sum(old_orders)
    averages = [amount // count for amount, count in zip(revenue, orders, strict=True)]
    yield _headline("Revenue", f"${total:,}", total / sum(old_revenue), revenue)
    yield _headline("Orders", f"{sum(orders):,}", sum(orders) / sum(old_orders), orders)
    yield _headline("Average order", f"${average:.2f}", average / old_average, averages)
    yield _headline("New customers", f"{sum(joined):,}", sum(joined) / sum(old_joined), joined)

    high = charts.ceiling(max(revenue + old_revenue), 5000)
    daily = charts.plot(charts.lines([revenue, old_revenue], high), high, map(day_name, days[2::5]))
    yield _tile("trend", "Daily revenue", daily, charts.legend("This period", "Prior period"))
    channels = _split(total, CHANNELS, days[0])
    donut = charts.donut(list(channels.values()), [b[f"${total / 1e6:.2f}M"], small["Total"]])
    shares = (
        div(".office-share")[charts.key(n, name), small[f"{amount / total:.1%}"], f"${amount:,}"]
        for n, (name, amount) in enumerate(channels.items())
    )
    yield _tile("share", "Revenue by channel", donut, shares)
    yield _tile("trend", "Product lines", _products(total, sum(old_revenue), days[0], earlier[0]))
    regions = _split(total, REGIONS, days[0])
    most = max(regions.values())
    bars = (
        div(".office-share")[span[name], f"${amount:,}", charts.meter(amount / most)]
        for name, amount in regions.items()
    )
    yield _tile("share", "Revenue by region", bars)


def _headline(name: str, value: str, ratio: float, trend: list[int]) -> Element:
    return div(".office-box.office-headline")[
        small[name],
        b[value],
        span(class_=tone(ratio >= 1))[change(ratio, 1)],
        office.decor(".office-spark")[charts.lines([trend], max(trend) + 1)],
    ]


def _tile(kind: str, name: str, *content: Node) -> Element:
    return div(f".office-box.office-tile--{kind}")[h3[name], content]


def _products(total: int, old_total: int, start: date, old_start: date) -> Element:
    now = _split(total, PRODUCTS, start) | {"Total": total}
    before = _split(old_total, PRODUCTS, old_start) | {"Total": old_total}
    wide = td(".office-wide")

    def row(name: str, amount: int) -> Element:
        trend = span(class_=tone(amount >= before[name]))[change(amount, before[name])]
        extras = wide[f"${before[name]:,}"], wide[f"{amount / total:.1%}"]
        return tr(office.choice())[td[name], td[f"${amount:,}"], extras, td[trend]]

    extra_headings = (th(".office-wide")[name] for name in ("Prior period", "Share"))
    return table(".office-totaled")[
        thead[tr[th["Line"], th["Revenue"], extra_headings, th["Change"]]],
        tbody(office.CHOICES)[map(row, now, now.values())],
    ]
