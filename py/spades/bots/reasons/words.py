"""How a reason names cards, seats and counts."""

from collections.abc import Iterable

from spades.engine.cards import RANK_NAMES, SUIT_NAMES, Card, Suit, card_name
from spades.engine.pack import Pack
from spades.engine.seats import Seat

LISTENER = 0  # the seat that a reason calls "you"

# Counts of cards are spelled out, so that a figure is a rank, a bid or a score.
_NUMBERS = (
    *("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen"),
)


def in_words(count: int) -> str:
    return _NUMBERS[count]


def counted(count: int, noun: str) -> str:
    """`no spades`, `one higher heart`, `four clubs`."""
    return f"{_NUMBERS[count]} {noun}{'s' * (count != 1)}"


def count_is(count: int, noun: str) -> str:
    return f"{counted(count, noun)} {'is' if count == 1 else 'are'}"


def one_of(suit: Suit) -> str:
    return SUIT_NAMES[suit][:-1]


def listed(items: Iterable[str]) -> str:
    *first, last = items
    return f"{', '.join(first)} and {last}" if first else last


def full_name(pack: Pack, card: Card) -> str:
    """`king of clubs`, `big joker`, `2 of diamonds (a spade)`."""
    misleads = pack.is_spade_in_disguise(card) and not pack.face(card).is_joker
    return card_name(card) + " (a spade)" * misleads


def short_name(pack: Pack, card: Card) -> str:
    """`king`, where the suit is understood. A card above the ace keeps its full name."""
    is_plain = card not in pack.above_the_ace
    return RANK_NAMES[pack.face(card).rank] if is_plain else full_name(pack, card)


def name(seat: Seat) -> str:
    """`you`, or a mark that `voice` replaces with the seat's name."""
    return "you" if seat == LISTENER else f"{{{seat}}}"


def whose(seat: Seat) -> str:
    return "your" if seat == LISTENER else f"{name(seat)}’s"


def seat_is(seat: Seat) -> str:
    return f"{name(seat)} {'are' if seat == LISTENER else 'is'}"
