"""Cards as bits. A card is `suit * 16 + rank`, by its playing suit and its place in that suit.

A set of cards is a mask, and a holding is the 16 bits of one suit. Spades are suit 0.
"""

WHOLE_SUIT = 0xFFFF
CLUBS = 3


def holding(cards: int, suit: int) -> int:
    return cards >> 16 * suit & WHOLE_SUIT


def in_suit(cards: int, suit: int) -> int:
    return holding(cards, suit) << 16 * suit


def top(cards: int) -> int:
    return cards.bit_length() - 1


def bottom(cards: int) -> int:
    return (cards & -cards).bit_length() - 1


def count_above(cards: int, rank: int) -> int:
    return (cards >> (rank + 1)).bit_count()


def count_below(cards: int, rank: int) -> int:
    return (cards & ((1 << max(rank, 0)) - 1)).bit_count()


def beats(card: int, best: int) -> bool:
    return card > best if card >> 4 == best >> 4 else card < 16


def sure_spades(hand: int, unseen: int) -> int:
    """The tricks that a hand's spades take however the others lie and are played."""
    mine, out = hand & WHOLE_SUIT, unseen & WHOLE_SUIT
    sure = 0
    while mine:
        sure = max(sure, mine.bit_count() - count_above(out, bottom(mine)))
        mine &= mine - 1
    return sure


def without_equals(cards: int, fences: int) -> int:
    """`cards`, less each one that no card of `fences` divides from the next one down."""
    kept, previous = 0, -1
    while cards:
        card = bottom(cards)
        cards &= cards - 1
        if previous >> 4 != card >> 4 or fences & ((1 << card) - (1 << previous)):
            kept |= 1 << card
        previous = card
    return kept
