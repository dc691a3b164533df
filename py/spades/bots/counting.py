"""Card counting: what the play so far proves about the hands that a seat can't see.

A set of cards is a bit mask here, since this runs before every move of every simulation.
"""

from collections.abc import Iterable

from spades.engine.cards import SPADES, SUITS, Card, Cards
from spades.engine.moves import BLIND
from spades.engine.seats import SEATS
from spades.engine.view import View

Mask = int

SUIT_MASKS = tuple(0x1FFF << 13 * suit for suit in SUITS)
SPADE_MASK = SUIT_MASKS[SPADES]
PACK_MASK = sum(SUIT_MASKS)
# The rest of a card's suit, split at the card.
BELOW = tuple(SUIT_MASKS[card // 13] & (1 << card) - 1 for card in range(52))
ABOVE = tuple(SUIT_MASKS[card // 13] & -(2 << card) for card in range(52))


def mask_of(cards: Iterable[Card]) -> Mask:
    mask = 0
    for card in cards:
        mask |= 1 << card
    return mask


def cards_in(mask: Mask) -> Cards:
    return tuple([card for card in range(mask.bit_length()) if mask >> card & 1])


def possible_cards(view: View) -> list[Mask]:
    """For each seat, the cards that it may still hold. The viewer's own entry is empty."""
    rules = view.rules
    seen = mask_of(view.hand)
    ruled_out = [0, 0, 0, 0]
    broken = False
    led = SPADES
    for place, (seat, card) in enumerate(view.table.plays):
        seen |= 1 << card
        suit = card // 13
        is_lead = place % 4 == 0
        if is_lead:
            led = suit
        elif suit != led:
            ruled_out[seat] |= SUIT_MASKS[led]
        if suit == SPADES:
            trumps = led != SPADES
            if (is_lead and not broken) or (rules.spades_last and (is_lead or trumps)):
                ruled_out[seat] |= PACK_MASK ^ SPADE_MASK
            broken = broken or trumps or rules.any_spade_breaks
        if rules.lowest_card_only:
            ruled_out[seat] |= BELOW[card]
    with_partner = cards_left_with_partner(view) if view.passed else 0
    for seat in SEATS:
        if seat != view.partner:
            ruled_out[seat] |= with_partner
    return [0 if seat == view.seat else PACK_MASK & ~(seen | ruled_out[seat]) for seat in SEATS]


def cards_left_with_partner(view: View) -> Mask:
    """The cards that this seat passed and didn't get back."""
    passed_first = view.table.bids[view.seat] == BLIND
    return mask_of(view.passed) & ~mask_of(view.received if passed_first else ())
