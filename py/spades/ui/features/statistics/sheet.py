"""What the Statistics sheet shows."""

from collections.abc import Mapping

from htpy import Node, div, form, h4, p

from spades.app.features.statistics.history import HISTORY
from spades.app.features.statistics.tally import WIDEST_MISS, Counts, Tally, Wins
from spades.app.features.statistics.totals import STATISTICS
from spades.app.play.session import Session
from spades.app.play.tables.saved import SavedTables
from spades.app.words import counted, signed
from spades.bots import LEVELS
from spades.ui.core import charts
from spades.ui.core.actions import Action
from spades.ui.core.panels import lines, meters, out_of, panel
from spades.ui.core.widgets import option_row, plain_button, radios, tiles
from spades.ui.features.statistics.recent import recent_hands

CHOOSE_GROUP = Action("statistics-group")
RESET = Action("statistics-reset")
_GROUPS = {"unaided": "Unaided", "helped": "Helped"}


def _meters(rows: Mapping[str, Wins]) -> Node:
    return meters((name, w.won / (w.played or 1), out_of(*w)) for name, w in rows.items())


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


def _par(points: tuple[int, ...], pending: int) -> Node:
    """The panel of points against par. `pending` is the number of hands with no par yet."""

    def in_words(lead: float) -> str:
        side = "above" if lead > 0 else "below"
        return (
            f"{counted(abs(round(lead)), 'point')} {side} par" if round(lead) else "level with par"
        )

    verdict = "" if pending else "No hands yet."
    if points:
        average = in_words(sum(points) / len(points))
        verdict = f"Over {counted(len(points), 'hand')}, you average {average}"
        latest = in_words(charts.running_average(points)[-1])
        verdict += f"; over the last 10, {latest}." if len(points) > 10 else "."
    if pending:
        verdict = f"{verdict} Par is being worked out for {counted(pending, 'hand')}.".strip()
    return panel(
        "Against par",
        charts.trend(
            f"Your side’s points against par, hand by hand. {verdict}", points, pending > 0
        ),
        charts.key(us="Above", them="Below", line="Average of 10"),
        p(".record__note")[
            "Par is what your side scores with Expert in your seat. ",
            verdict if points or pending else None,
        ],
    )


def statistics_body(session: Session, group: str, added_panels: Node = None) -> Node:
    tally: Tally = getattr(session.store.get(STATISTICS), group)
    note = "Help is Undo, Hint, Played, Replay, or Copy deal details mid-hand"
    match = session.match
    is_pending = match is not None and match.phase == "summary"
    history = session.store.get(HISTORY)
    without_par = sum(past.par is None and past.helped == (group == "helped") for past in history)
    charts = [_par(tally.above_par, without_par), _bidding(tally)]
    charts.append(_matches(tally, session.saved_tables))
    # Someone who plays only with people, or only Today’s deal, needn't scroll past empty charts.
    panels = [charts, added_panels] if tally.counts.hands else [added_panels, charts]
    return [
        is_pending and p(".record__note")["The hand just played counts once you move on from it."],
        form(".record__choice", data_change=CHOOSE_GROUP, autocomplete="off")[
            option_row("group", "Counting", radios("group", _GROUPS, group), note)
        ],
        tiles(
            ("Matches won", out_of(*tally.matches)),
            ("Streak", tally.streak),
            ("Best streak", tally.best_streak),
            ("Hands", tally.counts.hands),
        ),
        div(".records")[panels, _contracts(tally.counts)],
        recent_hands(history),
        div(".record__foot")[plain_button("Reset", RESET)],
    ]
