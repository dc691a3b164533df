"""Reasons for a bid. The tricks that one counts on add up to the bid."""

from spades.bots.reasons.before_play import behind, blind_reason, is_on_notice
from spades.bots.reasons.counting_on import sources_of, tallies
from spades.bots.reasons.words import (
    counted,
    full_name,
    in_words,
    name,
    one_of,
    short_name,
    whose,
)
from spades.bots.standard.bidding import chance_of_nil
from spades.bots.standard.valuation import likely_tricks, suit_hazards, sure_tricks
from spades.engine.cards import HAND_SIZE, SPADES, SUIT_NAMES, SUITS, Card
from spades.engine.legality import board_shortfall, counted_suit, owes_nil
from spades.engine.moves import BLIND, NIL, bid_name, is_nil
from spades.engine.scoring import BIG_CONTRACT, BIG_CONTRACT_BONUS
from spades.engine.view import View

_NEAR, _FAR = 0.75, 1.75  # tricks between the bid and Standard's count
_BAGS_TO_MIND = 3  # short of the limit
_RARE_COUNT = 8  # tricks in one hand
_LONGEST = 112  # letters, so that a reason fits a small phone
_HIGH_BIDS = 3.5  # tricks each
_FAIR_NIL = 0.55
_SLIGHT_HAZARD = 0.04


def bid_reason(view: View, bid: int) -> str:
    if bid == BLIND:
        return blind_reason(view)
    if len(view.legal_bids) == 1:
        return _forced(view, bid)
    return _nil(view) if bid == NIL else _number(view, bid)


def _forced(view: View, bid: int) -> str:
    if view.partner is not None and owes_nil(view.table, view.seat):
        return f"After {whose(view.partner)} number, <you> must bid nil for the side."
    if view.rules.bids_suit_length:
        held = counted(bid, one_of(counted_suit(view.table)))
        return f"With {held}, <you> must bid {bid_name(bid)}."
    return f"In {view.rules.variation_title}, <you> must bid {bid_name(bid)} like everyone else."


def _nil(view: View) -> str:
    pack, chance = view.rules.pack, chance_of_nil(view)
    spades = pack.in_suit(view.hand, SPADES)
    if sure_tricks(pack, view.hand) and not chance:
        top = short_name(pack, spades[-1])
        return f"[bid] nil and <expect> to fail: spades up to the {top} must win a trick."
    danger = _danger(view)
    if chance < _FAIR_NIL:
        why = f" from {behind(view)} behind" if behind(view) else ""
        if view.rules.side_needs_nil and _partners_bid(view) is None:
            why = ", as the side needs one"
        return f"[bid] nil as a gamble{why}; {danger}."
    partners = _partners_bid(view) or 0
    if view.partner is not None and partners >= 5:
        return f"[bid] nil, with {whose(view.partner)} {partners} as cover; {danger}."
    held = f"no spade above the {short_name(pack, spades[-1])}" if spades else "no spades"
    return f"[bid] nil{'' if 'spade' in danger else f', with {held}'}; {danger}."


def _danger(view: View) -> str:
    """The card that is likeliest to break a nil."""
    pack = view.rules.pack
    hazards: dict[Card, float] = {}
    for suit in SUITS:
        cards = pack.in_suit(view.hand, suit)
        others = max(len(pack.suits[suit]) - len(cards), 1)
        heights = [(pack.rank_of(card) - place) / others for place, card in enumerate(cards)]
        hazards |= zip(cards, suit_hazards(suit, heights), strict=True)
    card = max(hazards, key=hazards.__getitem__)
    if hazards[card] < _SLIGHT_HAZARD:
        return "every suit has low cards to duck with"
    suit = pack.suit_of(card)
    held = pack.in_suit(view.hand, suit)
    if suit == SPADES and len(held) > 3:
        return f"the danger is {counted(len(held), 'spade')} to the {short_name(pack, held[-1])}"
    if card != held[-1]:
        guards = f"only {in_words(held.index(card))}" if card != held[0] else "nothing"
        return f"the danger is {SUIT_NAMES[suit]}, with {guards} below the {short_name(pack, card)}"
    guards = counted(held.index(card), f"lower {one_of(suit)}")
    return f"the danger is the {full_name(pack, card)}, with {guards}"


def _partners_bid(view: View) -> int | None:
    return None if view.partner is None else view.table.bids[view.partner]


