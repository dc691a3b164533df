"""Reads and writes the file of mined puzzles, which has one to a line (docs/puzzles.md).

A line holds every move of a hand in which the best move was made, so the deal follows from it.
"""

from string import ascii_letters
from typing import NamedTuple
from zlib import crc32

from spades.app.features.puzzles.puzzle import Loss, Puzzle
from spades.app.features.puzzles.stakes import KINDS, PENALTY, POINTS, RATE, Figure
from spades.app.features.review.outcomes import Stake
from spades.app.play.roster import YOU
from spades.engine.cards import Card
from spades.engine.hand import Deal, Hand
from spades.engine.moves import Bid, Move, Play
from spades.engine.pack import Pack
from spades.engine.rules import Rules
from spades.engine.seats import SEATS
from spades.engine.table import Table

LIBRARY_FILE = "puzzles.txt"
RULES = {"s": Rules(), "j": Rules(pack=Pack.JOKERS), "t": Rules(ten_for_200=True)}
_STAKES = {kind[0]: kind for kind in KINDS}
_MEASURES = {"r": RATE, "s": POINTS, "p": PENALTY}
_MEASURE_LETTERS = {measure: letter for letter, measure in _MEASURES.items()}
_BIDS = "0123456789TEWH"


class Wrong(NamedTuple):
    """A wrong move, with any moves that are equal to it, and what it loses."""

    moves: tuple[Move, ...]
    points: int
    chance: int
    figure: Figure


class Mined(NamedTuple):
    """A puzzle from the library, with its whole hand."""

    play_out: Hand
    place: int  # the index of the best move among the hand's moves
    wrong: tuple[Wrong, ...]  # the most tempting first

    @property
    def stake(self) -> Stake:
        """What the most tempting move loses."""
        return self.wrong[0].figure.stake

    def puzzle(self) -> Puzzle:
        position = self.play_out.rewound(self.place)
        view = position.view(YOU)
        losses: dict[Move, Loss] = {}
        for moves, points, chance, figure in self.wrong:
            losses |= dict.fromkeys(moves, Loss.of(view, points, chance, figure))
        return Puzzle(position, self.play_out.moves[self.place], losses)


class Entry(NamedTuple):
    """A line of the library. It is cheap to list, since its hand is replayed only when opened."""

    theme: str
    difficulty: int
    position: str
    answers: str

    @property
    def id(self) -> str:
        return f"{crc32(self.position.encode()):08x}"

    @classmethod
    def of(cls, mined: Mined, theme: str, difficulty: int) -> "Entry":
        hand, place, wrong = mined
        rules = next(letter for letter, rules in RULES.items() if rules == hand.rules)
        moves = "".join(_letter(hand.rules, move) for move in hand.moves)
        position = _joined(rules, hand.deal.dealer, *hand.deal.scores, place, moves)
        answers = " ".join(_wrong_text(hand.rules, one) for one in wrong)
        return cls(theme, difficulty, position, answers)

    def mined(self) -> Mined:
        letter, dealer, ours, theirs, place, letters = self.position.split(",")
        rules, scores = RULES[letter], (int(ours), int(theirs))
        bids = [_BIDS.index(letter) for letter in letters[: len(SEATS)]]
        cards = [_card(rules, letter) for letter in letters[len(SEATS) :]]
        hand = _replayed(
            Table(rules, int(dealer), scores, (scores[0] % 10, scores[1] % 10)), bids, cards
        )

        def move(letter: str) -> Move:
            is_bid = int(place) < len(SEATS)
            return Bid(_BIDS.index(letter)) if is_bid else Play(_card(rules, letter))

        def wrong(field: str) -> Wrong:
            moves, points, chance, measured, *rates = field.split(",")
            kind, whose, measure = tuple(measured)
            better, worse = (int(rate) if rate else None for rate in rates)
            figure = Figure(Stake(_STAKES[kind], int(whose)), _MEASURES[measure], better, worse)
            return Wrong(tuple(map(move, moves)), int(points), int(chance), figure)

        return Mined(hand, int(place), tuple(map(wrong, self.answers.split())))


Library = tuple[Entry, ...]


class Selection(NamedTuple):
    """A filter on the library. A field that is None matches every entry."""

    theme: str | None = None
    difficulty: int | None = None

    def of(self, library: Library) -> Library:
        return tuple(
            entry
            for entry in library
            if self.theme in (None, entry.theme) and self.difficulty in (None, entry.difficulty)
        )


def library_text(library: Library) -> str:
    return "".join(" ".join(map(str, entry)) + "\n" for entry in library)


def read_library(text: str) -> Library:
    lines = (line.split(" ", 3) for line in text.splitlines())
    return tuple(Entry(theme, int(grade), *rest) for theme, grade, *rest in lines)


def _replayed(start: Table, bids: list[int], cards: list[Card]) -> Hand:
    table = start
    for seat, bid in zip(start.bidding_order, bids, strict=True):
        table = table.with_bid(seat, bid)
    for card in cards:
        table = table.with_play(card)
    hands = tuple(tuple(sorted(c for who, c in table.plays if who == seat)) for seat in SEATS)
    deal = Deal(start.dealer, hands, start.scores, start.bags)
    return Hand.start(start.rules, deal).after_all([*map(Bid, bids), *map(Play, cards)])


def _letter(rules: Rules, move: Move) -> str:
    if isinstance(move, Bid):
        return _BIDS[move.tricks]
    assert isinstance(move, Play)
    return ascii_letters[rules.pack.unshuffled.index(move.card)]


def _card(rules: Rules, letter: str) -> Card:
    return rules.pack.unshuffled[ascii_letters.index(letter)]


def _wrong_text(rules: Rules, wrong: Wrong) -> str:
    (kind, whose), measure, better, worse = wrong.figure
    moves = "".join(_letter(rules, move) for move in wrong.moves)
    measured = f"{kind[0]}{whose}{_MEASURE_LETTERS[measure]}"
    return _joined(moves, wrong.points, wrong.chance, measured, better, worse)


def _joined(*parts: object) -> str:
    return ",".join("" if part is None else str(part) for part in parts)
