"""A last guard: moves that a club player would shout at are struck off before the network chooses.

A rule is ignored when it would leave no move. Those that a desperate score can overturn give way
to the network once the match may turn on this hand.
"""

from collections.abc import Callable, Sequence

from spades.bots.expert.position import PACK, Position, beats, holding, live_nil, need, top
from spades.bots.expert.stakes import LOSING_SCORE
from spades.engine.cards import ACE, JACK, KING, SPADES, SUITS, Card, make_card
from spades.engine.moves import NIL

_TOP_SPADES = (make_card(SPADES, KING), make_card(SPADES, ACE))
_BIG_BID = 5
_MANY_BAGS = 7
_ENDGAME = 120  # this near an end, one hand often finishes the match
_DESPERATE = 200  # this far behind, a gamble may be right
# The highest ranks that an obvious nil has as its lowest cards: 9 7 of spades, 10 8 5 elsewhere.
_LOW_SPADES, _LOW_SIDE_SUIT = (5, 7), (3, 6, 8)


def sound_bids(p: Position, hand: int, bids: Sequence[int]) -> Sequence[int]:
    partners_bid = None if p.cutthroat else p.bids[(p.turn + 2) % 4]
    if hand >> make_card(SPADES, ACE) & 1:
        return _only(bids, lambda bid: bid != NIL)
    if _score_may_overrule(p):
        return bids
    if partners_bid == NIL:
        return _only(bids, lambda bid: bid != NIL)
    if (partners_bid or 0) >= _BIG_BID and _is_obvious_nil(hand):
        return _only(bids, lambda bid: bid == NIL)
    return bids


def sound_passes(p: Position, cards: Sequence[Card]) -> Sequence[Card]:
    """The top spades belong with the blind bidder's partner."""
    return _only(cards, lambda card: (card in _TOP_SPADES) == bool(p.blind[p.turn]))


def sound_cards(p: Position, hand: int, cards: Sequence[Card]) -> Sequence[Card]:
    should_win = None
    if p.down == 3:
        should_win = _should_win_last(p, cards[0] // 13 == p.led)
    elif p.down == 2 and _partner_has_played_the_master(p, hand):
        should_win = False
    if should_win is not None:
        cards = _only(cards, lambda card: beats(card, p.best) == should_win)
    if p.down == 3 and need(p, p.turn) > 1 and _plainly_wants_tricks(p):
        # With more tricks still to find, no picture card is spent where a lower one would win.
        dearer = [card for card in cards if beats(card, p.best)][1:]
        return _only(cards, lambda card: card not in dearer or card % 13 < JACK)
    return cards


def _should_win_last(p: Position, follows_suit: bool) -> bool | None:
    is_ours, short = _is_partners_trick(p), need(p, p.turn)
    if live_nil(p, p.turn):
        return None if is_ours and live_nil(p, p.holder) else False
    if live_nil(p, p.holder):
        return True if is_ours else None if short == p.left else False
    counts_for_us = is_ours and p.bids[p.holder] != NIL
    if short == p.left and p.bids[p.turn] != NIL and not counts_for_us:
        return True
    if not _plainly_wants_tricks(p):
        return None
    return False if is_ours else True if follows_suit else None


def _partner_has_played_the_master(p: Position, hand: int) -> bool:
    """The highest card left in the suit led, with no sign that the last player will trump it."""
    out = holding(PACK & ~p.gone & ~hand, p.led)
    may_be_trumped = not out or p.voids[(p.turn + 1) % 4 * 4 + p.led]
    if not _is_partners_trick(p) or top(out) > p.best % 13 or not _plainly_wants_tricks(p):
        return False
    return holding(hand, p.led) != 0 or not may_be_trumped


def _is_partners_trick(p: Position) -> bool:
    return not p.cutthroat and p.holder == (p.turn + 2) % 4


def _plainly_wants_tricks(p: Position) -> bool:
    if NIL in p.bids or (p.bags[p.turn] >= _MANY_BAGS and _score_may_overrule(p)):
        return False
    short = need(p, p.turn)
    return short <= p.left and (short > 0 or not p.penalty)


def _score_may_overrule(p: Position) -> bool:
    highest, lowest = max(p.scores), min(p.scores)
    is_near_an_end = highest > p.target - _ENDGAME or lowest < LOSING_SCORE + _ENDGAME
    return is_near_an_end or highest - p.scores[p.turn] > _DESPERATE


def _is_obvious_nil(hand: int) -> bool:
    if holding(hand, SPADES).bit_count() > len(_LOW_SPADES):
        return False
    for suit in SUITS:
        ranks = [rank for rank in range(13) if holding(hand, suit) >> rank & 1]
        limits = _LOW_SPADES if suit == SPADES else _LOW_SIDE_SUIT
        if any(rank > limit for rank, limit in zip(ranks, limits, strict=False)):
            return False
    return True


def _only(options: Sequence[int], is_sound: Callable[[int], bool]) -> Sequence[int]:
    return [option for option in options if is_sound(option)] or options
