"""What a lesson is made of. Cards and bids are written as `parse_move` reads them."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from spades.engine.cards import SUIT_LETTERS, parse_cards
from spades.engine.hand import Deal
from spades.engine.match import Match
from spades.engine.moves import Move, Play, move_code, parse_move
from spades.engine.rules import Rules
from spades.engine.seats import Seat


def moves_of(codes: str) -> tuple[Move, ...]:
    return tuple(map(parse_move, codes.split()))


class Tell(NamedTuple):
    """A sentence. The table waits until the learner has read it."""

    text: str
    raised: str = ""  # the learner's cards that it is about


class Others(NamedTuple):
    """Moves that the other seats make."""

    moves: str


class Task(NamedTuple):
    """The learner's turn. The steps after it must fit every right move."""

    text: str
    right: str
    otherwise: str = ""  # why any other legal move is wrong
    wrong: Mapping[str, str] = {}  # particular reasons, by move codes or by a suit's letter

    def fault_of(self, move: Move) -> str | None:
        names = {move_code(move)}
        if isinstance(move, Play):
            names.add(SUIT_LETTERS[Rules().pack.suit_of(move.card)])
        return next((why for codes, why in self.wrong.items() if names & {*codes.split()}), None)


Step = Tell | Others | Task


@dataclass(frozen=True)
class Exercise:
    """One deal. It starts after the moves in `prelude`, and ends after its last step."""

    dealer: Seat
    hands: tuple[str, str, str, str]
    steps: tuple[Step, ...]
    prelude: str = ""
    is_bid: bool = True
    scores: tuple[int, int] = (0, 0)

    def opening(self) -> Match:
        hands = tuple(parse_cards(hand.split()) for hand in self.hands)
        bags = tuple(score % 10 for score in self.scores)
        rules = Rules(first_hand="bid" if self.is_bid else "itself")
        match = Match.single(rules, Deal(self.dealer, hands, self.scores, bags))
        return match.with_hand(match.hand.after_all(moves_of(self.prelude)))

    @cached_property
    def turns(self) -> list[list[Step]]:
        """The steps at each position: any sentences, and then the one move that leaves it."""
        turns: list[list[Step]] = [[]]
        for step in self.steps:
            for part in map(Others, step.moves.split()) if isinstance(step, Others) else [step]:
                turns[-1].append(part)
                if not isinstance(part, Tell):
                    turns.append([])
        return turns


class LessonScript(NamedTuple):
    id: str  # as saved
    title: str
    exercises: tuple[Exercise, ...]
