"""The cards that each seat holds, of which some may be unknown."""

from collections.abc import Container, Iterable

from spades.engine.cards import UNKNOWN, Card, Cards, card_name
from spades.engine.errors import IllegalMoveError
from spades.engine.seats import Seat
from spades.engine.table import Table

Hands = tuple[Cards, ...]  # by seat


def known(cards: Cards) -> Cards:
    return tuple([card for card in cards if card != UNKNOWN]) if UNKNOWN in cards else cards


def hiding(cards: Cards, but: Container[Card] = ()) -> Cards:
    shown = tuple([card for card in cards if card in but])
    return shown + (UNKNOWN,) * (len(cards) - len(shown))


def with_hand(hands: Hands, seat: Seat, cards: Iterable[Card]) -> Hands:
    return (*hands[:seat], tuple(cards), *hands[seat + 1 :])


def without(hands: Hands, seat: Seat, card: Card) -> Hands:
    cards = hands[seat]
    place = cards.index(card)
    return with_hand(hands, seat, cards[:place] + cards[place + 1 :])


def revealing(table: Table, hands: Hands, seat: Seat, card: Card) -> Hands:
    """The hands, given that `seat` holds `card`. Raises `IllegalMoveError` if it can't."""
    if card in hands[seat]:
        return hands
    if UNKNOWN not in hands[seat] or not _may_hold(table, hands, seat, card):
        raise IllegalMoveError(f"You don’t hold the {card_name(card)}.")
    rest = without(hands, seat, UNKNOWN)[seat]
    return with_hand(hands, seat, table.rules.pack.sorted((*rest, card)))


def _may_hold(table: Table, hands: Hands, seat: Seat, card: Card) -> bool:
    pack = table.rules.pack
    elsewhere = (*sum(hands, ()), *(played for _, played in table.plays))
    return (
        card in pack.cards
        and card not in elsewhere
        and not any(
            player == seat and pack.suit_of(trick[0][1]) == pack.suit_of(card) != pack.suit_of(own)
            for trick in table.tricks()
            for player, own in trick
        )
    )
