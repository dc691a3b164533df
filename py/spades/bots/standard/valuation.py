"""What thirteen cards are worth: in tricks, and as a nil."""

from collections.abc import Sequence
from math import exp, fsum

from spades.engine.cards import (
    ACE,
    JACK,
    KING,
    QUEEN,
    SPADES,
    SUITS,
    TEN,
    Cards,
    Suit,
    in_suit,
    rank_of,
)

_SIDE_KING = (0.0, 0.1, 0.5, 0.8)  # by the suit's length
_SHORT_SUIT = (1.0, 0.5, 0.0)

# A card's hazard to a nil is weight * height ** power, by its place from the bottom of its suit.
# These numbers, and those of `likely_tricks`, are fitted to Standard's play against itself.
_SPADE_HAZARDS = ((1.3, 5.0), (1.3, 5.5), (0.7, 2.5), (0.9, 0.1))
_SIDE_HAZARDS = ((3.0, 5.0), (1.5, 6.0), (0.35, 8.0), (0.02, 6.0))
_SHORTNESS_RELIEF = 0.35  # for each discard that a short side suit brings forward
_COVER_RELIEF = 0.12  # for each trick in the partner's hand


def _ranks(hand: Cards, suit: Suit) -> list[int]:
    return list(map(rank_of, in_suit(hand, suit)))


def book_tricks(hand: Cards) -> float:
    """The count that the books teach. It comes to about 9.8 a table."""
    spades, *sides = (_ranks(hand, suit) for suit in SUITS)
    trumps = len(spades)
    tricks = (ACE in spades) + (KING in spades and trumps > 1) + 0.9 * max(trumps - 3, 0)
    tricks += 0.6 * (QUEEN in spades and trumps > 2)
    for ranks in sides:
        tricks += (ACE in ranks) + (KING in ranks) * _SIDE_KING[min(len(ranks), 3)]
        tricks += 0.5 * (QUEEN in ranks and len(ranks) > 2 and ranks[-1] > QUEEN)
        tricks += (trumps > 2) * _SHORT_SUIT[min(len(ranks), 2)]
    return tricks


def likely_tricks(hand: Cards) -> float:
    """The book count, with what it leaves out: small trumps, and tens, jacks and queens."""
    spades, *sides = (_ranks(hand, suit) for suit in SUITS)
    shortness = sum(max(3 - len(ranks), 0) for ranks in sides)
    return (
        0.83 * book_tricks(hand)
        + 0.28 * min(len(spades), 3)
        + 0.18 * sum(rank >= TEN for rank in spades)
        + 0.1 * sum(rank in (JACK, QUEEN) for ranks in sides for rank in ranks)
        + 0.14 * shortness * (0 < len(spades) < 3)
        + 0.4 * sum(len(ranks) == 2 and KING in ranks for ranks in sides)
        - 0.25
    )


def suit_hazards(suit: Suit, heights: Sequence[float]) -> list[float]:
    """Each card's hazard, lowest first. A height is the share of the others' cards below it."""
    table = _SPADE_HAZARDS if suit == SPADES else _SIDE_HAZARDS
    return [
        table[min(place, 3)][0] * height ** table[min(place, 3)][1]
        for place, height in enumerate(heights)
    ]


def nil_hazard(hand: Cards) -> float:
    hazards, shortness = [], 0
    for suit in SUITS:
        ranks = _ranks(hand, suit)
        others = max(13 - len(ranks), 1)
        heights = [(rank - place) / others for place, rank in enumerate(ranks)]
        hazards.append(fsum(suit_hazards(suit, heights)))
        shortness += max(3 - len(ranks), 0) * (suit != SPADES)
    return hazards[SPADES] + fsum(hazards[1:]) * exp(-_SHORTNESS_RELIEF * shortness)


def nil_chance(hand: Cards, cover: float) -> float:
    """The chance of taking no trick opposite a partner who is worth `cover` tricks."""
    if ACE in _ranks(hand, SPADES):
        return 0.0
    return exp(-nil_hazard(hand) * exp(-_COVER_RELIEF * (cover - 3.5)))


def has_bare_honor(hand: Cards) -> bool:
    """Whether some suit has nothing below the queen."""
    return any(min(_ranks(hand, suit), default=0) >= QUEEN for suit in SUITS)
