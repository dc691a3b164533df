"""The table as a bidder pictures it: the bids still to come, and where the tricks will go."""

from math import fsum
from typing import NamedTuple

from spades.engine.cards import HAND_SIZE, SPADES
from spades.engine.legality import board_shortfall, counted_suit
from spades.engine.moves import NIL, is_nil
from spades.engine.rules import Rules
from spades.engine.seats import SEATS, Seat
from spades.engine.view import View

_UNDERBID = 0.15  # the tricks that a free bid leaves unsaid
_MOST_ABOVE_A_SHARE = 4.5  # tricks
_DOUBT = 0.7  # the tricks taken off, for each one bid beyond that
_NIL_TRICKS = 0.5  # what a nil hand takes, on average
_FORCED_NIL_TRICKS = 1.2


class Forecast(NamedTuple):
    bids: list[int]
    tricks: list[float]


def bids_are_free(rules: Rules) -> bool:
    return HAND_SIZE in rules.fixed_bids


def forecast(view: View, own_tricks: float, own_bid: int, firm_tricks: int = 0) -> Forecast:
    """However much the others claim, the hand keeps its `firm_tricks`."""
    bids = _all_bids(view, own_tricks, own_bid)
    as_nil = _FORCED_NIL_TRICKS if view.rules.side_needs_nil else _NIL_TRICKS
    strengths = [
        as_nil if is_nil(bids[seat]) else strength_of(view, seat, own_tricks) for seat in SEATS
    ]
    shares = [_share(view, seat, bids) for seat in SEATS]
    unclaimed = (HAND_SIZE - fsum(strengths)) / (fsum(shares) or 1)
    if strengths[view.seat] + unclaimed * shares[view.seat] < firm_tricks and shares[view.seat]:
        strengths[view.seat], shares[view.seat] = firm_tricks, 0.0
        unclaimed = (HAND_SIZE - fsum(strengths)) / (fsum(shares) or 1)
    tricks = [max(strengths[seat] + unclaimed * shares[seat], 0.0) for seat in SEATS]
    if bids_are_free(view.rules):
        # Whatever a later bidder holds, it will bid about that much.
        for seat in SEATS:
            if seat != view.seat and view.table.bids[seat] is None and not is_nil(bids[seat]):
                tricks[seat] = bids[seat] + _UNDERBID
                bids[seat] = max(bids[seat], _least_bid(view, seat, bids))
    return Forecast(bids, tricks)


def strength_of(view: View, seat: Seat, own_tricks: float) -> float:
    """A hand's tricks, going by its bid as far as bids mean anything in this game."""
    rules, bid = view.rules, view.table.bids[seat]
    if seat == view.seat:
        return own_tricks
    even_share = (HAND_SIZE - own_tricks) / 3
    if bid is None or rules.side_of(seat) == view.table.six:
        return even_share
    if bids_are_free(rules):
        # Past what a hand can well hold, the higher a bid goes, the likelier it is a misjudgment.
        most = even_share + _MOST_ABOVE_A_SHARE
        return min(bid + _UNDERBID, max(most - _DOUBT * (bid - most), even_share + 1))
    trust = 0.7 if rules.bids_suit_length and counted_suit(view.table) == SPADES else 0.1
    # A longer trump suit makes for higher counts, but no more tricks.
    return trust * bid * HAND_SIZE / len(rules.pack.suits[SPADES]) + (1 - trust) * even_share


def _all_bids(view: View, own_tricks: float, own_bid: int) -> list[int]:
    rules, table = view.rules, view.table
    if bids_are_free(rules) or not view.hand:
        guess = round((HAND_SIZE - own_tricks) / 3)
    elif rules.bids_suit_length:
        pack, suit = rules.pack, counted_suit(table)
        guess = round((len(pack.suits[suit]) - len(pack.in_suit(view.hand, suit))) / 3)
    else:
        guess = max(rules.fixed_bids)
    bids = [own_bid if seat == view.seat else table.bids[seat] for seat in SEATS]
    for seat in SEATS:
        if bids[seat] is None:
            partner = rules.partner_of(seat)
            owes_nil = rules.side_needs_nil and partner is not None and (bids[partner] or 0) > 0
            bids[seat] = NIL if owes_nil else max(guess, 1)
    return [bid or NIL for bid in bids]


def _least_bid(view: View, seat: Seat, bids: list[int]) -> int:
    """What board will force on a partner who has yet to bid."""
    if seat != view.partner:
        return 0
    return board_shortfall(view.table.with_bid(view.seat, bids[view.seat]), seat)


def _share(view: View, seat: Seat, bids: list[int]) -> float:
    """Of the tricks that nobody claims, more go to a hand yet to bid, or one covering a nil."""
    if is_nil(bids[seat]):
        return 0.0
    if seat != view.seat and view.table.bids[seat] is None:
        return 2.0
    partner = view.rules.partner_of(seat)
    return 2.0 if partner is not None and is_nil(bids[partner]) else 1.0
