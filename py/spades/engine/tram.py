"""TRAM, "the rest are mine": the leader wins every trick left, however anyone plays."""

from spades.engine.cards import SPADES, SUITS, Cards
from spades.engine.hand import Hand
from spades.engine.table import Table

BySuit = list[Cards]


def is_tram(hand: Hand) -> bool:
    table = hand.table
    if hand.ask != "play" or table.trick or table.tricks_left < 2:
        return False
    holdings = [[table.rules.pack.in_suit(cards, suit) for suit in SUITS] for cards in hand.held]
    leader = holdings.pop(table.leader)
    return not any(
        _can_trump(table, leader, other) or _can_overtake(table, leader, other)
        for other in holdings
    )


def _can_trump(table: Table, leader: BySuit, other: BySuit) -> bool:
    if table.rules.spades_last:
        # The other hand is down to spades while the leader still has a side card.
        return len(other[SPADES]) > len(leader[SPADES])
    return bool(other[SPADES]) and any(
        len(other[suit]) < len(leader[suit]) for suit in SUITS if suit != SPADES
    )


def _can_overtake(table: Table, leader: BySuit, other: BySuit) -> bool:
    beats = table.rules.pack.beats
    for suit, (led, held) in enumerate(zip(leader, other, strict=True)):
        # When cards must come out lowest first, each discard brings a higher one forward.
        skips = _discards(table, leader, other, suit) if table.rules.lowest_card_only else len(held)
        for place, card in enumerate(led[: len(held)]):
            if beats(held[min(place + skips, len(held) - 1)], card):
                return True
    return False


def _discards(table: Table, leader: BySuit, other: BySuit, before: int) -> int:
    """How often the other hand can be void in what is led before the suit `before`."""
    return sum(
        max(len(leader[suit]) - len(other[suit]), 0)
        for suit in SUITS
        if suit != before and (suit != SPADES or table.spades_broken or table.rules.spades_any_time)
    )
