"""Card counting: what the play so far proves about the hands that a seat can't see.

A set of cards is a bit mask here, since this runs before every move of every simulation.
"""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from spades.engine.cards import SPADES, Card, Cards, Suit
from spades.engine.moves import BLIND, is_nil
from spades.engine.pack import Pack
from spades.engine.seats import SEATS
from spades.engine.view import View

Mask = int


class Ranking(NamedTuple):
    """A pack's order, as tables to look up."""

    cards: Mask
    suits: tuple[Mask, ...]
    suit_of: dict[Card, Suit]
    below: dict[Card, Mask]  # the rest of a card's suit, split at the card
    above: dict[Card, Mask]
    depth: dict[Card, int]  # how many cards of its suit are higher
    strength: dict[Card, int]  # orders cards by depth, with every spade above the other suits


@cache
def ranking_of(pack: Pack) -> Ranking:
    suit_of = {card: pack.suit_of(card) for card in pack.cards}
    below = {card: mask_of(suit[:rank]) for suit in pack.suits for rank, card in enumerate(suit)}
    suits = tuple(map(mask_of, pack.suits))
    above = {card: suits[suit] ^ below[card] ^ 1 << card for card, suit in suit_of.items()}
    depth = {card: higher.bit_count() for card, higher in above.items()}
    strength = {card: len(depth) * (suit_of[card] == SPADES) - depth[card] for card in depth}
    return Ranking(mask_of(pack.cards), suits, suit_of, below, above, depth, strength)


def mask_of(cards: Iterable[Card]) -> Mask:
    mask = 0
    for card in cards:
        mask |= 1 << card
    return mask


def cards_in(mask: Mask) -> Cards:
    return tuple([card for card in range(mask.bit_length()) if mask >> card & 1])


def sure_spades(pack: Pack, held: Mask, out: Mask = -1) -> int:
    """Tricks that a hand's spades take by force: each higher spade `out` can beat only one."""
    sure = unspent = 0
    for card in reversed(pack.suits[SPADES]):
        if held >> card & 1:
            sure += not unspent
            unspent = max(unspent - 1, 0)
        elif out >> card & 1:
            unspent += 1
    return sure


def possible_cards(view: View) -> list[Mask]:
    """For each seat, the cards that it may still hold. The viewer's own entry is empty."""
    rules = view.rules
    ranking = ranking_of(rules.pack)
    suits, suit_of = ranking.suits, ranking.suit_of
    seen = mask_of(view.hand)
    ruled_out = [0, 0, 0, 0]
    broken = rules.spades_any_time
    led = SPADES
    for place, (seat, card) in enumerate(view.table.plays):
        seen |= 1 << card
        suit = suit_of[card]
        is_lead = place % 4 == 0
        if is_lead:
            led = suit
        elif suit != led:
            ruled_out[seat] |= suits[led]
        if suit == SPADES:
            trumps = led != SPADES
            if (is_lead and not broken) or (rules.spades_last and (is_lead or trumps)):
                ruled_out[seat] |= ranking.cards ^ suits[SPADES]
            broken = broken or trumps or rules.any_spade_breaks
        if rules.lowest_card_only:
            ruled_out[seat] |= ranking.below[card]
    if view.passed:
        with_partner = cards_left_with_partner(view)
        for seat in SEATS:
            if seat != view.partner:
                ruled_out[seat] |= with_partner
    unseen = ranking.cards & ~seen
    return [0 if seat == view.seat else unseen & ~ruled_out[seat] for seat in SEATS]


def passes_first(view: View) -> bool:
    """Whether this seat's nil is the one that the side's exchange is for."""
    bids = view.table.bids
    return is_nil(bids[view.seat]) and view.partner is not None and bids[view.partner] != BLIND


def cards_left_with_partner(view: View) -> Mask:
    """The cards that this seat passed and didn't get back."""
    return mask_of(view.passed) & ~mask_of(view.received if passes_first(view) else ())
