"""Reasons for a bid. Each names the bid itself, and never a rival count of the hand's tricks."""

from spades.bots.counting import ranking_of
from spades.bots.reasons.before_play import behind, blind_reason, is_on_notice
from spades.bots.reasons.words import (
    counted,
    full_name,
    in_words,
    listed,
    name,
    one_of,
    short_name,
)
from spades.bots.standard.bidding import chance_of_nil
from spades.bots.standard.valuation import likely_tricks, suit_hazards, sure_tricks
from spades.engine.cards import HAND_SIZE, SPADES, SUIT_NAMES, SUITS, Card
from spades.engine.legality import board_shortfall, counted_suit, owes_nil
from spades.engine.moves import BLIND, NIL, bid_name, is_nil
from spades.engine.scoring import BIG_CONTRACT, BIG_CONTRACT_BONUS
from spades.engine.seats import possessive
from spades.engine.view import View

_NEAR, _FAR = 0.75, 1.75  # tricks between the bid and Standard's count
_BAGS_TO_MIND = 3  # short of the limit
_LONGEST_LIST = 57  # letters, so that a reason fits a small phone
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
        return f"After {possessive(view.partner)} number, <you> must bid nil for the side."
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
        return f"[bid] nil, with {possessive(view.partner)} {partners} as cover; {danger}."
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
    beyond = bid - likely_tricks(view.rules.pack, view.hand)
    assets = _assets(view)
    if beyond > _FAR:
        return f"[bid] {bid}, very high for {assets}: {_pressure(view, bid) or 'a set is likely'}."
    if enough := _enough_to_go_out(view, bid, is_cautious=beyond < 0):
        return enough
    if beyond > 0 and (pressure := _pressure(view, bid)):
        return f"[bid] {bid} with {assets}: {pressure}."
    if view.legal_bids == (NIL, bid):
        return f"[bid] {bid} rather than nil, with {assets}."
    if beyond > _NEAR:
        return f"[bid] {bid}, a stretch for {assets}: it needs some luck."
    if beyond < -_FAR:
        cost = "expect bags" if view.rules.bag_penalty else "that leaves points unclaimed"
        return f"[bid] a very safe {bid} with {assets}: {cost}."
    if beyond < 0 and is_on_notice(view):
        return f"[bid] {bid} and no more: a second set running would lose the match."
    if beyond < -_NEAR:
        return f"[bid] a safe {bid} with {assets}: {_caution(view)}."
    if view.partner is not None and view.rules.side_needs_nil and _partners_bid(view) is None:
        return f"[bid] {bid} with {assets}, which makes the nil {possessive(view.partner)} job."
    return f"[bid] {bid}, counting on {_assets(view, enough_for=bid)}."


def _caution(view: View) -> str:
    bids = [bid for bid in view.table.bids if bid is not None and bid > 0]
    if len(bids) > 1 and sum(bids) >= _HIGH_BIDS * len(bids):
        return "the others have bid high"
    if _is_near_the_bag_limit(view):
        return "that risks bags, not a set"
    return "sets cost more than bags"


def _is_near_the_bag_limit(view: View) -> bool:
    rules = view.rules
    return rules.bag_penalty and view.table.bags[view.side] >= rules.bag_limit - _BAGS_TO_MIND


def _enough_to_go_out(view: View, bid: int, is_cautious: bool) -> str | None:
    rules, partners = view.rules, _partners_bid(view)
    score = view.table.scores[view.side]
    needed = -((score - rules.target) // rules.trick_points)
    spare = bid + (partners or 0) - needed
    if view.partner is not None and partners is None and spare == -1 and is_cautious:
        number = f"any number from {name(view.partner)}"
        return f"At {score}, [bid] {bid}: with {number}, that is enough to reach {rules.target}."
    if is_nil(partners) or spare < 0 or (spare and not is_cautious):
        return None
    if view.partner is None or partners is None:
        return f"At {score}, [bid] {bid}: making that is enough to reach {rules.target}."
    with_partner = f"with {possessive(view.partner)} {partners}"
    enough = "already enough" if spare else "just enough"
    return f"At {score}, [bid] {bid}: {with_partner}, that is {enough} to reach {rules.target}."


def _pressure(view: View, bid: int) -> str | None:
    """What, beyond the cards, pushes a bid up."""
    table, rules, partners = view.table, view.rules, _partners_bid(view)
    if bid == board_shortfall(table, view.seat):
        return "less would miss board"
    if rules.ten_for_200 and bid + max(partners or 0, 0) == BIG_CONTRACT:
        return f"a contract of ten earns {BIG_CONTRACT_BONUS} extra"
    if bid - likely_tricks(rules.pack, view.hand) > _FAR or HAND_SIZE not in rules.fixed_bids:
        return None
    if view.partner is not None and is_nil(partners):
        return f"covering {possessive(view.partner)} nil wins extra tricks"
    if _is_near_the_bag_limit(view):
        return f"at {table.bags[view.side]} bags, it pays to round up"
    return None


def _assets(view: View, enough_for: int = HAND_SIZE) -> str:
    """Where the hand's tricks come from: up to three sources, the lesser ones only if needed."""
    pack = view.rules.pack
    depth = ranking_of(pack).depth
    spades, *sides = ([depth[card] for card in pack.in_suit(view.hand, suit)] for suit in SUITS)
    high = sum(place < min(len(spades), 4) for place in spades)
    held = pack.in_suit(view.hand, SPADES)
    trumps = counted(len(held), "spade")
    # A deuce that outranks the ace would read as a low card, or as a bid.
    is_deuce = bool(held) and held[-1] in pack.above_the_ace and not pack.face(held[-1]).is_joker
    if high and is_deuce:
        trumps = f"{trumps} ({in_words(high)} high)" if len(held) > 3 else _some(high, "high spade")
    elif high and len(held) > 3:
        trumps += f" to the {short_name(pack, held[-1])}"
    elif high:
        trumps = counted(high, "high spade") if high > 1 else f"the {full_name(pack, held[-1])}"
    aces = sum(0 in suit for suit in sides)
    kings = sum(1 in suit and len(suit) > 1 for suit in sides)
    queens = sum(2 in suit and len(suit) > 2 for suit in sides)
    is_short = len(spades) > max(high, 1) and min(map(len, sides)) < 2
    sources = (
        (trumps, high + max(len(spades) - 3, 0)),
        (_some(aces, "side ace"), aces),
        (_some(kings, "side king" if not aces else "king"), kings),
        ("a short suit to trump", is_short and not view.rules.spades_last),
        (_some(queens, "queen" if aces or kings else "side queen"), queens),
    )
    best = []
    for words, tricks in sources:
        if tricks and (enough_for > 0 or "ace" in words):
            best.append(words)
            enough_for -= tricks
    best = best[:3] or ["a hand of small cards"]
    while len(listed(best)) > _LONGEST_LIST:
        best.pop()
    return listed(best)


def _some(count: int, noun: str) -> str:
    return counted(count, noun) if count > 1 else f"a {noun}" * count
