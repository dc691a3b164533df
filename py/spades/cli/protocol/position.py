"""Turns a request into a seat's view, refusing any position that no hand could reach."""

from collections.abc import Sequence
from functools import partial
from itertools import combinations

from spades.bots.counting import (
    cards_in,
    cards_left_with_partner,
    mask_of,
    passes_first,
    possible_cards,
)
from spades.cli.protocol.bidding import bid_objection, six_objection, with_bids_so_far
from spades.cli.protocol.fields import (
    field,
    list_of,
    read_cards,
    read_fresh_table,
    read_play,
    read_seat,
)
from spades.cli.protocol.wire import Message, word
from spades.engine.cards import (
    HAND_SIZE,
    SPADES,
    Cards,
    card_code,
    card_name,
    parse_suit,
    require_distinct,
)
from spades.engine.errors import SpadesError
from spades.engine.legality import card_objection, legal_bids
from spades.engine.moves import BLIND, Ask, bid_name
from spades.engine.seats import SEATS, Seat
from spades.engine.table import Played, Table
from spades.engine.view import View

_BIDDING: tuple[Ask, ...] = ("blind", "suit", "bid")
_ASKS: dict[str | None, Ask] = {ask: ask for ask in (*_BIDDING, "pass", "play", "six")}


def read_view(request: Message) -> View:
    """The view of the seat that must move. `legal` asks about the bid or card that is due."""
    seat = field(request, "seat", read_seat)
    table = read_fresh_table(request, field(request, "dealer", read_seat))
    table = with_bids_so_far(table, request)
    ask = _ASKS.get(word(request.get("ask")), "play" if table.bidder is None else "bid")
    if ask == "six":
        return _view_for_blind_six(table, seat)
    if ask in _BIDDING and table.rules.always_blind and ask != "suit":
        ask = "blind"
    table = _with_suit(table, request, ask)

    pack = table.rules.pack
    cards = partial(read_cards, pack)
    hand = () if ask == "blind" else pack.sorted(field(request, "hand", cards))
    plays = field(request, "plays", list_of(partial(read_play, pack)), [])
    if ask == "play" and table.rules.first_lead == "low-club":
        if not plays and pack.lowest_club not in hand:
            raise SpadesError(f"The {card_name(pack.lowest_club)} leads, and isn’t in the hand.")
        table = table._replace(opener=plays[0][0] if plays else seat)
    table = _with_plays(table, plays, seat, hand)
    passed, received = (field(request, name, cards, []) for name in ("passed", "received"))
    view = View(table, seat, ask, hand, passed, received)
    _check_turn(view)
    _check_exchange(view)
    if ask != "blind":
        _check_own_hand(view)
    if ask == "play":
        _check_other_hands(view)
    return view


def _view_for_blind_six(table: Table, seat: Seat) -> View:
    side = table.rules.side_of(seat)
    if objection := six_objection(table, side):
        raise SpadesError(f"Seat {seat} has no chance of blind six: {objection}.")
    if seat != (chooser := table.rules.sides[side][0]):
        raise SpadesError(f"Seat {chooser} decides on blind six, not seat {seat}.")
    return View(table, seat, "six", ())


def _with_suit(table: Table, request: Message, ask: Ask) -> Table:
    if not table.rules.suit_is_named:
        if ask == "suit":
            raise SpadesError(f"No suit is named in {table.rules.variation_title}.")
        return table
    first_bid = table.bids[table.first_bidder]
    if ask == "suit" and (first_bid is not None or request.get("suit") is not None):
        raise SpadesError("The suit has already been named.")
    if first_bid is None and ask in ("blind", "suit"):
        return table
    suit = field(request, "suit", parse_suit, "S" if first_bid == BLIND else None)
    if first_bid == BLIND and suit != SPADES:
        raise SpadesError("The first bidder went blind, so the suit is spades.")
    return table._replace(suit=suit)


def _with_plays(table: Table, plays: Sequence[Played], viewer: Seat, hand: Cards) -> Table:
    if plays and table.bidder is not None:
        raise SpadesError(f"Cards have been played, but seat {table.bidder} hasn’t bid.")
    require_distinct([*hand, *(card for _, card in plays)])
    # A seat held at least the cards that it went on to play, which is enough to catch a revoke.
    known = [[card for player, card in plays if player == seat] for seat in SEATS]
    known[viewer] += hand
    for number, (seat, card) in enumerate(plays, 1):
        label = f"Play {number} ({card_code(card)} by seat {seat})"
        if seat != table.player:
            raise SpadesError(f"{label} is out of turn: seat {table.player} was to play.")
        if objection := card_objection(table, table.rules.pack.sorted(known[seat]), card):
            raise SpadesError(f"{label} was illegal. {objection}")
        known[seat].remove(card)
        table = table.with_play(card)
    return table


