"""Easy's rules on bit masks, so that the review plays its seats as it would. See `bots/easy.py`."""

from spades.kernel.masks import WHOLE_SUIT, beats, bottom, holding, in_suit, sure_spades, top
from spades.kernel.state import (
    ASK_BID,
    ASK_BLIND,
    ASK_PASS,
    ASK_PLAY,
    ASK_SIX,
    GO_BLIND,
    LOOK,
    TALK_DOWN,
    TRICKS,
    PublicState,
    live_nil,
    partners_bid,
)
from spades.kernel.tricks import legal_cards
from spades.kernel.turns import NIL_ONLY, deficit, exchange_size, legal_bids, talk_downs

DESPERATE = 250  # points behind, before it goes blind
MOST_BELIEVED = 7  # tricks of a partner's count
ABOVE_ANY_DEPTH = 32


def depth_of(p: PublicState, card: int) -> int:
    """How many cards of its suit are higher."""
    return top(in_suit(p.rules.pack, card >> 4)) - card


def extreme_card(p: PublicState, cards: int, height: int, trumps: int) -> int:
    """The highest, or with a `height` of -1 the lowest. `trumps` is what being a spade adds."""
    chosen, most = -1, 0
    while cards:
        card = bottom(cards)
        cards &= cards - 1
        appeal = trumps * (card < 16) - 2 * height * depth_of(p, card)
        if chosen < 0 or appeal > most or (appeal == most and trumps > 0):
            chosen, most = card, appeal
    return chosen


def weakest_card(p: PublicState, cards: int) -> int:
    return extreme_card(p, cards, -1, -2 * ABOVE_ANY_DEPTH)


def strongest_card(p: PublicState, cards: int) -> int:
    return extreme_card(p, cards, 1, 2 * ABOVE_ANY_DEPTH)


def partner_is_nil(p: PublicState) -> bool:
    return not p.rules.cutthroat and live_nil(p, p.turn ^ 2)


def beginners_lead(p: PublicState, cards: int) -> int:
    if live_nil(p, p.turn):
        return extreme_card(p, cards, -1, -1)
    highest = extreme_card(p, cards, 1, -1)
    return highest if partner_is_nil(p) or depth_of(p, highest) == 0 else weakest_card(p, cards)


def beginners_reply(p: PublicState, cards: int) -> int:
    winners, rest = 0, cards
    while rest:
        winners |= int(beats(bottom(rest), p.best)) << bottom(rest)
        rest &= rest - 1
    losers = cards ^ winners
    if live_nil(p, p.turn):
        return strongest_card(p, losers) if losers else weakest_card(p, cards)
    if winners == 0:
        return weakest_card(p, cards)
    if p.holder == p.turn ^ 2 and not p.rules.cutthroat:
        return weakest_card(p, winners if p.bids[p.holder] == 0 else cards)
    if live_nil(p, p.holder) and losers:
        return weakest_card(p, losers)
    return bottom(winners) if p.down == 3 or bottom(winners) >> 4 != p.led else top(winners)


def sure_tricks(p: PublicState, hand: int) -> int:
    tricks = 0
    for suit in range(4):
        tricks += (in_suit(hand, suit) >> top(in_suit(p.rules.pack, suit)) - 1).bit_count()
    share = (holding(p.rules.pack, 0).bit_count() + 2) // 4
    tricks += max(holding(hand, 0).bit_count() - share, 0)
    return min(max(tricks, sure_spades(hand, p.rules.pack & ~hand)), TRICKS)


def is_on_notice(p: PublicState) -> bool:
    return p.rules.two_sets > 0 and p.sets[p.turn] > 0


def beginners_bid(p: PublicState, hand: int) -> int:
    legal, tricks = legal_bids(p, hand), sure_tricks(p, hand)
    count = max(partners_bid(p, p.turn), 0)
    wanted = tricks - max(count - MOST_BELIEVED, 0) if talk_downs(p) else tricks
    if is_on_notice(p):
        wanted -= 1
    elif p.rules.big_contract_points:
        wanted += wanted + count == p.rules.big_contract - 1
    if talk_downs(p):
        contract = min(max(count + wanted, p.rules.least_talk_down), TRICKS)
        return contract - count if contract > count else TALK_DOWN + contract
    number = 0
    for bid in range(1, TRICKS + 1):
        if legal >> bid & 1 and (number == 0 or abs(bid - wanted) < abs(number - wanted)):
            number = bid
    if not legal & NIL_ONLY or partner_is_nil(p):
        return number
    spades = hand & WHOLE_SUIT
    cover = depth_of(p, top(spades)) if spades else TRICKS
    if p.rules.side_needs_nil or number >= tricks + 3:
        return 0 if tricks <= 2 and spades.bit_count() <= 3 and cover >= 3 else number
    return 0 if tricks == 0 and cover >= 4 else number


def beginners_move(p: PublicState, hand: int) -> int:
    """Where a suit is to be named, spades stand in for Easy's choice."""
    if p.phase == ASK_PLAY:
        cards = legal_cards(p, hand)
        return beginners_reply(p, cards) if p.down else beginners_lead(p, cards)
    if p.phase == ASK_BID:
        return beginners_bid(p, hand)
    if p.phase == ASK_PASS:
        return strongest_card(p, hand) if exchange_size(p, p.turn) else weakest_card(p, hand)
    is_desperate = deficit(p, p.turn) >= DESPERATE
    if p.phase == ASK_SIX:
        return GO_BLIND if is_desperate and not is_on_notice(p) else LOOK
    if p.phase == ASK_BLIND:
        is_helped = p.rules.blind_pass > 0 and not partner_is_nil(p)
        return GO_BLIND if p.rules.always_blind or (is_helped and is_desperate) else LOOK
    return 0
