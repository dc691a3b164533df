"""The decisions of a hand, and the short text form of each."""

from dataclasses import dataclass
from typing import Literal

from spades.engine.cards import (
    EVERY_CARD,
    SUIT_LETTERS,
    Card,
    Cards,
    Suit,
    card_code,
    parse_card,
    parse_cards,
    parse_suit,
)
from spades.engine.errors import SpadesError, quoted

Ask = Literal["blind", "suit", "bid", "pass", "play", "six"]

# A bid is a number of tricks, or one of these two.
NIL = 0
BLIND = -1


@dataclass(frozen=True, slots=True)
class Look:
    """Turn down blind nil or blind six, and pick up the cards."""


@dataclass(frozen=True, slots=True)
class BlindSix:
    """Take a contract of 6 for the side, unseen."""


@dataclass(frozen=True, slots=True)
class NameSuit:
    suit: Suit


@dataclass(frozen=True, slots=True)
class Bid:
    tricks: int


@dataclass(frozen=True, slots=True)
class TalkDown:
    """Name a contract for the side that is no higher than the partner's count alone."""

    contract: int


@dataclass(frozen=True, slots=True)
class Pass:
    cards: Cards

    def __post_init__(self) -> None:
        object.__setattr__(self, "cards", tuple(sorted(self.cards)))


@dataclass(frozen=True, slots=True)
class Play:
    card: Card


Move = Look | BlindSix | NameSuit | Bid | TalkDown | Pass | Play


def is_nil(bid: int | None) -> bool:
    return bid in (NIL, BLIND)


def bid_name(bid: int) -> str:
    return {NIL: "nil", BLIND: "blind nil"}.get(bid, str(bid))


def move_code(move: Move) -> str:
    """`look`, `blind`, `six`, `H`, `4`, `down6`, `KS+AS` or `TD`. A pass of one card is `KS+`."""
    match move:
        case Play(card):
            return card_code(card)
        case Bid(tricks):
            return "blind" if tricks == BLIND else str(tricks)
        case TalkDown(contract):
            return f"down{contract}"
        case Pass(cards):
            return "+".join(map(card_code, cards)) + "+" * (len(cards) == 1)
        case NameSuit(suit):
            return SUIT_LETTERS[suit]
        case Look():
            return "look"
        case BlindSix():
            return "six"


_BIDS: tuple[Move, ...] = (*map(Bid, range(BLIND, 14)), *map(TalkDown, range(14)))
_CALLS = (Look(), BlindSix(), *_BIDS)
_BY_CODE = {move_code(move): move for move in (*_CALLS, *map(Play, EVERY_CARD))}


def parse_move(code: str) -> Move:
    if code in _BY_CODE:
        return _BY_CODE[code]
    try:
        if "+" in code:
            return Pass(parse_cards(code.removesuffix("+").split("+")))
        return NameSuit(parse_suit(code)) if len(code) == 1 else Play(parse_card(code))
    except SpadesError:
        raise SpadesError(f"{quoted(code)} is not a move.") from None
