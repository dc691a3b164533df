"""Replays the bids of a request, refusing those that the rules could never have allowed."""

from collections.abc import Sequence

from spades.cli.protocol.fields import field, list_of, whole_number
from spades.cli.protocol.wire import Message, read_bid
from spades.engine.cards import HAND_SIZE
from spades.engine.errors import SpadesError
from spades.engine.legality import (
    BLIND_SIX_DEFICIT,
    BOARD,
    blind_six_side,
    board_shortfall,
    may_bid_blind,
    owes_nil,
    talk_down_objection,
)
from spades.engine.moves import BLIND, NIL, bid_name
from spades.engine.rules import Side
from spades.engine.seats import SEATS, Seat, left_of
from spades.engine.table import Table


def with_bids_so_far(table: Table, request: Message) -> Table:
    bids = field(request, "bids", list_of(_read_bid_or_null, 4))
    table = _before_the_bids(table, request, bids)
    counts = _talked_down(table, request)
    for seat in table.bidding_order:
        bid = counts[seat] or bids[seat]
        if bid is None or table.bids[seat] is not None:
            continue
        if seat != table.bidder:
            raise SpadesError(f"Seat {seat} has bid, but seat {table.bidder} must bid first.")
        if counts[left_of(seat, 2)]:
            table = _with_checked_talk_down(table, seat, bid + (bids[left_of(seat, 2)] or 0))
        else:
            table = with_checked_bid(table, seat, bid)
    if table.bids != bids or table.talked_down != counts:
        raise SpadesError(
            "“talked_down” doesn’t fit “bids”: the seat that talks its partner down "
            "stands as bidding 1, and the partner the rest of the contract."
        )
    return table


def _talked_down(table: Table, request: Message) -> tuple[int | None, ...]:
    """Read only where the rules have the move: elsewhere a program may have a use for the key."""
    if not any(map(table.names_contract, SEATS)):
        return table.talked_down
    return field(request, "talked_down", list_of(_read_count_or_null, 4), [None] * 4)


def _read_count_or_null(value: object) -> int | None:
    return None if value is None else whole_number(1, HAND_SIZE)(value)


def _with_checked_talk_down(table: Table, seat: Seat, contract: int) -> Table:
    if objection := talk_down_objection(table, seat, contract):
        raise SpadesError(f"Seat {seat} can’t have talked down to {contract}. {objection}")
    return table.with_talk_down(seat, contract)


def with_final_bids(table: Table, request: Message) -> Table:
    """For a request that names no dealer. Blind bids go first, since that order allows the most."""
    bids = field(request, "bids", list_of(_read_bid_or_null if table.bids_itself else read_bid, 4))
    table = _before_the_bids(table, request, bids)
    for seat in sorted(SEATS, key=lambda seat: bids[seat] != BLIND):
        if (bid := bids[seat]) is not None and table.bids[seat] is None:
            table = with_checked_bid(table, seat, bid)
    return table


def _read_bid_or_null(value: object) -> int | None:
    return None if value is None else read_bid(value)


def _before_the_bids(table: Table, request: Message, bids: Sequence[int | None]) -> Table:
    if table.bids_itself and set(bids) != {None}:
        raise SpadesError("The first hand bids itself, so “bids” must be four nulls.")
    if request.get("six") is None:
        return table
    side = field(request, "six", whole_number(0, 1))
    if objection := six_objection(table, side):
        raise SpadesError(f"Side {side} can’t have gone blind six: {objection}.")
    table = table.with_blind_six(side)
    if any(bids[seat] != table.bids[seat] for seat in table.rules.sides[side]):
        raise SpadesError(f"Side {side} went blind six, so its bids must be 3 and 3.")
    return table


def six_objection(table: Table, side: Side) -> str | None:
    if not table.rules.blind_six:
        return "the rule blind_six is off"
    if table.bids_itself or set(table.bids) != {None}:
        return "it comes before the bidding, in a hand that is bid"
    if blind_six_side(table) != side:
        return f"it is for a side {BLIND_SIX_DEFICIT} or more behind"
    return None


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
    if bid == NIL and not rules.nil_value:
        return "this table has no nil"
    if bid < board_shortfall(table, seat):
        return f"its side must make board, which is {BOARD}"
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
    if board_shortfall(table, seat):
        return f"its side must make board, which is {BOARD}"
    if partner is not None and table.bids[partner] == BLIND:
        return "only one partner may bid blind nil"
    return f"blind nil is for a side {rules.blind_deficit} or more behind"
