"""Reasons for going blind, a named suit, a bid and the cards passed."""

from spades.bots.counting import passes_first
from spades.bots.phrases import short_name, suit_count
from spades.bots.standard.bidding import chance_of_nil
from spades.bots.standard.valuation import likely_tricks, sure_tricks
from spades.engine.cards import (
    ACE,
    HAND_SIZE,
    KING,
    RANK_NAMES,
    SPADES,
    SUIT_NAMES,
    SUITS,
    Cards,
    Suit,
    card_name,
)
from spades.engine.legality import board_shortfall, counted_suit, owes_nil
from spades.engine.moves import BLIND, NIL, bid_name, is_nil
from spades.engine.scoring import BIG_CONTRACT, BIG_CONTRACT_BONUS
from spades.engine.seats import possessive
from spades.engine.table import BLIND_SIX
from spades.engine.view import View

_LOW_RANK = RANK_NAMES.index("8")
_NOTABLE_GAP = 0.75  # past this, the worth as it is worded is a whole trick from the bid
_BAGS_TO_MIND = 3  # short of the limit


def look_reason(view: View) -> str:
    if view.ask == "six":
        if _is_on_notice(view):
            return "Looks at the cards, since a second set running would lose the match."
        return f"Looks at the cards: a blind six that fails costs {_six_stake(view)}."
    if view.partner is not None and is_nil(view.table.bids[view.partner]):
        return f"Looks at the cards, since {possessive(view.partner)} nil will need covering."
    return f"Looks at the cards: a blind nil that fails costs {view.rules.blind_nil_points}."


def six_reason(view: View) -> str:
    stake = f"{_six_stake(view)} points, won or lost"
    if _is_on_notice(view):
        stake = f"{_six_stake(view)} points, and a second set running would lose the match"
    return f"From {_behind(view)} behind, a blind six is a gamble for {stake}."


def _six_stake(view: View) -> int:
    """What the scorer pays for exactly six."""
    tricks = [BLIND_SIX if seat == view.seat else 0 for seat in range(4)]
    return view.table.with_blind_six(view.side).score(tricks).points[view.side]


def _behind(view: View) -> int:
    return max(view.table.scores) - view.table.scores[view.side]


def _is_on_notice(view: View) -> bool:
    return view.rules.two_sets and view.side in view.table.sets


def suit_reason(view: View, suit: Suit) -> str:
    pack = view.rules.pack
    held = len(pack.in_suit(view.hand, suit))
    bids = f"{held} or nil" if held else "nil"
    return (
        f"Naming {SUIT_NAMES[suit]} means bidding {bids} on a hand worth {_worth(view)}, "
        f"and leaves {len(pack.suits[suit]) - held} for the others to bid."
    )


def pass_reason(view: View, cards: Cards) -> str:
    assert view.partner is not None
    pack = view.rules.pack
    names = " and ".join(f"the {card_name(card)}" for card in reversed(pack.sorted(cards)))
    if not passes_first(view):
        is_low = all(c not in pack.above_the_ace and pack.face(c).rank <= _LOW_RANK for c in cards)
        noun = "{}cards" if len(cards) > 1 else "a {}card"
        low, spare = " to duck with", " that the covering hand does without"
        use = noun.format("low ") + low if is_low else noun.format("") + spare
        return f"Gives {possessive(view.partner)} nil {names}, {use}."
    spades = pack.in_suit([card for card in view.hand if card not in cards], SPADES)
    left = f"no spade above the {short_name(pack, spades[-1])}" if spades else "no spades"
    return f"Passes {names}, which leaves the nil with {left}."


def bid_reason(view: View, bid: int) -> str:
    if bid == BLIND:
        return _blind(view)
    if len(view.legal_bids) == 1:
        return _forced(view, bid)
    return _nil(view) if bid == NIL else _number(view, bid)


def _blind(view: View) -> str:
    rules = view.rules
    if rules.always_blind:
        return f"In {rules.variation_title}, everyone bids blind nil."
    stake = f"{rules.blind_nil_points} points, won or lost"
    if behind := _behind(view):
        return f"From {behind} behind, a blind nil is a gamble for {stake}."
    return f"A blind nil is a gamble for {stake}."


def _forced(view: View, bid: int) -> str:
    if view.partner is not None and owes_nil(view.table, view.seat):
        return f"After {possessive(view.partner)} number bid, the side’s nil has to be this one."
    if view.rules.bids_suit_length:
        held = suit_count(bid, counted_suit(view.table))
        return f"With {held} in the hand, the bid has to be {bid_name(bid)}."
    return f"In {view.rules.variation_title}, everyone bids {bid_name(bid)}."


