"""Standard's decisions before the first lead."""

from itertools import combinations

from spades.bots.standard.forecast import bids_are_free, strength_of
from spades.bots.standard.outlook import worth
from spades.bots.standard.valuation import has_bare_honor, likely_tricks, nil_chance, nil_hazard
from spades.engine.cards import (
    HAND_SIZE,
    QUEEN,
    SPADES,
    SUITS,
    Card,
    Cards,
    Suit,
    in_suit,
    rank_of,
    suit_of,
)
from spades.engine.moves import BLIND, NIL, is_nil
from spades.engine.view import View

_SOUND_NIL = 0.68  # a partner shouldn't have to watch a worse one, unless the match is at stake
_NO_COVER = -2.0  # in Cutthroat a third hand hunts the nil
_LAST_HAND = 70  # opponents this near the target are likely to reach it now
_WORTH_OF_LOOKING = 0.03  # in chances of the match: a seen hand can still bid a better nil


def goes_blind(view: View) -> bool:
    if view.rules.always_blind:
        return True
    if _partner_is_nil(view):
        return False
    tricks = HAND_SIZE / 4
    chance = (0.68 if view.rules.exchange_size else 0.12) + 0.035 * _cover(view, tricks)
    return worth(view, tricks, BLIND, chance) > worth(view, tricks, 3) + _WORTH_OF_LOOKING


def suit_to_name(view: View) -> Suit:
    def best_worth(suit: Suit) -> float:
        return max(_worths(view._replace(table=view.table._replace(suit=suit))).values())

    return max(SUITS, key=best_worth)


def bid(view: View) -> int:
    if len(bids := view.legal_bids) == 1:
        return bids[0]
    worths = _worths(view)
    return max(worths, key=worths.__getitem__)


def _partner_is_nil(view: View) -> bool:
    return view.partner is not None and is_nil(view.table.bids[view.partner])


def _cover(view: View, own_tricks: float) -> float:
    """The tricks in the partner's hand, which are what protects a nil."""
    return _NO_COVER if view.partner is None else strength_of(view, view.partner, own_tricks)


def _worths(view: View) -> dict[int, float]:
    """The bids worth considering, each with its chance of winning the match."""
    tricks = likely_tricks(view.hand)
    legal = view.legal_bids
    numbers = [bid for bid in legal if bid != NIL]
    if bids_are_free(view.rules):
        numbers = [bid for bid in numbers if bid <= tricks + 3]
    # Rounded, so that of two bids that both win the match, the lower comes first.
    worths = {bid: round(worth(view, tricks, bid), 6) for bid in numbers}
    chance = nil_chance(view.hand, _cover(view, tricks))
    if not numbers or (NIL in legal and _may_try_nil(view, chance)):
        worths[NIL] = worth(view, tricks, NIL, chance)
    return worths


def _may_try_nil(view: View, chance: float) -> bool:
    if _partner_is_nil(view) or chance < 0.15:
        return False
    rules, scores = view.rules, view.table.scores
    has_no_safe_bid = not bids_are_free(rules) or rules.side_needs_nil
    is_last_chance = scores[view.side] < max(scores) >= rules.target - _LAST_HAND
    is_sound = chance >= _SOUND_NIL and not has_bare_honor(view.hand)
    return is_sound or has_no_safe_bid or is_last_chance


def cards_to_pass(view: View) -> Cards:
    hand, size = view.hand, view.rules.exchange_size
    if view.table.bids[view.seat] == BLIND:
        return _most_dangerous(hand, size)

    def cost(card: Card) -> tuple[bool, int, int]:
        return suit_of(card) == SPADES, rank_of(card), len(in_suit(hand, suit_of(card)))

    return tuple(sorted(hand, key=cost)[:size])


def _most_dangerous(hand: Cards, size: int) -> Cards:
    """Top spades first, since they also help the partner to cover."""
    spades = tuple(card for card in in_suit(hand, SPADES) if rank_of(card) >= QUEEN)[-size:]
    rest = [card for card in hand if card not in spades]
    tops = [card for suit in SUITS for card in in_suit(rest, suit)[-size:]]
    choices = (spades + cards for cards in combinations(tops, size - len(spades)))
    return min(choices, key=lambda cards: nil_hazard(tuple(c for c in hand if c not in cards)))
