"""What the other seats' bids say about their cards: some of it certain, the rest only likely."""

from collections.abc import Callable, Iterator, Sequence
from math import exp, log1p
from typing import NamedTuple

from spades.engine.cards import Card, in_suit
from spades.engine.legality import counted_suit, owes_nil
from spades.engine.moves import BLIND, NIL, is_nil
from spades.engine.seats import SEATS, Seat, clockwise_from
from spades.engine.view import View


def _by_card(spades: Sequence[float], others: Sequence[float]) -> tuple[float, ...]:
    return (*spades, *others, *others, *others)


# What each card, from the deuce up, adds to a bid and to the log odds of a nil. Both are fitted to
# the bids of Standard and Expert, and smoothed.
_TRICKS = _by_card(
    (0.44, 0.44, 0.44, 0.47, 0.5, 0.52, 0.56, 0.58, 0.63, 0.68, 0.93, 1.22, 1.36),
    (-0.12, -0.12, -0.1, -0.1, -0.08, -0.07, -0.04, -0.02, -0.02, 0.04, 0.21, 0.45, 0.7),
)
_NIL_ODDS = _by_card(
    (-0.9, -0.9, -1.0, -1.1, -1.2, -1.4, -1.6, -1.8, -2.1, -2.9, -4.0, -7.0, -14.0),
    (1.2, 1.2, 0.9, 0.85, 0.65, 0.55, 0.3, 0.1, -0.1, -0.35, -0.55, -1.3, -2.0),
)
_BID_SPREAD = 0.65  # tricks
# Where the other choice is a bid that may not suit the hand, nil is bid on far worse cards.
_NIL_WHEN_CORNERED = 2.0
_BLIND_AFTER_PASSING = 0.15  # the share of a nil's evidence that two passed cards are worth


class Clue(NamedTuple):
    """The sum of `worths` over a seat's unseen cards tells how well they fit its bid."""

    seat: Seat
    worths: Sequence[float]
    misfit: Callable[[float], float]  # minus the log of the likelihood


def likely_clues(view: View) -> Iterator[Clue]:
    for seat, bid in _bids_by_choice(view):
        if clue := _clue(view, seat, bid):
            yield clue


def certain_lengths(view: View) -> dict[Seat, int]:
    """For each seat whose bid was the length of the counted suit, how many it still holds."""
    rules, suit = view.rules, counted_suit(view.table)
    lengths = {}
    for seat, bid in _bids_by_choice(view):
        is_length = rules.bids_suit_length and bid != BLIND and bid not in rules.fixed_bids
        if is_length and not _exchanged_unseen(view, seat):
            gone, gained = _changes_since_bidding(view, seat)
            lengths[seat] = bid - len(in_suit(gone, suit)) + len(in_suit(gained, suit))
    return lengths


def _bids_by_choice(view: View) -> Iterator[tuple[Seat, int]]:
    table = view.table._replace(bids=(None,) * len(SEATS))
    for seat in clockwise_from(table.first_bidder):
        if (bid := view.table.bids[seat]) is not None:
            if seat != view.seat and not owes_nil(table, seat):
                yield seat, bid
            table = table.with_bid(seat, bid)


def _clue(view: View, seat: Seat, bid: int) -> Clue | None:
    rules = view.rules
    is_free = len(rules.fixed_bids) > 13
    worths = _NIL_ODDS if is_nil(bid) else _TRICKS
    gone, gained = _changes_since_bidding(view, seat)
    known = sum(worths[card] for card in gone) - sum(worths[card] for card in gained)
    if bid == NIL and rules.nil_is_a_choice:
        known += 0 if is_free and not rules.side_needs_nil else _NIL_WHEN_CORNERED
        return Clue(seat, worths, lambda odds: log1p(exp(-known - odds)))
    if bid == BLIND and _exchanged_unseen(view, seat):
        return Clue(seat, worths, lambda odds: _BLIND_AFTER_PASSING * log1p(exp(-known - odds)))
    if bid > 0 and is_free and not _exchanged_unseen(view, seat):
        return Clue(seat, worths, lambda tricks: ((known + tricks - bid) / _BID_SPREAD) ** 2 / 2)
    return None


def _changes_since_bidding(view: View, seat: Seat) -> tuple[list[Card], list[Card]]:
    """The cards that have left a seat's hand, and those that have joined it."""
    played = [card for player, card in view.table.plays if player == seat]
    if seat == view.partner:
        return [*played, *view.received], [*view.passed]
    return played, []


def _exchanged_unseen(view: View, seat: Seat) -> bool:
    """Whether the seat has swapped cards with its partner, out of the viewer's sight."""
    rules, side = view.rules, view.rules.side_of(seat)
    has_blind = any(view.table.bids[member] == BLIND for member in rules.sides[side])
    return bool(rules.exchange_size) and has_blind and side != view.side and view.ask == "play"
