"""A hand from the first call to the last card: whose turn it is, their options, and the move.

An option is a small integer: a card, a bid, `TALK_DOWN` plus a contract, a suit, `LOOK` or
`GO_BLIND`. Cards pass one by one.
"""

from spades.kernel.masks import holding
from spades.kernel.state import (
    ASK_BID,
    ASK_BLIND,
    ASK_PASS,
    ASK_PLAY,
    ASK_SIX,
    ASK_SUIT,
    DONE,
    GO_BLIND,
    NO_BID,
    TALK_DOWN,
    TRICKS,
    FullState,
    PublicState,
    bids_itself,
    partners_bid,
)
from spades.kernel.tricks import distinct, legal_cards, lowest_club, note_play

NIL_ONLY = 1  # as a mask of bids
USUAL_BID = 3  # stands in for a bid not yet made, or never made


def bidder_at(p: PublicState, place: int) -> int:
    if p.rules.bids_by_side:
        side = p.dealer + 1 + (place >> 1) & 1
        return side + (2 if place & 1 == p.lower_seat_first[side] else 0)
    return (p.dealer + 1 + place) & 3


def speaks_first(p: PublicState, seat: int) -> bool:
    """Whether the seat bids before the one opposite."""
    return seat == bidder_at(p, 0) or seat == bidder_at(p, 2 if p.rules.bids_by_side else 1)


def owes_nil(p: PublicState, seat: int) -> bool:
    return p.rules.side_needs_nil > 0 and partners_bid(p, seat) > 0


def least_bid(p: PublicState) -> int:
    other = partners_bid(p, p.turn)
    return 0 if other == NO_BID else max(p.rules.least_contract - other, 0)


def deficit(p: PublicState, seat: int) -> int:
    return max(p.scores[0], p.scores[1], p.scores[2], p.scores[3]) - p.scores[seat]


def may_go_blind(p: PublicState) -> bool:
    rules = p.rules
    if rules.always_blind:
        return True
    if not (rules.blind_nil and rules.fixed_bids & NIL_ONLY) or owes_nil(p, p.turn) or least_bid(p):
        return False
    if rules.one_blind_a_side and not rules.cutthroat and p.blind[p.turn ^ 2]:
        return False
    return deficit(p, p.turn) >= rules.blind_deficit


def legal_bids(p: PublicState, hand: int) -> int:
    if owes_nil(p, p.turn):
        return NIL_ONLY
    length = 1 << holding(hand, p.named).bit_count() if p.rules.bids_suit_length else 0
    return (p.rules.fixed_bids | length) >> least_bid(p) << least_bid(p)


def talk_downs(p: PublicState) -> int:
    count = partners_bid(p, p.turn)
    if count == NO_BID or not p.rules.least_talk_down:
        return 0
    return (2 << count) - 1 >> p.rules.least_talk_down << p.rules.least_talk_down + TALK_DOWN


def added_tricks(p: PublicState, option: int) -> int:
    """What a bid adds to the side's contract. Talking down adds none, or takes some away."""
    return option if option < TALK_DOWN else option - TALK_DOWN - partners_bid(p, p.turn)


def legal(p: PublicState, hand: int) -> int:
    """The options of the seat to move, as a mask."""
    if p.phase == ASK_PLAY:
        return legal_cards(p, hand)
    if p.phase == ASK_PASS:
        return hand
    if p.phase == ASK_BID:
        return legal_bids(p, hand) | talk_downs(p)
    if p.phase == ASK_SUIT:
        return 0b1111
    return 1 << GO_BLIND if p.rules.always_blind else 0b11


def choices(p: PublicState, hand: int) -> int:
    """The legal options, with one card for each run of equals, and no named contract above 13."""
    if p.phase == ASK_BID and talk_downs(p):
        room = max(TRICKS - partners_bid(p, p.turn), 1)
        return legal_bids(p, hand) & (2 << room) - 1 | talk_downs(p)
    return distinct(p, hand, legal_cards(p, hand)) if p.phase == ASK_PLAY else legal(p, hand)


