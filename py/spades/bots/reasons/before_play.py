"""Reasons for going blind or looking, a named suit, and the cards passed."""

from spades.bots.counting import passes_first
from spades.bots.reasons.words import counted, full_name, listed, one_of, short_name, whose
from spades.bots.standard.valuation import likely_tricks
from spades.engine.cards import RANK_NAMES, SPADES, SUIT_NAMES, Cards, Suit
from spades.engine.moves import is_nil
from spades.engine.table import BLIND_SIX
from spades.engine.view import View

_LOW_RANK = RANK_NAMES.index("8")


def behind(view: View) -> int:
    return max(view.table.scores) - view.table.scores[view.side]


def is_on_notice(view: View) -> bool:
    return view.rules.two_sets and view.side in view.table.sets


def look_reason(view: View) -> str:
    look = "[look] at <your> cards"
    if view.ask == "six":
        if is_on_notice(view):
            return f"{look}: a second set running would lose the match."
        return f"{look}: a blind six that fails costs {_six_stake(view)}."
    if view.partner is not None and is_nil(view.table.bids[view.partner]):
        return f"{look}: {whose(view.partner)} nil will need covering."
    return f"{look}: a blind nil that fails costs {view.rules.blind_nil_points}."


def six_reason(view: View) -> str:
    return _gamble(view, "six", _six_stake(view))


def blind_reason(view: View) -> str:
    if view.rules.always_blind:
        return f"In {view.rules.variation_title}, <you> must bid blind nil like everyone else."
    return _gamble(view, "nil", view.rules.blind_nil_points)


def _gamble(view: View, bid: str, stake: int) -> str:
    why = f"From {behind(view)} behind, " if behind(view) else ""
    return f"{why}[gamble] on a blind {bid}: it wins or costs {stake}."


def _six_stake(view: View) -> int:
    """What the scorer pays for exactly six."""
    tricks = [BLIND_SIX if seat == view.seat else 0 for seat in range(4)]
    return view.table.with_blind_six(view.side).score(tricks).points[view.side]


def suit_reason(view: View, suit: Suit) -> str:
    pack = view.rules.pack
    held = len(pack.in_suit(view.hand, suit))
    beyond = held - likely_tricks(pack, view.hand)
    fit = "about right" if abs(beyond) < 1 else "high" if beyond > 0 else "low"
    bid = f"a bid of {held} is {fit} for this hand" if held else "<you> must bid nil"
    others = counted(len(pack.suits[suit]) - held, one_of(suit))
    return f"[name] {SUIT_NAMES[suit]}: {bid}, and the others have {others} to bid."


def pass_reason(view: View, cards: Cards) -> str:
    assert view.partner is not None
    pack = view.rules.pack
    names = listed(f"the {full_name(pack, card)}" for card in reversed(pack.sorted(cards)))
    if not passes_first(view):
        is_low = all(c not in pack.above_the_ace and pack.face(c).rank <= _LOW_RANK for c in cards)
        use = " to duck with" if is_low else ", at some risk"
        kept = [c for c in view.hand if c not in cards and pack.suit_of(c) != SPADES]
        lowest = min(kept, key=pack.rank_of, default=None)
        if not is_low and lowest is not None and pack.face(lowest).rank <= _LOW_RANK:
            use = f", though the {full_name(pack, lowest)} would be safer"
        return f"[pass] {names} for {whose(view.partner)} nil{use}."
    are_high = all(pack.face(card).rank > _LOW_RANK for card in cards)
    if are_high and not pack.in_suit(cards, SPADES):
        return f"[pass] {names}, since a high card is a danger to the nil."
    spades = pack.in_suit([card for card in view.hand if card not in cards], SPADES)
    left = f"no spade above the {short_name(pack, spades[-1])}" if spades else "no spades"
    return f"[pass] {names}, leaving the nil {left}."