def _check_turn(view: View) -> None:
    table, seat = view.table, view.seat
    if view.ask in _BIDDING:
        if table.bids_itself:
            raise SpadesError("The first hand bids itself: there is no bidding.")
        if table.bidder is None:
            raise SpadesError("The bidding is over: all four seats have bid.")
        if seat != table.bidder:
            raise SpadesError(f"It is seat {table.bidder}’s turn to bid, not seat {seat}’s.")
        if view.ask == "blind" and (objection := bid_objection(table, seat, BLIND)):
            raise SpadesError(f"Seat {seat} has no chance of blind nil: {objection}.")
    elif table.bidder is not None:
        raise SpadesError(f"The bidding isn’t over: seat {table.bidder} is to bid.")
    elif view.ask == "pass":
        if not _exchanges(view):
            raise SpadesError(f"Seat {seat} has no cards to pass: its side has no exchange.")
        if table.plays or view.passed:
            raise SpadesError(f"Seat {seat} has already passed its cards.")
    elif not table.tricks_left:
        raise SpadesError("The hand is over: all 13 tricks have been played.")
    elif seat != table.player:
        raise SpadesError(f"It is seat {table.player}’s turn to play, not seat {seat}’s.")


def _exchanges(view: View) -> bool:
    return view.table.bidder is None and view.seat in view.table.passers


def _own_cards(view: View) -> Cards:
    """The hand with its played cards put back."""
    return (*view.hand, *(card for seat, card in view.table.plays if seat == view.seat))


def _check_exchange(view: View) -> None:
    if not (view.passed or view.received):
        return
    size = view.pass_size
    if not _exchanges(view) or (view.ask == "pass" and passes_first(view)):
        raise SpadesError("“passed” and “received” come after an exchange, and there was none.")
    if len(view.received) != size or (view.ask == "play" and len(view.passed) != size):
        raise SpadesError(f"An exchange has {size} cards “passed” and {size} “received”.")
    given = cards_left_with_partner(view)
    own = mask_of(_own_cards(view))
    theirs = mask_of(card for seat, card in view.table.plays if seat != view.partner)
    for card in cards_in(given & (own | theirs)):
        raise SpadesError(f"The {card_name(card)} was passed, so only the partner can have it.")
    for card in cards_in(mask_of(view.received) & ~(own | given)):
        raise SpadesError(f"The {card_name(card)} was received, but isn’t in the hand.")


def _check_own_hand(view: View) -> None:
    table, seat = view.table, view.seat
    bid = table.bids[seat]
    own = _own_cards(view)
    extra = view.pass_size if view.ask == "pass" and not passes_first(view) else 0
    if surplus := len(own) - HAND_SIZE - extra:
        held = len(view.hand)
        raise SpadesError(f"“hand” has {held} cards, but seat {seat} must hold {held - surplus}.")
    is_counted = view.rules.bids_suit_length and not _exchanges(view)
    if is_counted and bid is not None and bid not in (BLIND, *legal_bids(table, seat, own)):
        raise SpadesError(f"Seat {seat} can’t have bid {bid_name(bid)} with the cards it held.")


def _check_other_hands(view: View) -> None:
    """Hall's condition: any group of seats has room for the cards that nobody else can hold."""
    plays = view.table.plays
    possible = possible_cards(view)
    unseen = mask_of(view.rules.pack.cards) & ~mask_of([*view.hand, *(card for _, card in plays)])
    others = [seat for seat in SEATS if seat != view.seat]
    for size in range(len(others)):
        for group in combinations(others, size):
            theirs = unseen
            for seat in set(others) - set(group):
                theirs &= ~possible[seat]
            if theirs.bit_count() > HAND_SIZE * size - sum(seat in group for seat, _ in plays):
                cards = " ".join(map(card_code, cards_in(theirs)))
                raise SpadesError(f"The plays show voids that leave no hand room for {cards}.")
