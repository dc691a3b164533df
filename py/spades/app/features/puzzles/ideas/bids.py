"""Ideas for a bid."""

from spades.app.features.puzzles.ideas.contrast import DOTTIE, Idea
from spades.app.play.roster import YOU
from spades.bots import explain
from spades.bots.reasons.words import counted, full_name, short_name
from spades.engine.cards import SPADES, SUIT_NAMES, SUITS
from spades.engine.moves import NIL, Bid
from spades.engine.scoring import BIG_CONTRACT
from spades.engine.view import View

_JACK, _SIX = 9, 4  # rank numbers, as `Pack.rank_of` gives them
_MOST_NIL_SPADES = 3
_FEW_BAGS = 3  # bags short of the penalty
_WEAK_BID = 2


def bidding(view: View, best: int, rival: int) -> Idea | None:
    if best == NIL:
        return _for_the_match(view, best, rival) or _nil(view)
    if rival == NIL:
        return _no_nil(view, best)
    partner = view.table.bids[DOTTIE]
    if view.rules.ten_for_200 and partner and partner + best == BIG_CONTRACT > partner + rival:
        return Idea(
            "ten",
            f"Bid {best}. With Dottie’s {partner} that makes ten, which scores 200: well worth"
            " the risk of one more trick.",
        )
    return _for_the_match(view, best, rival) or _bid_in_full(view, best, rival)


def _bid_in_full(view: View, best: int, rival: int) -> Idea | None:
    bags = view.table.bags[view.side]
    if rival > best or not view.rules.bag_penalty or view.rules.bag_limit - bags > _FEW_BAGS:
        return None
    warning = f"With {bags} bags already, a timid bid invites the penalty."
    return Idea("in-full", f"{explain(view, Bid(best))} {warning}")


def _for_the_match(view: View, best: int, rival: int) -> Idea | None:
    """An idea for the last bidder, who can add up both scores and see who would win."""
    table = view.table
    if table.bids.count(None) > 1:
        return None

    def scores(bid: int) -> tuple[int, int]:
        made = table.with_bid(YOU, bid)
        ours, theirs = made.score([max(tricks or 0, 0) for tricks in made.bids]).sides
        return ours.score, theirs.score

    (ours, theirs), (short, _) = scores(best), scores(rival)
    bid, other = ("nil" if tricks == NIL else tricks for tricks in (best, rival))
    if short < view.rules.target <= ours and ours > theirs:
        name = "reach"
        outcome = f"{bid} takes you to {ours} and wins, while {other} stops at {short}"
    elif short <= theirs < ours and theirs >= view.rules.target:
        name = "overtake"
        outcome = f"they finish on {theirs}. Bid {bid} to reach {ours}; {other} gets only {short}"
    else:
        return None
    return Idea(f"add-up-{name}-{best == NIL}", f"Add it up. If every bid is made, {outcome}.")


def _nil(view: View) -> Idea | None:
    pack = view.rules.pack
    spades = pack.in_suit(view.hand, SPADES)
    if len(spades) > _MOST_NIL_SPADES or (spades and pack.rank_of(spades[-1]) >= _JACK):
        return None
    trumps = f"no spade above the {short_name(pack, spades[-1])}" if spades else "no spades"
    sides = [cards for suit in SUITS[1:] if (cards := pack.in_suit(view.hand, suit))]
    honors = [cards for cards in sides if pack.rank_of(cards[-1]) > _JACK]
    if not honors:
        return Idea("low-nil", f"Bid nil. You have nothing higher than a jack, and {trumps}.")
    if any(pack.rank_of(cards[0]) > _SIX for cards in honors):
        return None
    cards = max(honors, key=lambda cards: pack.rank_of(cards[-1]))
    honor = full_name(pack, cards[-1])
    guards = counted(len(cards) - 1, f"lower {SUIT_NAMES[pack.suit_of(cards[0])][:-1]}")
    return Idea(
        "guarded-nil",
        f"Bid nil. The {honor} looks like a trick, but you have {guards} to duck with,"
        f" and {trumps}.",
    )


def _no_nil(view: View, best: int) -> Idea | None:
    pack = view.rules.pack
    spades = pack.in_suit(view.hand, SPADES)
    opening = f"Bid {best}. " + ("The hand is weak, but it" if best <= _WEAK_BID else "This")
    if len(spades) > _MOST_NIL_SPADES:
        danger = f"with {counted(len(spades), 'spade')}, your last is likely to win by length"
        return Idea("long-spades", f"{opening} is no nil: {danger}.")
    if spades and pack.rank_of(spades[-1]) > _JACK:
        danger = f"the {full_name(pack, spades[-1])} can’t be thrown away, and too little beats it"
        return Idea("high-spade", f"{opening} is no nil: {danger}.")
    return None
