"""Cards by their faces, and their names. How a card plays is for a `Pack` to say.

A card is `suit * 13 + rank`, with the deuce as rank 0, and the jokers follow. `PACK`, `suit_of`,
`rank_of` and `in_suit` go by the faces, so they tell how a card plays only in the standard pack.
"""

from collections import Counter
from collections.abc import Iterable

from spades.engine.errors import SpadesError, quoted

Card = int
Suit = int
Cards = tuple[Card, ...]

SUITS = SPADES, HEARTS, DIAMONDS, CLUBS = (0, 1, 2, 3)
TEN, JACK, QUEEN, KING, ACE = range(8, 13)
PACK: Cards = tuple(range(52))
LITTLE_JOKER, BIG_JOKER = 52, 53
EVERY_CARD: Cards = (*PACK, LITTLE_JOKER, BIG_JOKER)
UNKNOWN = 54  # a card that is held or passed, but whose face isn’t known here
HAND_SIZE = 13

SUIT_LETTERS = "SHDC"
SUIT_SYMBOLS = "♠♥♦♣"
SUIT_NAMES = ("spades", "hearts", "diamonds", "clubs")
RANK_LETTERS = "23456789TJQKA"
RANK_NAMES = (*map(str, range(2, 11)), "jack", "queen", "king", "ace")

_CODES = (*(rank + suit for suit in SUIT_LETTERS for rank in RANK_LETTERS), "LJ", "BJ", "??")
_NAMES = (
    *(f"{rank} of {suit}" for suit in SUIT_NAMES for rank in RANK_NAMES),
    *("little joker", "big joker", "unknown card"),
)
_CARD_BY_CODE = {_CODES[card]: card for card in EVERY_CARD}


def make_card(suit: Suit, rank: int) -> Card:
    return suit * 13 + rank


def suit_of(card: Card) -> Suit:
    return card // 13 if card < LITTLE_JOKER else SPADES


def rank_of(card: Card) -> int:
    return card % 13 if card < LITTLE_JOKER else ACE + 1 + card - LITTLE_JOKER


def in_suit(cards: Iterable[Card], suit: Suit) -> Cards:
    return tuple([card for card in cards if suit_of(card) == suit])


def card_code(card: Card) -> str:
    """The short form: `AS`, `TD`, `2C`, `BJ`."""
    return _CODES[card]


def card_name(card: Card) -> str:
    """The spoken form: `ace of spades`, `10 of diamonds`."""
    return _NAMES[card]


def parse_card(code: object) -> Card:
    if isinstance(code, str):
        card = _CARD_BY_CODE.get(code.strip().upper().replace("10", "T"))
        if card is not None:
            return card
    raise SpadesError(f"{quoted(code)} is not a card: write the rank, then the suit, as in AS.")


def parse_cards(codes: Iterable[object] | str) -> Cards:
    """Sorted cards from their codes, given as a list or with spaces between."""
    cards = sorted(map(parse_card, codes.split() if isinstance(codes, str) else codes))
    require_distinct(cards)
    return tuple(cards)


def parse_suit(letter: object) -> Suit:
    if isinstance(letter, str) and letter.strip().upper() in tuple(SUIT_LETTERS):
        return SUIT_LETTERS.index(letter.strip().upper())
    raise SpadesError(f"{quoted(letter)} is not a suit: write S, H, D or C.")


def require_distinct(cards: Iterable[Card]) -> None:
    for card, count in Counter(cards).items():
        if count > 1:
            times = "twice" if count == 2 else f"{count} times"
            raise SpadesError(f"The {card_name(card)} appears {times}.")
