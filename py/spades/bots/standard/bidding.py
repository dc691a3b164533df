"""Standard's bids, and its choices before them."""

from math import fsum

from spades.bots.standard.forecast import bids_are_free, strength_of
from spades.bots.standard.outlook import Outlook
from spades.bots.standard.passing import most_dangerous, without
from spades.bots.standard.valuation import (
    firm_tricks,
    has_bare_honor,
    likely_tricks,
    nil_chance,
    sure_tricks,
)
from spades.engine.cards import HAND_SIZE, SUITS, Suit
from spades.engine.legality import BOARD
from spades.engine.moves import BLIND, NIL, Bid, TalkDown, is_nil
from spades.engine.view import View

_SOUND_NIL = 0.58  # a partner shouldn't have to watch a worse one, unless the match is at stake
_SOUND_NIL_ALONE = 0.68  # three hands hunt it, and the estimate runs high
_NO_COVER = -2.0  # in Cutthroat a third hand hunts the nil
_LAST_HAND = 70  # opponents this near the target are likely to reach it now
_WORTH_OF_LOOKING = 0.03  # in chances of the match: a seen hand can still bid a better nil
_WORTH_OF_BIDDING = 0.01  # likewise: a side that looks also hears the other bids
_BLIND_NIL_CHANCES = (0.12, 0.42, 0.68)  # by the cards exchanged
_CARDS_BACK = 0.93  # the chance that the cards which a nil is given do it no harm
_STRETCH = 3  # the most that a bid goes beyond the hand's worth
_SIDE_STRENGTHS = (4.1, 5.8, 7.2, 8.9)  # in tricks: each stands for a quarter of all deals


def goes_blind(view: View) -> bool:
    if view.rules.always_blind:
        return True
    if _partner_is_nil(view):
        return False
    tricks = HAND_SIZE / 4
    chance = _BLIND_NIL_CHANCES[_pass_size(view, BLIND)] + 0.035 * _cover(view, tricks)
    outlook = Outlook(view, tricks)
    return outlook.worth(BLIND, chance) > outlook.worth(3) + _WORTH_OF_LOOKING


def goes_blind_six(view: View) -> bool:
    """Six unseen, against the best contract that the side could bid on seeing its cards."""
    gains = []
    for tricks in _SIDE_STRENGTHS:
        outlook = Outlook(view, tricks / 2)
        least = BOARD if view.rules.board else 2
        contracts = range(max(int(tricks) - 1, least), int(tricks) + _STRETCH)
        seen = max(outlook.worth_as_a_side(tricks, contract) for contract in contracts)
        gains.append(outlook.worth_as_a_side(tricks, None) - seen)
    return fsum(gains) / len(gains) > _WORTH_OF_BIDDING


def suit_to_name(view: View) -> Suit:
    def best_worth(suit: Suit) -> float:
        return max(_worths(view._replace(table=view.table._replace(suit=suit))).values())

    return max(SUITS, key=best_worth)


def bid(view: View) -> Bid | TalkDown:
    if len(bids := view.legal_bids) == 1:
        return Bid(bids[0])
    worths = _worths(view)
    best = max(worths, key=worths.__getitem__)
    # Less is worth a thought only where even the least bid may be too much.
    lower = _talk_down_worths(view) if best == min(worths) and view.legal_talk_downs else {}
    if lower and max(lower.values()) > worths[best]:
        return TalkDown(max(lower, key=lower.__getitem__))
    return Bid(best)


def _talk_down_worths(view: View) -> dict[int, float]:
    pack, hand = view.rules.pack, view.hand
    outlook = Outlook(view, likely_tricks(pack, hand), firm_tricks(pack, hand))
    return {n: round(outlook.worth_of_talking_down(n), 6) for n in view.legal_talk_downs}


def chance_of_nil(view: View) -> float:
    """For this hand, once it has passed whatever a nil may pass."""
    pack, hand = view.rules.pack, view.hand
    cover = _cover(view, likely_tricks(pack, hand))
    if size := _pass_size(view, NIL):
        kept = without(hand, most_dangerous(pack, hand, size))
        return nil_chance(pack, kept, cover) * _CARDS_BACK**size
    return nil_chance(pack, hand, cover)


def _pass_size(view: View, nil: int) -> int:
    """The exchange that this nil would have, if a partner who has yet to bid names a number."""
    table = view.table.with_bid(view.seat, nil)
    if view.partner is not None and table.bids[view.partner] is None:
        table = table.with_bid(view.partner, 1)
    return table.pass_size(view.seat)


def _partners_bid(view: View) -> int | None:
    return None if view.partner is None else view.table.bids[view.partner]


def _partner_is_nil(view: View) -> bool:
    return is_nil(_partners_bid(view))


def _cover(view: View, own_tricks: float) -> float:
    """The tricks in the partner's hand, which are what protects a nil."""
    return _NO_COVER if view.partner is None else strength_of(view, view.partner, own_tricks)


def _worths(view: View) -> dict[int, float]:
    """The bids worth considering, each with its chance of winning the match."""
    pack, legal = view.rules.pack, view.legal_bids
    tricks, sure = likely_tricks(pack, view.hand), sure_tricks(pack, view.hand)
    outlook = Outlook(view, tricks, firm_tricks(pack, view.hand))
    numbers = [bid for bid in legal if bid != NIL]
    if bids_are_free(view.rules):
        numbers = [bid for bid in numbers if _is_in_reach(view, bid, tricks, sure)] or numbers[:1]
    # Rounded, so that of two bids that both win the match, the lower comes first.
    worths = {bid: round(outlook.worth(bid), 6) for bid in numbers}
    if NIL in legal:
        chance = chance_of_nil(view)
        if not numbers or _may_try_nil(view, chance):
            worths[NIL] = outlook.worth(NIL, chance)
    return worths


def _is_in_reach(view: View, bid: int, tricks: float, sure: int) -> bool:
    """Not far above the hand's worth, nor below its sure tricks unless that ends the match."""
    rules, partners = view.rules, max(_partners_bid(view) or 0, 0)
    if bid > tricks + _STRETCH:
        return False
    points = view.table.scores[view.side] + rules.trick_points * (bid + partners)
    is_enough = points >= rules.target or 0 < rules.hands <= view.table.number
    return is_enough or bid >= min(sure, HAND_SIZE - partners)


def _may_try_nil(view: View, chance: float) -> bool:
    if _partner_is_nil(view) or chance < 0.15:
        return False
    rules, table = view.rules, view.table
    has_no_safe_bid = not bids_are_free(rules) or rules.side_needs_nil
    is_last_hand = max(table.scores) >= rules.target - _LAST_HAND or 0 < rules.hands <= table.number
    is_last_chance = is_last_hand and table.scores[view.side] < max(table.scores)
    is_bare = has_bare_honor(rules.pack, view.hand) and not rules.nil_pass
    is_sound = chance >= (_SOUND_NIL_ALONE if view.partner is None else _SOUND_NIL) and not is_bare
    return is_sound or has_no_safe_bid or is_last_chance