def _number(view: View, bid: int) -> str:
    partners = _partners_bid(view) or 0
    beyond = bid - _worth(view)
    call, head = f"[bid] {bid}", ""
    if view.partner is not None and bid + partners in view.contract_moves:
        call, head = f"[bid] {bid + partners} for the side", f"{whose(view.partner)} {partners}"
    if beyond <= _FAR and (enough := _enough_to_go_out(view, bid, call, is_cautious=beyond < 0)):
        return enough
    if view.legal_bids == (NIL, bid):
        call += " rather than nil"
    ending = f": {why}." if (why := _remark(view, bid, beyond)) else "."
    counts = [f"{call}, counting on {tally}" for tally in tallies(view, bid, head)]
    reasons = [count + end for end in (ending, ".") for count in counts]
    return next((reason for reason in reasons if len(reason) <= _LONGEST), reasons[-1])


def _worth(view: View) -> float:
    """Standard's count of the hand, with the trick that covering a nil brings."""
    return likely_tricks(view.rules.pack, view.hand) + sources_of(view).covering / 2


def _remark(view: View, bid: int, beyond: float) -> str | None:
    """Why the bid is above or below the hand's worth, or what comes of that."""
    luck = bid - sum(sources_of(view))
    if (beyond > 0 or luck > 0) and (pressure := _pressure(view, bid, beyond)):
        return pressure
    if beyond > _FAR:
        return "a set is likely"
    if beyond > _NEAR:
        return "that is a stretch"
    if beyond < 0 and is_on_notice(view):
        return "a second set running would lose the match"
    if beyond < -_FAR and luck < 0:
        cost = "bags are likely" if view.rules.bag_penalty else "points go unclaimed"
        return f"that is very low, so {cost}"
    if beyond < -_NEAR and luck < 0:
        return _caution(view)
    if view.partner is not None and view.rules.side_needs_nil and _partners_bid(view) is None:
        return f"the nil is then {whose(view.partner)} job"
    return None


def _caution(view: View) -> str:
    bids = [bid for bid in view.table.bids if bid is not None and bid > 0]
    if len(bids) > 1 and sum(bids) >= _HIGH_BIDS * len(bids):
        return "the others have bid high"
    if _is_near_the_bag_limit(view):
        return "that is low, and risks bags"
    return "that leaves a trick or so to spare"


def _is_near_the_bag_limit(view: View) -> bool:
    rules = view.rules
    return rules.bag_penalty and view.table.bags[view.side] >= rules.bag_limit - _BAGS_TO_MIND


def _enough_to_go_out(view: View, bid: int, call: str, is_cautious: bool) -> str | None:
    rules, partners = view.rules, _partners_bid(view)
    score = view.table.scores[view.side]
    needed = -((score - rules.target) // rules.trick_points)
    spare = bid + (partners or 0) - needed
    if view.partner is not None and partners is None and spare == -1 and is_cautious:
        number = f"any number from {name(view.partner)}"
        return f"At {score}, [bid] {bid}: with {number}, that is enough to reach {rules.target}."
    if is_nil(partners) or spare < 0 or (spare and not is_cautious):
        return None
    if view.partner is None or partners is None or bid + partners in view.contract_moves:
        return f"At {score}, {call}: making that is enough to reach {rules.target}."
    with_partner = f"with {whose(view.partner)} {partners}"
    enough = "already enough" if spare else "just enough"
    return f"At {score}, [bid] {bid}: {with_partner}, that is {enough} to reach {rules.target}."


def _pressure(view: View, bid: int, beyond: float) -> str | None:
    """What, beyond the cards, pushes a bid up."""
    table, rules, partners = view.table, view.rules, _partners_bid(view)
    if bid == board_shortfall(table, view.seat):
        return "less would miss board"
    if rules.ten_for_200 and bid + max(partners or 0, 0) == BIG_CONTRACT:
        return f"a contract of ten earns {BIG_CONTRACT_BONUS} extra"
    if beyond > _FAR or HAND_SIZE not in rules.fixed_bids:
        return None
    if _is_near_the_bag_limit(view):
        return f"at {table.bags[view.side]} bags, it pays to round up"
    return None


def talk_down_reason(view: View, contract: int) -> str:
    assert view.partner is not None
    table, count = view.table, _partners_bid(view) or 0
    theirs, own = table.contract(1 - view.side), sum(sources_of(view))
    call = f"[talk] {whose(view.partner)} {count} down to {contract}"
    if contract == count:
        call = f"[add] nothing to {whose(view.partner)} {count}"
    score, rules = table.scores[view.side], view.rules
    if score + rules.trick_points * contract >= rules.target:
        return f"At {score}, {call}: making that is enough to reach {rules.target}."
    if is_on_notice(view):
        return f"{call}: a second set running would lose the match."
    if count + theirs >= HAND_SIZE and theirs:
        return f"{call}: the other side has bid {theirs}, and there are only thirteen tricks."
    if count >= _RARE_COUNT:
        return f"{call}: one hand seldom takes so many."
    if not own:
        return f"{call}, with no likely trick of <your> own to help."
    return f"{call}, and <keep> <your> {counted(own, 'likely trick')} in reserve against a set."
