"""One position at the player's turn, the moves that count as right, and why the others don't."""

from collections.abc import Mapping
from hashlib import sha256
from typing import NamedTuple

from spades.app.features.puzzles.stakes import KINDS, POINTS, Figure, Stake
from spades.app.features.statistics.fields import read_number, read_points
from spades.app.play.roster import YOU
from spades.engine.errors import SpadesError
from spades.engine.hand import Hand
from spades.engine.moves import Move, move_code, parse_move
from spades.engine.records import Record, hand_record, read_field, read_hand, read_list
from spades.engine.seats import SEATS
from spades.engine.view import View

DIFFICULTIES = ("Easy", "Medium", "Hard")
_STAKES = {Stake(kind, seat).part: Stake(kind, seat) for kind in KINDS for seat in SEATS}


class Loss(NamedTuple):
    """What a wrong move costs against the best."""

    points: int
    chance: int  # of winning the match, in percent, where that is the point; otherwise 0
    evidence: str  # the end of a sentence; may be empty
    stake: Stake | None = None  # what it mainly loses, if that is known

    @classmethod
    def of(cls, view: View, points: int, chance: int, figure: Figure) -> "Loss":
        # A few points more or less don't explain a match won.
        is_telling = not (chance and figure.measure == POINTS) and figure.better != figure.worse
        return cls(points, chance, figure.words(view) * is_telling, figure.stake)


class Puzzle(NamedTuple):
    position: Hand
    best: Move
    losses: Mapping[Move, Loss]  # of each wrong move, the most tempting first

    @property
    def id(self) -> str:
        return position_id(self.position)

    @property
    def tempting(self) -> Move:
        return next(iter(self.losses))

    def is_right(self, move: Move) -> bool:
        return move not in self.losses


def position_id(position: Hand) -> str:
    """From the deal and the moves alone, so it doesn't depend on how the position was found."""
    deal = position.deal
    hands = [sorted(cards) for cards in deal.hands]
    return sha256(f"{deal.dealer} {hands} {position.moves_text}".encode()).hexdigest()[:8]


def puzzle_record(puzzle: Puzzle) -> Record:
    wrong = [
        {"move": move_code(move), **loss._asdict(), "stake": loss.stake and loss.stake.part}
        for move, loss in puzzle.losses.items()
    ]
    return {"hand": hand_record(puzzle.position), "best": move_code(puzzle.best), "wrong": wrong}


def read_puzzle(record: object) -> Puzzle:
    position = read_hand(read_field(record, "hand", dict))
    best = parse_move(read_field(record, "best", str))
    losses = {
        parse_move(read_field(wrong, "move", str)): Loss(
            read_points(wrong, "points"),
            read_number(wrong, "chance"),
            read_field(wrong, "evidence", str),
            _STAKES.get(str(wrong.get("stake"))),
        )
        for wrong in read_list(record, "wrong", dict)
    }
    legal = position.view(YOU).legal_moves() if position.ask in ("bid", "play") else ()
    if not losses or best in losses or not {best, *losses} <= {*legal}:
        raise SpadesError("A puzzle’s answers don’t fit its position.")
    return Puzzle(position, best, losses)
