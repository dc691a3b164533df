"""What a finished hand is worth to one side, in parts that a reason can name."""

from collections import Counter
from collections.abc import Generator, Sequence
from math import exp, sqrt
from typing import NamedTuple

from spades.app.play.roster import YOU
from spades.bots.names import Name
from spades.engine.moves import BLIND, is_nil
from spades.engine.rules import Side
from spades.engine.seats import SEATS
from spades.engine.table import Table
from spades.engine.view import View
from spades.kernel.trials import SEAT_BITS

Figures = dict[str, float]

_POINTS_A_HAND = 60
_BAGS_A_HAND = 1.1
# The part of an outcome that each line of the score belongs to. Any other is about bags.
_PARTS = {
    **dict.fromkeys(("made", "set", "blind six", "ten for 200"), "contract"),
    **dict.fromkeys(("tricks", "boston"), "tricks"),
    **dict.fromkeys(("nil made", "nil broken"), "nil"),
}


class Outcome(NamedTuple):
    """Keys are `contract SIDE`, `tricks SIDE`, `bags SIDE` and `nil SEAT`."""

    points: Figures  # positive for the side's own points, and negative for the other sides'
    events: Figures  # 1 for a bid made or a `penalty SIDE`, or a number of tricks or bags


class Stake(NamedTuple):
    """A part of the score."""

    kind: str
    whose: int  # a seat for a nil, and otherwise a side

    @property
    def is_ours(self) -> bool:
        return self.whose % 2 == YOU

    @property
    def part(self) -> str:
        """Its key in an `Outcome`."""
        return f"{self.kind} {self.whose}"

    def gain(self, ahead: Outcome, behind: Outcome) -> float:
        return ahead.points.get(self.part, 0) - behind.points.get(self.part, 0)

    def owner(self, view: View, names: Sequence[Name]) -> str:
        """`Earl’s`, `your side’s`."""
        seats = (self.whose,) if self.kind == "nil" else view.rules.sides[self.whose]
        if len(seats) == 1:
            return names[seats[0]].possessive
        return "your side’s" if self.whose == view.side else "the other side’s"


def stake_between(ahead: Outcome, behind: Outcome) -> Stake:
    """The part of the score that gains the most."""
    parts = map(str.split, {**behind.points, **ahead.points})
    return max(
        (Stake(kind, int(whose)) for kind, whose in parts), key=lambda s: s.gain(ahead, behind)
    )


def outcome(table: Table, ours: Side) -> Outcome:
    rules, result = table.rules, table.score(table.won)
    points: Figures = {}
    events: Figures = {}
    for side, score in enumerate(result.sides):
        weight = 1 if side == ours else -1 / (len(rules.sides) - 1)
        bags = f"bags {side}"
        events[f"contract {side}"], events[bags] = not score.has("set"), score.bags_taken
        events[f"tricks {side}"] = sum(table.won[seat] for seat in rules.sides[side])
        events[f"penalty {side}"] = score.has("bags")
        debt = bag_debt(table, score.bags) if result.winner is None else 0
        points[bags] = weight * (debt - bag_debt(table, table.bags[side]))
        for line in score.lines:
            kind = _PARTS.get(line.kind, "bags")
            part = f"{kind} {line.seat if kind == 'nil' else side}"
            points[part] = points.get(part, 0) + weight * line.points
    for seat, bid in enumerate(table.bids):
        if is_nil(bid):
            events[f"nil {seat}"] = not table.won[seat]
            events[f"nil bid {seat}"] = 1
    return Outcome(points, events)


def ended(table: Table, ending: int) -> Table:
    """The table with the final bids and tricks that `spades.kernel.trials.ending` packed."""
    codes = [ending >> SEAT_BITS * seat for seat in SEATS]
    bids = tuple(BLIND if code >> 8 & 1 else code & 15 for code in codes)
    return table._replace(
        bids=table.bids if table.bids_itself else bids,
        won=tuple(code >> 4 & 15 for code in codes),
        six=next((seat for seat in SEATS if codes[seat] >> 9 & 1), None),
    )


def mean_outcome(view: View, endings: Sequence[int]) -> Generator[None, None, Outcome]:
    mean = Outcome({}, {})
    for ending, count in Counter(endings).items():
        found = outcome(ended(view.table, ending), view.side)
        for totals, figures in zip(mean, found, strict=True):
            for name, value in figures.items():
                totals[name] = totals.get(name, 0) + value * count / len(endings)
        yield
    return mean


def bag_debt(table: Table, bags: int) -> float:
    """The penalties to expect in later hands, in points, for a side that carries these bags.

    A bag costs its share of the penalty early in a match, and next to nothing when the match
    will end before the count reaches the limit.
    """
    rules = table.rules
    if not rules.bag_penalty:
        return 0
    hands = (rules.target - max(table.scores)) / _POINTS_A_HAND - 1
    if rules.hands:
        hands = min(hands, rules.hands - table.number)
    to_come = _BAGS_A_HAND * max(hands, 1)
    spread = 0.8 * sqrt(to_come)
    marks = (
        count * rules.bag_limit - 0.5 for count in range(1, 4 + int(to_come) // rules.bag_limit)
    )
    return rules.bag_limit_points * sum(
        1 / (1 + exp((mark - bags - to_come) / spread)) for mark in marks
    )