def seen_hand(t: FullState) -> int:
    """The cards of the seat to move, unless they are still face down."""
    return t.hands[t.turn] if t.phase > ASK_BLIND else 0


def exchange_size(p: PublicState, seat: int) -> int:
    """How many cards this seat begins an exchange with, if it does."""
    if p.bids[seat] != 0:
        return 0
    if p.blind[seat] and p.rules.blind_pass:
        return p.rules.blind_pass
    return p.rules.nil_pass if partners_bid(p, seat) > 0 else 0


def start_play(t: FullState) -> None:
    t.phase = ASK_PLAY
    t.turn = (t.dealer + t.rules.first_lead_offset) & 3
    for seat in range(4):
        if t.rules.low_club_leads and t.hands[seat] & lowest_club(t):
            t.turn = seat


def next_exchange(t: FullState, after: int) -> None:
    """Goes on from the exchange that the seat `after` began, or from the bidding if it is -1."""
    is_due = after < 0
    for place in range(4):
        seat = bidder_at(t, place)
        if is_due and exchange_size(t, seat):
            t.phase, t.turn = ASK_PASS, seat
            return
        is_due = is_due or seat == after
    start_play(t)


def pass_card(t: FullState, card: int) -> None:
    seat, partner = t.turn, t.turn ^ 2
    t.hands[seat] ^= 1 << card
    t.hands[partner] |= 1 << card
    t.passed[seat] |= 1 << card
    if t.passed[seat].bit_count() == exchange_size(t, seat):
        t.turn = partner
    elif t.passed[seat].bit_count() == exchange_size(t, partner):
        next_exchange(t, partner)


def look(t: FullState) -> None:
    t.phase = ASK_SUIT if t.rules.suit_is_named and t.turn == bidder_at(t, 0) else ASK_BID


def next_bidder(t: FullState) -> None:
    for place in range(4):
        t.turn = bidder_at(t, place)
        if t.bids[t.turn] == NO_BID:
            t.phase = ASK_BLIND
            if not may_go_blind(t):
                look(t)
            return
    next_exchange(t, -1)


def play_card(t: FullState, card: int) -> None:
    t.hands[t.turn] ^= 1 << card
    note_play(t, card)
    if t.left == 0:
        t.phase = DONE


def talk_down(t: FullState, contract: int) -> None:
    partner = t.turn ^ 2
    t.talked_down[partner] = t.bids[partner]
    t.bids[partner], t.bids[t.turn] = contract - 1, 1


def move(t: FullState, option: int) -> None:
    if t.phase == ASK_PLAY:
        play_card(t, option)
    elif t.phase == ASK_PASS:
        pass_card(t, option)
    elif t.phase == ASK_SUIT:
        t.named, t.phase = option, ASK_BID
    elif t.phase == ASK_BLIND and option != GO_BLIND:
        look(t)
    else:
        if t.phase == ASK_BID and option >= TALK_DOWN:
            talk_down(t, option - TALK_DOWN)
        elif t.phase == ASK_BID:
            t.bids[t.turn] = option
        elif t.phase == ASK_BLIND:
            t.bids[t.turn], t.blind[t.turn] = 0, 1
        elif option == GO_BLIND:
            t.bids[t.turn] = t.bids[t.turn ^ 2] = t.rules.six_bid
            t.six[t.turn] = t.six[t.turn ^ 2] = 1
        next_bidder(t)


def start_hand(t: FullState) -> None:
    """Clears what the last hand left. The new cards must have been dealt."""
    t.named = t.gone = t.broken = t.down = 0
    t.left = TRICKS
    for seat in range(4):
        t.bids[seat] = USUAL_BID if bids_itself(t) else NO_BID
        t.blind[seat] = t.six[seat] = t.won[seat] = t.passed[seat] = t.talked_down[seat] = 0
    for slot in range(16):
        t.voids[slot] = t.leads[slot] = t.discards[slot] = t.last[slot] = t.under[slot] = 0
    next_bidder(t)
    for seat in range(2):
        if t.rules.six_bid and not bids_itself(t) and deficit(t, seat) >= t.rules.six_deficit:
            t.phase, t.turn = ASK_SIX, seat
