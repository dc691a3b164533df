"""The packs: which cards exist, the suit that each plays as, their order and their faces."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from spades.engine.cards import (
    BIG_JOKER,
    CLUBS,
    EVERY_CARD,
    LITTLE_JOKER,
    PACK,
    SPADES,
    SUITS,
    UNKNOWN,
    Card,
    Cards,
    Suit,
    card_name,
    parse_card,
    rank_of,
    suit_of,
)
from spades.engine.errors import SpadesError


class Face(NamedTuple):
    """What is printed on a card, which need not be how it plays."""

    suit: Suit  # spades, for a joker
    rank: int  # from 0 for the deuce to 12 for the ace, then the little joker and the big
    is_joker: bool
    is_promoted: bool  # a deuce that ranks above the ace of spades


class Pack(StrEnum):
    """Each member gives its name, its spades above the ace (highest first), and the cards left out.

    The jokers take the places of the cards left out in the shuffle, the big one first.
    """

    STANDARD = "standard", "", ""
    JOKERS = "jokers", "BJ LJ", "2C 2D"
    JOKER_DEUCE = "joker-deuce", "BJ LJ 2S", "2C 2D"
    JOKER_DEUCE_DEUCE = "joker-deuce-deuce", "BJ LJ 2D 2S", "2C 2H"
    DEUCES = "deuces", "2S 2D 2C 2H", ""

    def __new__(cls, name: str, *_: str) -> "Pack":
        pack = str.__new__(cls, name)
        pack._value_ = name
        return pack

    def __init__(self, _: str, above_the_ace: str = "", left_out: str = "") -> None:
        top = tuple(map(parse_card, above_the_ace.split()))
        gaps = map(parse_card, left_out.split())
        jokers = dict(zip(gaps, (BIG_JOKER, LITTLE_JOKER), strict=False))
        self.above_the_ace: Cards = top  # highest first
        self.unshuffled: Cards = tuple(jokers.get(card, card) for card in PACK)
        plain = [card for card in self.unshuffled if card not in top]
        # The cards that play as each suit, lowest first.
        self.suits: tuple[Cards, ...] = tuple(
            tuple(card for card in plain if suit_of(card) == suit) + top[::-1] * (suit == SPADES)
            for suit in SUITS
        )
        self.cards: Cards = sum(self.suits, ())
        self._suit = {card: suit for suit in SUITS for card in self.suits[suit]}
        self._rank = {card: rank for cards in self.suits for rank, card in enumerate(cards)}
        self._place = {card: place for place, card in enumerate((*self.cards, UNKNOWN))}

    def suit_of(self, card: Card) -> Suit:
        """The suit that a card plays as."""
        return self._suit[card]

    def rank_of(self, card: Card) -> int:
        """How many cards of its playing suit a card beats."""
        return self._rank[card]

    def in_suit(self, cards: Iterable[Card], suit: Suit) -> Cards:
        playing_suit = self._suit
        return tuple([card for card in cards if playing_suit[card] == suit])

    def sorted(self, cards: Iterable[Card]) -> Cards:
        """By playing suit, and lowest first. Unknown cards come last."""
        return tuple(sorted(cards, key=self._place.__getitem__))

    def beats(self, card: Card, best: Card) -> bool:
        """Whether `card` takes a trick that `best` is winning."""
        suit = self._suit[card]
        return self._rank[card] > self._rank[best] if suit == self._suit[best] else suit == SPADES

    @property
    def lowest_club(self) -> Card:
        return self.suits[CLUBS][0]

    def face(self, card: Card) -> Face:
        is_joker = card in (LITTLE_JOKER, BIG_JOKER)
        is_promoted = card in self.above_the_ace and not is_joker
        return Face(suit_of(card), rank_of(card), is_joker, is_promoted)

    def is_spade_in_disguise(self, card: Card) -> bool:
        """Whether a card plays as a spade though its face doesn't show one."""
        return card in self.above_the_ace and (self.face(card).is_joker or suit_of(card) != SPADES)

    def require(self, cards: Iterable[Card]) -> None:
        """For cards from outside: raise unless the pack has them all."""
        for card in cards:
            if card not in self._suit:
                name = card_name(card) if card in EVERY_CARD else f"card {card}"
                raise SpadesError(f"The {self} pack has no {name}.")
