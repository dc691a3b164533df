"""The Statistics sheet."""

from collections.abc import Mapping

from htpy import Node, b, div, form, h4, li, p, span, ul

from spades.app.features.statistics.recorder import Keeper
from spades.app.features.statistics.tally import WIDEST_MISS, Counts, Tally, Wins
from spades.app.play.tables.saved import SavedTables
from spades.app.words import counted, signed
from spades.bots import LEVELS
from spades.ui.browser.element import Element
from spades.ui.core.page import Page
from spades.ui.core.panels import lines, out_of, panel
from spades.ui.core.sheets import Sheet
from spades.ui.core.widgets import option_row, plain_button, radios, tiles
from spades.ui.features.daily import diary_panel
from spades.ui.features.records import charts
from spades.ui.features.statistics.recent import recent_hands, review

_TITLE = "Statistics"
_GROUPS = {"unaided": "Unaided", "helped": "Helped"}


def is_open(page: Page) -> bool:
    return page.sheets.top is not None and page.sheets.top.title == _TITLE


def _meters(rows: Mapping[str, Wins]) -> Node:
    return ul(".meters")[
        (
            li[
                span[label],
                span(".meter", style=f"--share:{won / (played or 1):.0%}"),
                b[out_of(won, played)],
            ]
            for label, (won, played) in rows.items()
        )
    ]


def _matches(tally: Tally, saved_tables: SavedTables) -> Node:
    by_level = {level.capitalize(): tally.by_level.get(level, Wins()) for level in LEVELS}
    by_table = dict(sorted(tally.by_table(saved_tables).items(), key=lambda row: -row[1].played))
    return panel(
        "Matches won",
        h4(".record__part")["By the opponents’ level"],
        _meters(by_level),
        h4(".record__part")["By table"],
        _meters(by_table or {"Standard": Wins()}),
    )


def _contracts(counts: Counts) -> Node:
    made = {
        "Contracts": Wins(counts.contracts_made, counts.contracts),
        "Your nils": Wins(counts.nils_made, counts.nils),
        "Blind nils": Wins(counts.blind_nils_made, counts.blind_nils),
    }
    return [
        panel("Contracts and nils made", _meters(made)),
        panel(
            "Bags and sets",
            lines(
                ("Bags taken", counts.bags),
                ("Bags a hand", f"{counts.bags / counts.hands:.1f}" if counts.hands else "–"),
                ("Bag penalties", counts.bag_penalties),
                ("Times you were set", counts.contracts - counts.contracts_made),
                ("Times they were set", counts.sets_dealt),
            ),
        ),
    ]


def _bidding(tally: Tally) -> Node:
    counts = tally.counts
    series, spoken = [], []
    for miss, hands in enumerate(tally.misses, -WIDEST_MISS):
        tone = "them" if miss < 0 else "gold" if miss else "us"
        series.append(charts.Column(signed(miss) if miss else "Bid", hands, tone))
        by = f"{abs(miss)}{' or more' if abs(miss) == WIDEST_MISS else ''}"
        outcome = f"{by} {'over' if miss > 0 else 'under'}" if miss else "exactly the bid"
        spoken += [f"{outcome}: {counted(hands, 'hand')}"] * bool(hands)
    note = "How many tricks you take under or over your own bid."
    if bids := counts.number_bids:
        note = (
            f"On average you bid {counts.tricks_bid / bids:.1f} "
            f"and take {counts.tricks_taken / bids:.1f}."
        )
    return panel(
        "Bid against tricks taken",
        charts.columns(
            f"Tricks taken against your bid. {'; '.join(spoken) or 'None yet'}.", series
        ),
        charts.key(them="Fell short", us="Exact", gold="Took more"),
        p(".record__note")[note],
    )


def _par(gaps: tuple[int, ...], pending: int) -> Node:
    """`pending` hands are counted, but their par is still being worked out."""

    def level(gap: float) -> str:
        side = "above" if gap > 0 else "below"
        return f"{counted(abs(round(gap)), 'point')} {side} par" if round(gap) else "level with par"

    verdict = "" if pending else "No hands yet."
    if gaps:
        verdict = f"Over {counted(len(gaps), 'hand')}, you average {level(sum(gaps) / len(gaps))}"
        latest = level(charts.running_average(gaps)[-1])
        verdict += f"; over the last 10, {latest}." if len(gaps) > 10 else "."
    if pending:
        verdict = f"{verdict} Par is being worked out for {counted(pending, 'hand')}.".strip()
    return panel(
        "Against par",
        charts.trend(f"Your side’s points against par, hand by hand. {verdict}", gaps, pending > 0),
        charts.key(us="Above", them="Below", line="Average of 10"),
        p(".record__note")[
            "Par is what your side scores with Expert in your seat. ",
            verdict if gaps or pending else None,
        ],
    )


def _body(keeper: Keeper, group: str) -> Node:
    tally: Tally = getattr(keeper.statistics(), group)
    note = "Help is Undo, Hint, Replay, or Copy deal details mid-hand"
    match = keeper.session.match
    is_pending = match is not None and match.phase == "summary"
    history = keeper.history()
    without_par = sum(past.par is None and past.helped == (group == "helped") for past in history)
    return [
        is_pending and p(".record__note")["The hand just played counts once you move on from it."],
        form(".record__choice", data_change="statistics-group", autocomplete="off")[
            option_row("group", "Counting", radios("group", _GROUPS, group), note)
        ],
        tiles(
            ("Matches won", out_of(*tally.matches)),
            ("Streak", tally.streak),
            ("Best streak", tally.best_streak),
            ("Hands", tally.counts.hands),
        ),
        div(".records")[
            _par(tally.par_gaps, without_par),
            _bidding(tally),
            _matches(tally, keeper.session.saved_tables),
            diary_panel(keeper),
            _contracts(tally.counts),
        ],
        recent_hands(history),
        div(".record__foot")[plain_button("Reset", "statistics-reset")],
    ]


def install(page: Page, keeper: Keeper) -> None:
    sheets, group = page.sheets, "unaided"

    def open_sheet(_: Element) -> None:
        nonlocal group
        totals = keeper.statistics()
        is_all_helped = totals.helped.counts.hands and not totals.unaided.counts.hands
        group = "helped" if is_all_helped else "unaided"
        sheets.open(Sheet(_TITLE, lambda: _body(keeper, group), is_wide=True))
        keeper.par_wanted.emit()  # another tab, or a backup, may have left some to do

    def choose_group(control: Element) -> None:
        nonlocal group
        group = control.value
        sheets.refresh()

    def refresh() -> None:
        if is_open(page):
            sheets.refresh()

    def reset() -> None:
        keeper.reset()
        refresh()

    def ask_to_reset(_: Element) -> None:
        text = (
            "Your totals, charts, recent hands and rating will be erased, and can’t be brought "
            "back. Your match, honors, lessons, puzzles and results at Today’s deal stay."
        )
        sheets.confirm("Reset the statistics?", text, "Reset statistics", reset)

    keeper.par_found.connect(refresh)
    page.actions |= {
        "statistics": open_sheet,
        "statistics-group": choose_group,
        "statistics-reset": ask_to_reset,
        "review-past": lambda button: review(page, keeper.history(), button.dataset.value),
    }
