"""Reasons for blind nil, a named suit, a bid and the cards passed."""

from spades.bots.phrases import suit_count
from spades.bots.standard.valuation import likely_tricks, nil_chance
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
    in_suit,
    rank_of,
)
from spades.engine.legality import counted_suit, owes_nil
from spades.engine.moves import BLIND, NIL, bid_name, is_nil
from spades.engine.seats import possessive
from spades.engine.view import View

_LOW_RANK = RANK_NAMES.index("8")
_NOTABLE_GAP = 0.75  # past this, the worth as it is worded is a whole trick from the bid


def look_reason(view: View) -> str:
    if view.partner is not None and is_nil(view.table.bids[view.partner]):
        return f"Looks at the cards, since {possessive(view.partner)} nil will need covering."
    return f"Looks at the cards: a blind nil that fails costs {view.rules.blind_nil_points}."


def suit_reason(view: View, suit: Suit) -> str:
    held = len(in_suit(view.hand, suit))
    bids = f"{held} or nil" if held else "nil"
    return (
        f"Naming {SUIT_NAMES[suit]} means bidding {bids} on a hand worth {_worth(view.hand)}, "
        f"and leaves {HAND_SIZE - held} for the others to bid."
    )


def pass_reason(view: View, cards: Cards) -> str:
    assert view.partner is not None
    names = " and ".join(f"the {card_name(card)}" for card in reversed(cards))
    if view.table.bids[view.seat] != BLIND:
        is_low = all(rank_of(card) <= _LOW_RANK for card in cards)
        use = "low cards to duck with" if is_low else "cards that the covering hand does without"
        return f"Gives {possessive(view.partner)} nil {names}, {use}."
    spades = in_suit([card for card in view.hand if card not in cards], SPADES)
    left = f"no spade above the {RANK_NAMES[rank_of(spades[-1])]}" if spades else "no spades"
    return f"Passes {names}, which leaves the nil with {left}."


def bid_reason(view: View, bid: int) -> str:
    if bid == BLIND:
        return _blind(view)
    if len(view.legal_bids) == 1:
        return _forced(view, bid)
    return _nil(view) if bid == NIL else _number(view, bid)


def _blind(view: View) -> str:
    rules, scores = view.rules, view.table.scores
    if rules.always_blind:
        return f"In {rules.variation_title}, everyone bids blind nil."
    stake = f"{rules.blind_nil_points} points, won or lost"
    if behind := max(scores) - scores[view.side]:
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
    spades = in_suit(view.hand, SPADES)
    top = RANK_NAMES[rank_of(spades[-1])] if spades else ""
    if top == RANK_NAMES[ACE]:
        return "The ace of spades always takes a trick, so this nil is in trouble."
    held = suit_count(len(spades), SPADES)
    held += "" if not spades else f" (the {top})" if len(spades) == 1 else f" up to the {top}"
    partners = None if view.partner is None else view.table.bids[view.partner]
    lowest = [cards[0] for suit in SUITS[1:] if (cards := in_suit(view.hand, suit))]
    if view.partner is not None and partners is not None and partners >= 5:
        held += f", and {possessive(view.partner)} bid of {partners} promises cover"
    elif lowest and (floor := max(map(rank_of, lowest))) <= _LOW_RANK:
        held += f", and can go as low as the {RANK_NAMES[floor]} in every other suit held"
    if nil_chance(view.hand, partners or (0 if view.partner is None else 3)) >= 0.55:
        return f"A fair chance of nil: the hand has {held}."
    if view.rules.side_needs_nil and partners is None:
        return f"A risky nil, but the side must have one. The hand has {held}."
    behind = max(view.table.scores) - view.table.scores[view.side]
    return f"A risky nil{f' from {behind} behind' if behind else ''}: the hand has {held}."


def _number(view: View, bid: int) -> str:
    hand = view.hand
    assets = [suit_count(len(in_suit(hand, SPADES)), SPADES)]
    for rank, one in ((ACE, "an ace"), (KING, "a king")):
        if count := sum(rank_of(card) == rank for card in hand):
            assets.append(one if count == 1 else f"{count} {RANK_NAMES[rank]}s")
    listed = " and ".join(filter(None, (", ".join(assets[:-1]), assets[-1])))
    return f"With {listed}, the hand is worth {_worth(hand)}{_setting(view, bid)}."


def _setting(view: View, bid: int) -> str:
    """The one thing beyond the cards that best accounts for a number."""
    table, rules, partner = view.table, view.rules, view.partner
    partners = None if partner is None else table.bids[partner]
    beyond = bid - likely_tricks(view.hand)
    score = table.scores[view.side]
    contract = bid + max(partners or 0, 0)
    if partner is not None and partners is None and rules.side_needs_nil:
        return f", so the side’s nil is {possessive(partner)} job"
    if score + rules.trick_points * contract >= rules.target and not is_nil(partners):
        return f"; making {contract} scores enough to reach {rules.target}"
    if partner is not None and is_nil(partners) and beyond > 0:
        return f", and covering {possessive(partner)} nil tends to win more"
    if len(view.legal_bids) <= HAND_SIZE:
        return f"; the choice is {' or '.join(map(bid_name, reversed(view.legal_bids)))}"
    if rules.bag_penalty and table.bags[view.side] >= 7 and beyond > 0:
        return f"; with {table.bags[view.side]} bags already, it pays to bid up"
    if abs(beyond) > _NOTABLE_GAP:
        return f", so {bid} is {'bold' if beyond > 0 else 'cautious: a set costs more than a bag'}"
    if table.bids.count(None) == 1:
        total = bid + sum(max(other or 0, 0) for other in table.bids)
        return f"; {bid} brings the table’s bids to {total}"
    return ""


def _worth(hand: Cards) -> str:
    """Standard's count, to the nearest half."""
    whole, half = divmod(max(round(2 * likely_tricks(hand)), 0), 2)
    if not whole:
        return "less than a trick"
    return f"about {whole}{'½' * half} trick{'s' * (whole + half > 1)}"
