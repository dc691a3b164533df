"""A last guard: moves that a club player would shout at are struck off before the network chooses.

A rule is ignored when it would leave no move. Those that a desperate score can overturn give way
to the network once the match may turn on this hand. Options go in and out as masks.
"""

from spades.kernel.masks import WHOLE_SUIT, count_above, holding, in_suit, sure_spades, top
from spades.kernel.reading import members
from spades.kernel.stakes import goal, load
from spades.kernel.state import (
    ASK_BID,
    ASK_PASS,
    ASK_PLAY,
    TALK_DOWN,
    TRICKS,
    PublicState,
    counts_bags,
    live_nil,
    need,
    partners_bid,
    unseen_by,
)
from spades.kernel.tricks import distinct
from spades.kernel.turns import NIL_ONLY, choices, exchange_size, legal

_NUMBERS = (1 << TALK_DOWN) - 1  # as a mask of bids: all but talking down
_BIG_BID = 5
_FREAK_LENGTH = 9
_MANY_BAGS = 7
_PICTURES = 4  # the cards from the jack up
_ENDGAME = 120  # this near an end, one hand often finishes the match
_DESPERATE = 200  # this far behind, a gamble may be right
# The highest ranks that an obvious nil has as its lowest cards: 7 9 of spades, 5 8 10 elsewhere.
_LOW_SPADES, _LOW_SIDE_SUIT = (5, 7), (3, 6, 8)


def sound_options(p: PublicState, hand: int) -> int:
    """With one card for each run of equals."""
    options = legal(p, hand) if p.phase == ASK_PLAY else choices(p, hand)
    if options.bit_count() == 1:
        return options
    if p.phase == ASK_PLAY:
        return distinct(p, hand, sound_cards(p, hand, options))
    if p.phase == ASK_PASS:
        return _sound_passes(p, options)
    return sound_bids(p, hand, options) if p.phase == ASK_BID else options


def sound_bids(p: PublicState, hand: int, bids: int) -> int:
    other, unseen = partners_bid(p, p.turn), unseen_by(p, hand)
    sure = sure_spades(hand, unseen)
    if sure > (p.rules.nil_pass if other else 0):
        bids = _only(bids, ~NIL_ONLY)
    room = TRICKS - max(other, 0)
    possible = (2 << min(room, _most_tricks(hand, unseen))) - 1
    if bids & possible & ~NIL_ONLY:
        bids &= possible | ~_NUMBERS
    is_deciding = score_may_overrule(p)
    # A sure trick left unbid is a bag. Only a side that needs no more points may leave it so.
    # So may one whose partner's big count is open to doubt.
    may_doubt = bids > _NUMBERS and other >= _BIG_BID
    if sure > 1 and not (may_doubt or (is_deciding and p.scores[p.turn] > goal(p) - _ENDGAME)):
        bids = _only(bids, -1 << min(sure, max(room, 1)) & _NUMBERS | NIL_ONLY)
    if is_deciding:
        return bids
    if other == 0:
        return _only(bids, ~NIL_ONLY)
    if other >= _BIG_BID and _is_obvious_nil(hand):
        return _only(bids, NIL_ONLY)
    return bids


def _most_tricks(hand: int, unseen: int) -> int:
    """Beside a freak trump suit, only the aces and kings can add to its length."""
    trumps = holding(hand, 0).bit_count()
    if trumps < _FREAK_LENGTH:
        return TRICKS
    side = members(hand & ~WHOLE_SUIT)
    return trumps + sum(count_above(holding(unseen, card >> 4), card & 15) < 2 for card in side)


def _sound_passes(p: PublicState, cards: int) -> int:
    """The top two spades belong with the nil bidder's partner."""
    tops = 0b11 << top(holding(p.rules.pack, 0)) - 1
    return _only(cards, tops if exchange_size(p, p.turn) else ~tops)


def sound_cards(p: PublicState, hand: int, cards: int) -> int:
    winners = in_suit(-2 << p.best, p.best >> 4) | (WHOLE_SUIT if p.best >> 4 else 0)
    should_win = None
    if p.down == 3:
        should_win = _should_win_last(p, holding(hand, p.led) != 0)
    elif p.down == 2 and _partner_has_played_the_master(p, hand):
        should_win = False
    if should_win is not None:
        cards = _only(cards, winners if should_win else ~winners)
    if p.down == 3 and need(p, p.turn) > 1 and _plainly_wants_tricks(p):
        # With more tricks still to find, no picture card is spent where a lower one would win.
        for card in members(cards & winners)[1:]:
            if count_above(holding(p.rules.pack, card >> 4), card & 15) < _PICTURES:
                cards ^= 1 << card
    return cards


def _should_win_last(p: PublicState, follows_suit: bool) -> bool | None:
    is_ours, short = _is_partners_trick(p), need(p, p.turn)
    if live_nil(p, p.turn):
        return None if is_ours and live_nil(p, p.holder) else False
    if live_nil(p, p.holder):
        return True if is_ours else None if short == p.left else False
    counts_for_us = is_ours and _takes_for_the_contract(p, p.holder)
    if short == p.left and _takes_for_the_contract(p, p.turn) and not counts_for_us:
        return True
    if not _plainly_wants_tricks(p):
        return None
    return False if is_ours else True if follows_suit else None


def _takes_for_the_contract(p: PublicState, seat: int) -> bool:
    return p.bids[seat] > 0 or p.rules.nil_tricks_count > 0


def _partner_has_played_the_master(p: PublicState, hand: int) -> bool:
    """The highest card left in the suit led, with no sign that the last player will trump it."""
    out = holding(unseen_by(p, hand), p.led)
    may_be_trumped = not out or p.voids[(p.turn + 1) % 4 * 4 + p.led]
    if not _is_partners_trick(p) or top(out) > p.best & 15 or not _plainly_wants_tricks(p):
        return False
    return holding(hand, p.led) != 0 or not may_be_trumped


def _is_partners_trick(p: PublicState) -> bool:
    return not p.rules.cutthroat and p.holder == p.turn ^ 2


def _plainly_wants_tricks(p: PublicState) -> bool:
    if 0 in p.bids or (load(p, p.bags[p.turn]) >= _MANY_BAGS and score_may_overrule(p)):
        return False
    short = need(p, p.turn)
    return short <= p.left and (short > 0 or not counts_bags(p))


def score_may_overrule(p: PublicState) -> bool:
    highest, lowest = max(p.scores), min(p.scores)
    is_near_an_end = highest > goal(p) - _ENDGAME or lowest < p.rules.losing_score + _ENDGAME
    is_on_notice = p.rules.two_sets > 0 and any(p.sets)
    return is_near_an_end or is_on_notice or highest - p.scores[p.turn] > _DESPERATE


def _is_obvious_nil(hand: int) -> bool:
    if holding(hand, 0).bit_count() > len(_LOW_SPADES):
        return False
    return all(
        rank <= limit
        for suit, limits in enumerate((_LOW_SPADES, *[_LOW_SIDE_SUIT] * 3))
        for rank, limit in zip(members(holding(hand, suit)), limits, strict=False)
    )


def _only(options: int, sound: int) -> int:
    return options & sound or options
