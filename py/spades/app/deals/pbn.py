"""Four hands in Portable Bridge Notation, where the player is South and Earl is West.

A card stands in its printed suit, and the jokers are B and L at the head of the spades.
"""

import re
from collections.abc import Iterator

from spades.app.deals.pasted import squashed
from spades.engine.cards import (
    BIG_JOKER,
    HAND_SIZE,
    LITTLE_JOKER,
    RANK_LETTERS,
    SPADES,
    SUIT_NAMES,
    SUIT_SYMBOLS,
    SUITS,
    Card,
    Cards,
    Suit,
    make_card,
)
from spades.engine.errors import SpadesError, quoted
from spades.engine.hand import Hands
from spades.engine.seats import SEATS, Seat

COMPASS = ("South", "West", "North", "East")
COMPASS_LETTERS = "swne"

# For each suit, its cards by their letters, in the order written.
_LETTERS: tuple[dict[str, Card], ...] = tuple(
    ({"B": BIG_JOKER, "L": LITTLE_JOKER} if suit == SPADES else {})
    | {letter: make_card(suit, RANK_LETTERS.index(letter)) for letter in reversed(RANK_LETTERS)}
    for suit in SUITS
)


def pbn_hands(hands: Hands) -> str:
    """`S:AK3.Q2.JT98.7654 …`: clockwise from South, each as spades.hearts.diamonds.clubs."""

    def holding(hand: Cards, suit: Suit) -> str:
        return "".join(letter for letter, card in _LETTERS[suit].items() if card in hand)

    return "S:" + " ".join(".".join(holding(hand, suit) for suit in SUITS) for hand in hands)


def read_hands(first: Seat, text: str) -> Hands:
    """The hands by seat, from flattened text that lists them clockwise from `first`."""
    has_symbols = any(symbol in text for symbol in SUIT_SYMBOLS)
    hands = _by_symbols(text) if has_symbols else _by_dots(text)
    if len(hands) != len(SEATS):
        raise SpadesError(f"A deal has four hands, and this has {len(hands)}.")
    return tuple(tuple(sorted(hands[seat - first])) for seat in SEATS)


def symbol_cards(text: str) -> Iterator[Cards]:
    """The cards that go with each suit symbol, whether they follow it (♠AK) or lead it (A♠)."""
    parts = re.split(f"([{SUIT_SYMBOLS}])", re.sub("[ .,;/]", "", text))
    holdings = parts[0:-1:2] if parts[0].strip("-") else parts[2::2]
    for symbol, ranks in zip(parts[1::2], holdings, strict=True):
        yield _holding(SUIT_SYMBOLS.index(symbol), ranks)


def _ranks(text: str) -> str:
    return squashed(text).replace("10", "t").replace("-", "").upper()


def _holding(suit: Suit, text: str) -> Cards:
    ranks = _ranks(text)
    for rank in ranks:
        if rank not in _LETTERS[suit]:
            raise SpadesError(
                f"{quoted(rank)} is not a rank, in the {SUIT_NAMES[suit]} {quoted(ranks)}."
            )
    return tuple(_LETTERS[suit][rank] for rank in ranks)


def _by_symbols(text: str) -> list[list[Card]]:
    hands: list[list[Card]] = [[]]
    for cards in filter(None, symbol_cards(text)):
        hand = hands[-1]
        suit = next(set(suit.values()) for suit in _LETTERS if cards[0] in suit.values())
        returns_to_a_suit = not suit.isdisjoint(hand) and hand[-1] not in suit
        if len(hand) >= HAND_SIZE or returns_to_a_suit:
            hands.append([])
        hands[-1] += cards
    return hands


def _by_dots(text: str) -> list[list[Card]]:
    fields = text.split(".")
    if len(fields) % 3 != 1:
        raise SpadesError(
            "Each of the four hands needs its four suits, with a period between them, "
            "as in AK3.Q2.JT98.7654."
        )
    hands = []
    spades = fields[0]
    for start in range(1, len(fields), 3):
        hearts, diamonds, rest = fields[start : start + 3]
        hand = [*_holding(0, spades), *_holding(1, hearts), *_holding(2, diamonds)]
        # After the last hand may come words that look like cards, as in "a nice one".
        is_last = start + 3 == len(fields)
        clubs, spades = _split(rest + " " * is_last, HAND_SIZE - len(hand))
        hands.append([*hand, *_holding(3, clubs)])
    return hands


def _split(text: str, clubs_due: int) -> tuple[str, str]:
    """One hand's clubs and the next one's spades. Rewrapping may have added or eaten a space."""
    gaps = [match.start() for match in re.finditer(" ", text)] or range(len(text) + 1)
    gap = min(gaps, key=lambda gap: abs(len(_ranks(text[:gap])) - clubs_due))
    return text[:gap], text[gap:]
