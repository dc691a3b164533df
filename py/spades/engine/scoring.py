"""What a finished hand is worth, line by line, and whether it ends the game."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from spades.engine.cards import HAND_SIZE
from spades.engine.moves import BLIND, is_nil
from spades.engine.rules import Rules, Side
from spades.engine.seats import Seat

BIG_CONTRACT = 10
BIG_CONTRACT_BONUS = 100
BOSTON_BONUS = 200

LineKind = Literal[
    "made",
    "set",
    "overtricks",
    "nil made",
    "nil broken",
    "nil tricks",
    "bags",
    "tricks",
    "blind six",
    "ten for 200",
    "boston",
]
Ending = Literal["boston", "two sets", "target", "floor", "last hand"]


class Line(NamedTuple):
    kind: LineKind
    points: int
    number: int  # the contract, the tricks, the bags, or a nil's bid
    seat: Seat | None = None  # whose nil


class SideScore(NamedTuple):
    lines: tuple[Line, ...]
    points: int
    score: int
    bags: int
    bags_taken: int  # in this hand, whether or not the penalty counts them

    def has(self, kind: LineKind) -> bool:
        return any(line.kind == kind for line in self.lines)


class HandScore(NamedTuple):
    sides: tuple[SideScore, ...]
    winner: Side | None  # of the game
    ending: Ending | None = None  # why there is a winner

    @property
    def points(self) -> tuple[int, ...]:
        return tuple(side.points for side in self.sides)

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(side.score for side in self.sides)

    @property
    def bags(self) -> tuple[int, ...]:
        return tuple(side.bags for side in self.sides)

    @property
    def sets(self) -> tuple[Side, ...]:
        """The sides whose contract was set."""
        return tuple(side for side, score in enumerate(self.sides) if score.has("set"))


def score_hand(
    rules: Rules,
    bids: Sequence[int | None],
    tricks: Sequence[int],
    scores: Sequence[int],
    bags: Sequence[int],
    number: int = 1,
    sets: Sequence[Side] = (),
    six: Side | None = None,
) -> HandScore:
    """`number` is the hand's, `sets` the sides set in the last, and `six` the side gone blind."""
    sides = tuple(
        score_side(rules, seats, bids, tricks, scores[side], bags[side], side == six)
        for side, seats in enumerate(rules.sides)
    )
    totals = [side.score for side in sides]
    if rules.boston == "wins":
        for side, seats in enumerate(rules.sides):
            if sum(tricks[seat] for seat in seats) == HAND_SIZE:
                return HandScore(sides, side, "boston")
    twice_set = [side for side in sets if rules.two_sets and sides[side].has("set")]
    if len(twice_set) == 1:
        return HandScore(sides, 1 - twice_set[0], "two sets")
    ending: Ending | None = "two sets" if twice_set else _ending(rules, totals, number)
    winner = _sole_leader(totals) if ending else None
    return HandScore(sides, winner, None if winner is None else ending)


def score_side(
    rules: Rules,
    seats: Sequence[Seat],
    bids: Sequence[int | None],
    tricks: Sequence[int],
    score: int,
    bags: int,
    is_blind_six: bool = False,
) -> SideScore:
    taken = sum(tricks[seat] for seat in seats)
    if bids[seats[0]] is None:
        lines = [Line("tricks", rules.trick_points * taken, taken)]
    else:
        lines = [
            *_contract_lines(rules, seats, bids, tricks, is_blind_six),
            *_nil_lines(rules, seats, bids, tricks),
        ]
    if rules.boston == "bonus" and taken == HAND_SIZE:
        lines.append(Line("boston", BOSTON_BONUS, taken))

    bags_taken = sum(line.number for line in lines if line.kind in ("overtricks", "nil tricks"))
    if rules.bag_penalty:
        penalties, bags = divmod(bags + bags_taken, rules.bag_limit)
        if penalties:
            lines.append(
                Line("bags", rules.bag_limit_points * penalties, rules.bag_limit * penalties)
            )
    points = sum(line.points for line in lines)
    return SideScore(tuple(lines), points, score + points, bags, bags_taken)


def _contract_lines(
    rules: Rules,
    seats: Sequence[Seat],
    bids: Sequence[int | None],
    tricks: Sequence[int],
    is_blind_six: bool,
) -> Iterator[Line]:
    contract = sum(max(bids[seat] or 0, 0) for seat in seats)
    over = sum(tricks[s] for s in seats if rules.nil_tricks_count or not is_nil(bids[s])) - contract
    points = rules.trick_points * (contract if over >= 0 else -contract)
    if contract:
        yield Line("made" if over >= 0 else "set", points, contract)
    if is_blind_six:
        yield Line("blind six", points, contract)
    if rules.ten_for_200 and contract >= BIG_CONTRACT and over >= 0:
        yield Line("ten for 200", BIG_CONTRACT_BONUS, contract)
    if over > 0:
        yield Line("overtricks", rules.overtrick_points * over, over)


def _nil_lines(
    rules: Rules, seats: Sequence[Seat], bids: Sequence[int | None], tricks: Sequence[int]
) -> Iterator[Line]:
    for seat in seats:
        bid, taken = bids[seat], tricks[seat]
        if bid is None or not is_nil(bid):
            continue
        stake = rules.blind_nil_points if bid == BLIND else rules.nil_points
        yield Line("nil broken", -stake, bid, seat) if taken else Line("nil made", stake, bid, seat)
        if taken and not rules.nil_tricks_count:
            yield Line("nil tricks", rules.nil_trick_points * taken, taken, seat)


def _ending(rules: Rules, scores: Sequence[int], number: int) -> Ending | None:
    if max(scores) >= rules.target:
        return "target"
    if rules.losing_score is not None and min(scores) <= rules.losing_score:
        return "floor"
    return "last hand" if 0 < rules.hands <= number else None


def _sole_leader(scores: Sequence[int]) -> Side | None:
    top = max(scores)
    return scores.index(top) if scores.count(top) == 1 else None