def _nil(view: View) -> str:
    pack, chance = view.rules.pack, chance_of_nil(view)
    spades = pack.in_suit(view.hand, SPADES)
    top = short_name(pack, spades[-1]) if spades else ""
    held = suit_count(len(spades), SPADES)
    held += "" if not spades else f" (the {top})" if len(spades) == 1 else f" up to the {top}"
    if sure_tricks(pack, view.hand) and not chance:
        return f"The hand has {held}, good for a sure trick, so this nil is in trouble."
    partners = None if view.partner is None else view.table.bids[view.partner]
    lowest = [cards[0] for suit in SUITS[1:] if (cards := pack.in_suit(view.hand, suit))]
    if view.partner is not None and partners is not None and partners >= 5:
        held += f", and {possessive(view.partner)} bid of {partners} promises cover"
    elif lowest and (floor := max(pack.face(card).rank for card in lowest)) <= _LOW_RANK:
        held += f", and can go as low as the {RANK_NAMES[floor]} in every other suit held"
    if chance >= 0.55:
        return f"A fair chance of nil: the hand has {held}."
    if view.rules.side_needs_nil and partners is None:
        return f"A risky nil, but the side must have one. The hand has {held}."
    behind = _behind(view)
    return f"A risky nil{f' from {behind} behind' if behind else ''}: the hand has {held}."


def _number(view: View, bid: int) -> str:
    pack = view.rules.pack
    faces = [pack.face(card) for card in view.hand]
    assets = [suit_count(len(pack.in_suit(view.hand, SPADES)), SPADES)]
    for count, article, name in (
        (sum(face.is_joker for face in faces), "a", "joker"),
        (sum(face.is_promoted for face in faces), "a", "high deuce"),
        (sum(face.rank == ACE for face in faces), "an", "ace"),
        (sum(face.rank == KING for face in faces), "a", "king"),
    ):
        if count:
            assets.append(f"{article} {name}" if count == 1 else f"{count} {name}s")
    assets = assets[:3]
    listed = " and ".join(filter(None, (", ".join(assets[:-1]), assets[-1])))
    return f"With {listed}, the hand is worth {_worth(view)}{_setting(view, bid)}."


def _setting(view: View, bid: int) -> str:
    """The one thing beyond the cards that best accounts for a number."""
    table, rules, partner = view.table, view.rules, view.partner
    partners = None if partner is None else table.bids[partner]
    beyond = bid - likely_tricks(rules.pack, view.hand)
    score, bags = table.scores[view.side], table.bags[view.side]
    contract = bid + max(partners or 0, 0)
    if partner is not None and partners is None and rules.side_needs_nil:
        return f", so the side’s nil is {possessive(partner)} job"
    if bid == board_shortfall(table, view.seat) and beyond > 0:
        return f"; it takes {bid} to make board"
    if score + rules.trick_points * contract >= rules.target and not is_nil(partners):
        return f"; making {contract} scores enough to reach {rules.target}"
    if rules.ten_for_200 and contract >= BIG_CONTRACT:
        return f"; a contract of {contract} earns {BIG_CONTRACT_BONUS} extra"
    if _is_on_notice(view) and beyond < 0:
        return "; a second set running would lose the match"
    if partner is not None and is_nil(partners) and beyond > 0:
        return f", and covering {possessive(partner)} nil tends to win more"
    if HAND_SIZE not in rules.fixed_bids:
        return f"; the choice is {' or '.join(map(bid_name, reversed(view.legal_bids)))}"
    if rules.bag_penalty and bags >= rules.bag_limit - _BAGS_TO_MIND and beyond > 0:
        return f"; with {bags} bags already, it pays to bid up"
    if abs(beyond) > _NOTABLE_GAP:
        return f", so {bid} is {'bold' if beyond > 0 else 'cautious: a set costs more than a bag'}"
    if table.bids.count(None) == 1:
        total = bid + sum(max(other or 0, 0) for other in table.bids)
        return f"; {bid} brings the table’s bids to {total}"
    return ""


def _worth(view: View) -> str:
    """Standard's count, to the nearest half."""
    whole, half = divmod(max(round(2 * likely_tricks(view.rules.pack, view.hand)), 0), 2)
    if not whole:
        return "less than a trick"
    return f"about {whole}{'½' * half} trick{'s' * (whole + half > 1)}"
