"""A hand's moves as one mixed-radix number. Links are published, so this can never change.

A card is counted among all that its player holds, legal or not, so the code doesn't depend on
how the engine lists moves, and the engine is left to judge each one.
"""

from collections.abc import Iterator

from spades.engine.cards import HAND_SIZE, SUITS
from spades.engine.errors import SpadesError
from spades.engine.hand import Hand
from spades.engine.moves import (
    BLIND,
    NIL,
    Bid,
    BlindSix,
    Look,
    Move,
    NameSuit,
    Pass,
    Play,
    TalkDown,
)
from spades.engine.seats import left_of

_BIDS = HAND_SIZE + 1


def coded_moves(hand: Hand) -> bytes:
    number = 0
    for digit, radix in reversed(list(_digits(hand))):
        number = number * radix + digit
    return number.to_bytes(-(-number.bit_length() // 8))


def _digits(hand: Hand) -> Iterator[tuple[int, int]]:
    held = [sorted(cards) for cards in hand.deal.hands]
    for seat, move in zip(hand.movers, hand.moves, strict=True):
        match move:
            case Play() | Pass():
                cards = move.cards if isinstance(move, Pass) else (move.card,)
                for card in cards:
                    yield held[seat].index(card), len(held[seat])
                    held[seat].remove(card)
                if isinstance(move, Pass):
                    held[left_of(seat, 2)] = sorted((*held[left_of(seat, 2)], *cards))
            case Bid(tricks) if tricks != BLIND:
                yield tricks, _BIDS
            case TalkDown(contract):
                yield NIL, _BIDS  # this marks a talk-down, since those tables have no nil
                yield contract, _BIDS
            case NameSuit(suit):
                yield suit, len(SUITS)
            case _:
                yield move != Look(), 2


def played_out(hand: Hand, code: bytes) -> Hand:
    """Make the coded moves on a freshly dealt hand. Raises `SpadesError` if one is illegal."""
    number = int.from_bytes(code)

    def digit(radix: int) -> int:
        nonlocal number
        number, value = divmod(number, radix)
        return value

    while due := hand.due:
        seat, ask = due
        held = sorted(hand.held[seat])
        move: Move
        match ask:
            case "play":
                move = Play(held[digit(len(held))])
            case "pass":
                count = hand.table.pass_size(seat)
                move = Pass(tuple(held.pop(digit(len(held))) for _ in range(count)))
            case "bid":
                move = Bid(digit(_BIDS))
                if move == Bid(NIL) and hand.table.names_contract(seat):
                    move = TalkDown(digit(_BIDS))
            case "suit":
                move = NameSuit(digit(len(SUITS)))
            case "blind":
                move = Bid(BLIND) if digit(2) else Look()
            case "six":
                move = BlindSix() if digit(2) else Look()
        hand = hand.after(move)
    if number:
        raise SpadesError("There are moves after the last trick.")
    return hand
