"""One position at the player's turn, the moves that count as right, and why the others don't."""

from collections.abc import Mapping
from hashlib import sha256
from typing import NamedTuple

from spades.app.features.puzzles.stakes import KINDS, POINTS, Figure
from spades.app.features.review.outcomes import Stake
from spades.app.play.roster import YOU
from spades.app.storage.codec import Count, codec_for, require
from spades.engine.hand import Hand
from spades.engine.moves import Move
from spades.engine.records import Record
from spades.engine.seats import SEATS
from spades.engine.view import View

DIFFICULTIES = ("Easy", "Medium", "Hard")
_STAKES = {Stake(kind, seat).part: Stake(kind, seat) for kind in KINDS for seat in SEATS}


class Loss(NamedTuple):
    """What a wrong move costs against the best."""

    points: int
    chance: int  # percent lost from the chance of winning the match, or 0 if points matter more
    evidence: str  # the end of a sentence; may be empty
    stake: Stake | None = None  # what it mainly loses, if that is known

    @classmethod
    def of(cls, view: View, points: int, chance: int, figure: Figure) -> "Loss":
        # A difference in points is no evidence when the cost is a chance of winning.
        is_telling = not (chance and figure.measure == POINTS) and figure.better != figure.worse
        return cls(points, chance, figure.words(view) * is_telling, figure.stake)


class Puzzle(NamedTuple):
    position: Hand
    best: Move
    losses: Mapping[Move, Loss]  # of each wrong move, the most tempting first

    @property
    def tempting(self) -> Move:
        return next(iter(self.losses))

    def is_right(self, move: Move) -> bool:
        return move not in self.losses


def position_id(position: Hand) -> str:
    """A hash of the deal and the moves, so it doesn't depend on how the position was found."""
    deal = position.deal
    hands = [sorted(cards) for cards in deal.hands]
    return sha256(f"{deal.dealer} {hands} {position.moves_text}".encode()).hexdigest()[:8]


class _SavedLoss(NamedTuple):
    move: Move
    points: int
    chance: Count
    evidence: str
    stake: str | None = None


class _SavedPuzzle(NamedTuple):
    hand: Hand
    best: Move
    wrong: tuple[_SavedLoss, ...]


def puzzle_record(puzzle: Puzzle) -> Record:
    wrong = tuple(
        _SavedLoss(move, points, chance, evidence, stake.part if stake else None)
        for move, (points, chance, evidence, stake) in puzzle.losses.items()
    )
    return dict(codec_for(_SavedPuzzle).write(_SavedPuzzle(puzzle.position, puzzle.best, wrong)))


def read_puzzle(record: Record) -> Puzzle:
    """Raises `SpadesError` if it is damaged."""
    position, best, wrong = codec_for(_SavedPuzzle).read(record)
    losses = {w.move: Loss(w.points, w.chance, w.evidence, _STAKES.get(w.stake)) for w in wrong}
    legal = position.view(YOU).legal_moves() if position.ask in ("bid", "play") else ()
    fits = losses and best not in losses and {best, *losses} <= {*legal}
    require(fits, "A puzzle’s answers don’t fit its position.")
    return Puzzle(position, best, losses)
