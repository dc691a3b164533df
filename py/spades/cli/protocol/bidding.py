"""Replays the bids of a request, refusing those that the rules could never have allowed."""

from collections.abc import Sequence

from spades.engine.cards import HAND_SIZE
from spades.engine.errors import SpadesError
from spades.engine.legality import may_bid_blind, owes_nil
from spades.engine.moves import BLIND, NIL, bid_name
from spades.engine.seats import Seat, clockwise_from
from spades.engine.table import Table


def with_bids(table: Table, bids: Sequence[int | None]) -> Table:
    for seat in clockwise_from(table.first_bidder):
        bid = bids[seat]
        if bid is None:
            continue
        if seat != table.bidder:
            raise SpadesError(f"Seat {seat} has bid, but seat {table.bidder} must bid first.")
        table = with_checked_bid(table, seat, bid)
    return table


def with_checked_bid(table: Table, seat: Seat, bid: int) -> Table:
    if objection := bid_objection(table, seat, bid):
        raise SpadesError(f"Seat {seat} can’t have bid {bid_name(bid)}: {objection}.")
    return table.with_bid(seat, bid)


def bid_objection(table: Table, seat: Seat, bid: int) -> str | None:
    """Why no hand at all could make this bid."""
    rules = table.rules
    if bid == BLIND:
        return None if may_bid_blind(table, seat) else _why_not_blind(table, seat)
    if owes_nil(table, seat) and bid != NIL:
        return "its side needs a nil"
    if bid not in (range(HAND_SIZE + 1) if rules.bids_suit_length else rules.fixed_bids):
        return f"{rules.variation_title} has no such bid"
    return None


def _why_not_blind(table: Table, seat: Seat) -> str:
    rules = table.rules
    partner = rules.partner_of(seat)
    if not rules.blind_nil:
        return "the rule blind_nil is off"
    if not rules.nil_is_a_choice or owes_nil(table, seat):
        return "blind nil is open only where nil is a choice"
    if partner is not None and table.bids[partner] == BLIND:
        return "only one partner may bid blind nil"
    return f"blind nil is for a side {rules.blind_deficit} or more behind"
