"""What thirteen cards are worth: in tricks, and as a nil.

A card goes by its depth, the number of higher cards in its suit, so one count fits every pack.
"""

from collections.abc import Sequence
from math import exp, fsum

from spades.bots.counting import mask_of, ranking_of, sure_spades
from spades.engine.cards import HAND_SIZE, SPADES, SUITS, Cards, Suit
from spades.engine.pack import Pack

_TOP, _SECOND, _THIRD, _FOURTH, _FIFTH = range(5)
_SIDE_KING = (0.0, 0.1, 0.5, 0.8)  # by the suit's length
_SHORT_SUIT = (1.0, 0.5, 0.0)

# A card's hazard to a nil is weight * height ** power, by its place from the bottom of its suit.
# These numbers, and those of `likely_tricks`, are fitted to Standard's play against itself.
_SPADE_HAZARDS = ((1.3, 5.0), (1.3, 5.5), (0.7, 2.5), (0.9, 0.1))
_SIDE_HAZARDS = ((3.0, 5.0), (1.5, 6.0), (0.35, 8.0), (0.02, 6.0))
_SHORTNESS_RELIEF = 0.35  # for each discard that a short side suit brings forward
_COVER_RELIEF = 0.12  # for each trick in the partner's hand


def _depths(pack: Pack, hand: Cards) -> list[list[int]]:
    """The hand by suit, spades first, and in each the lowest card first."""
    depth = ranking_of(pack).depth
    return [[depth[card] for card in pack.in_suit(hand, suit)] for suit in SUITS]


def sure_tricks(pack: Pack, hand: Cards) -> int:
    return sure_spades(pack, mask_of(hand))


def firm_tricks(pack: Pack, hand: Cards) -> int:
    """The sure spades and, if they are enough to draw the others, each side suit's top cards."""
    sure = sure_tricks(pack, hand)
    spades, *sides = _depths(pack, hand)
    if 2 * sure < len(pack.suits[SPADES]) - len(spades):
        return sure
    return sure + sum(place == depth for suit in sides for place, depth in enumerate(suit[::-1]))


def book_tricks(spades: list[int], sides: list[list[int]]) -> float:
    """The count that the books teach. It comes to about 9.8 a table."""
    trumps = len(spades)
    tricks = (_TOP in spades) + (_SECOND in spades and trumps > 1) + 0.9 * max(trumps - 3, 0)
    tricks += 0.6 * (_THIRD in spades and trumps > 2)
    for suit in sides:
        tricks += (_TOP in suit) + (_SECOND in suit) * _SIDE_KING[min(len(suit), 3)]
        tricks += 0.5 * (_THIRD in suit and len(suit) > 2 and suit[-1] < _THIRD)
        tricks += (trumps > 2) * _SHORT_SUIT[min(len(suit), 2)]
    return tricks


def likely_tricks(pack: Pack, hand: Cards) -> float:
    """The book count, with what it leaves out: small trumps, and tens, jacks and queens."""
    spades, *sides = _depths(pack, hand)
    shortness = sum(max(3 - len(suit), 0) for suit in sides)
    more_trumps = len(pack.suits[SPADES]) - HAND_SIZE
    tricks = (
        0.83 * book_tricks(spades, sides)
        + 0.28 * min(len(spades), 3)
        + 0.18 * sum(depth <= _FIFTH for depth in spades)
        + 0.1 * sum(depth in (_THIRD, _FOURTH) for suit in sides for depth in suit)
        + 0.14 * shortness * (0 < len(spades) < 3)
        + 0.4 * sum(len(suit) == 2 and _SECOND in suit for suit in sides)
        + 0.14 * sum(_TOP in suit for suit in sides)
        - 0.1 * sum(_SECOND in suit for suit in (spades, *sides))
        - 0.25
        - 0.17 * more_trumps
    )
    return max(tricks, firm_tricks(pack, hand))


def suit_hazards(suit: Suit, heights: Sequence[float]) -> list[float]:
    """Each card's hazard, lowest first. A height is the share of the others' cards below it."""
    table = _SPADE_HAZARDS if suit == SPADES else _SIDE_HAZARDS
    return [
        table[min(place, 3)][0] * height ** table[min(place, 3)][1]
        for place, height in enumerate(heights)
    ]


def nil_hazard(pack: Pack, hand: Cards) -> float:
    hazards, shortness = [], 0
    for suit in SUITS:
        cards = pack.in_suit(hand, suit)
        others = max(len(pack.suits[suit]) - len(cards), 1)
        heights = [(pack.rank_of(card) - place) / others for place, card in enumerate(cards)]
        hazards.append(fsum(suit_hazards(suit, heights)))
        shortness += max(3 - len(cards), 0) * (suit != SPADES)
    return hazards[SPADES] + fsum(hazards[1:]) * exp(-_SHORTNESS_RELIEF * shortness)


def nil_chance(pack: Pack, hand: Cards, cover: float) -> float:
    """The chance of taking no trick opposite a partner who is worth `cover` tricks."""
    if sure_tricks(pack, hand):
        return 0.0
    return exp(-nil_hazard(pack, hand) * exp(-_COVER_RELIEF * (cover - 3.5)))


def has_bare_honor(pack: Pack, hand: Cards) -> bool:
    """Whether some suit has nothing below its top three cards."""
    return any(suit and suit[0] <= _THIRD for suit in _depths(pack, hand))
