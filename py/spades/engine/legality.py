"""Which bids and cards are allowed, and why the others are not."""

from collections.abc import Iterator

from spades.engine.cards import (
    RANK_NAMES,
    SPADES,
    SUIT_NAMES,
    Card,
    Cards,
    card_name,
    in_suit,
    rank_of,
    suit_of,
)
from spades.engine.moves import BLIND, NIL, bid_name, is_nil
from spades.engine.seats import SEAT_NAMES, Seat
from spades.engine.table import Table


def _partners_bid(table: Table, seat: Seat) -> int | None:
    partner = table.rules.partner_of(seat)
    return None if partner is None else table.bids[partner]


def owes_nil(table: Table, seat: Seat) -> bool:
    """Whether the side needs a nil and only this seat is left to bid it."""
    bid = _partners_bid(table, seat)
    return table.rules.side_needs_nil and bid is not None and not is_nil(bid)


def may_bid_blind(table: Table, seat: Seat) -> bool:
    """Whether a seat that hasn't seen its cards has the chance of blind nil."""
    rules = table.rules
    if table.bids[seat] is not None:
        return False
    if rules.always_blind:
        return True
    if not (rules.blind_nil and rules.nil_is_a_choice) or owes_nil(table, seat):
        return False
    if rules.one_blind_a_side and _partners_bid(table, seat) == BLIND:
        return False
    behind = max(table.scores) - table.scores[rules.side_of(seat)]
    return rules.blind_deficit is None or behind >= rules.blind_deficit


def counted_suit(table: Table) -> int:
    """The suit whose length is a bid, in the games that have one."""
    return SPADES if table.suit is None else table.suit


def legal_bids(table: Table, seat: Seat, hand: Cards) -> tuple[int, ...]:
    """The bids open to a seat that has seen its cards, nil included."""
    if owes_nil(table, seat):
        return (NIL,)
    bids = set(table.rules.fixed_bids)
    if table.rules.bids_suit_length:
        bids.add(len(in_suit(hand, counted_suit(table))))
    return tuple(sorted(bids))


def bid_limit(table: Table, seat: Seat, hand: Cards) -> str | None:
    """Why some bids are closed to this seat, or None when all are open."""
    rules = table.rules
    if rules.always_blind:
        return f"In {rules.variation_title}, everyone bids blind nil."
    partner = rules.partner_of(seat)
    if partner is not None and owes_nil(table, seat):
        return f"{SEAT_NAMES[partner]} bid {table.bids[partner]}, so your side’s nil falls to you."
    names = [bid_name(bid) for bid in reversed(legal_bids(table, seat, hand))]
    if len(names) > 13:
        return None
    choices = " or ".join(filter(None, (", ".join(names[:-1]), names[-1])))
    if not rules.bids_suit_length:
        return f"In {rules.variation_title}, everyone bids {choices}."
    suit = counted_suit(table)
    held = len(in_suit(hand, suit))
    noun = SUIT_NAMES[suit][:-1] if held == 1 else SUIT_NAMES[suit]
    return f"You hold {held or 'no'} {noun}, so you bid {choices}."


def _limits(table: Table, hand: Cards) -> Iterator[tuple[Cards, str]]:
    """The hand as each rule in turn narrows it, with the name of that rule."""
    rules, led = table.rules, table.led
    cards = () if led is None else in_suit(hand, led)
    if cards:
        yield cards, "follow"
    else:
        cards = hand
        if rules.spades_last or (led is None and not table.spades_broken):
            cards = tuple([card for card in hand if suit_of(card) != SPADES]) or hand
            yield cards, "spades last" if rules.spades_last else "unbroken"
    if rules.lowest_card_only:
        yield tuple([card for card in cards if card == in_suit(hand, suit_of(card))[0]]), "lowest"


def legal_cards(table: Table, hand: Cards) -> Cards:
    """The cards of a sorted hand that may go on the table next."""
    limits = list(_limits(table, hand))
    return limits[-1][0] if limits else hand


def card_objection(table: Table, hand: Cards, card: Card) -> str | None:
    """Why a card can't be played next, or None when it can."""
    if card not in hand:
        return f"You don’t hold the {card_name(card)}."
    game = table.rules.variation_title
    for cards, rule in _limits(table, hand):
        if card in cards:
            continue
        if rule == "follow":
            return f"You must follow suit: {SUIT_NAMES[suit_of(cards[0])]} were led."
        if rule == "unbroken":
            return "You can’t lead a spade until spades are broken."
        if rule == "spades last":
            return f"In {game}, you can’t lead a spade or trump while you hold another suit."
        lowest = RANK_NAMES[rank_of(in_suit(hand, suit_of(card))[0])]
        return f"In {game}, only your lowest card in a suit may be played: the {lowest}."
    return None
