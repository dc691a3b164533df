"""What a finished hand is worth, line by line, and whether it ends the game."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from spades.engine.moves import BLIND, is_nil
from spades.engine.rules import Rules, Side
from spades.engine.seats import Seat

LineKind = Literal["made", "set", "overtricks", "nil made", "nil broken", "nil tricks", "bags"]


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

    @property
    def points(self) -> tuple[int, ...]:
        return tuple(side.points for side in self.sides)

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(side.score for side in self.sides)

    @property
    def bags(self) -> tuple[int, ...]:
        return tuple(side.bags for side in self.sides)


def score_hand(
    rules: Rules,
    bids: Sequence[int],
    tricks: Sequence[int],
    scores: Sequence[int],
    bags: Sequence[int],
) -> HandScore:
    sides = tuple(
        _score_side(rules, seats, bids, tricks, scores[side], bags[side])
        for side, seats in enumerate(rules.sides)
    )
    return HandScore(sides, game_winner(rules, [side.score for side in sides]))


def game_winner(rules: Rules, scores: Sequence[int]) -> Side | None:
    top = max(scores)
    is_decided = top >= rules.target or min(scores) <= rules.losing_score
    return scores.index(top) if is_decided and scores.count(top) == 1 else None


def _score_side(
    rules: Rules,
    seats: Sequence[Seat],
    bids: Sequence[int],
    tricks: Sequence[int],
    score: int,
    bags: int,
) -> SideScore:
    lines = []
    bidders = [seat for seat in seats if not is_nil(bids[seat])]
    contract = sum(bids[seat] for seat in bidders)
    over = sum(tricks[seat] for seat in bidders) - contract
    if over < 0:
        lines.append(Line("set", -rules.trick_points * contract, contract))
    elif contract:
        lines.append(Line("made", rules.trick_points * contract, contract))
    if over > 0:
        lines.append(Line("overtricks", rules.overtrick_points * over, over))
    bags_taken = max(over, 0)

    for seat in seats:
        if seat in bidders:
            continue
        stake = rules.blind_nil_points if bids[seat] == BLIND else rules.nil_points
        if taken := tricks[seat]:
            lines.append(Line("nil broken", -stake, bids[seat], seat))
            lines.append(Line("nil tricks", rules.nil_trick_points * taken, taken, seat))
            bags_taken += taken
        else:
            lines.append(Line("nil made", stake, bids[seat], seat))

    if rules.bag_penalty:
        penalties, bags = divmod(bags + bags_taken, rules.bag_limit)
        if penalties:
            lines.append(
                Line("bags", rules.bag_limit_points * penalties, rules.bag_limit * penalties)
            )
    points = sum(line.points for line in lines)
    return SideScore(tuple(lines), points, score + points, bags, bags_taken)
