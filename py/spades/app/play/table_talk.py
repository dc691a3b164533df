"""What a partner says with a bid, where the bidding goes by sides. Only the player hears it."""

from spades.app.play.roster import YOU
from spades.bots.standard.bidding import chance_of_nil
from spades.bots.standard.valuation import likely_tricks, sure_tricks
from spades.engine.hand import Hand
from spades.engine.moves import BLIND, NIL
from spades.engine.view import View

_NUMBERS = (
    *("One", "Two", "Three", "Four", "Five", "Six", "Seven"),
    *("Eight", "Nine", "Ten", "Eleven", "Twelve", "Thirteen"),
)
_SPARE_TRICKS = ("a possible", "two possibles", "plenty to spare")


def partners_remark(hand: Hand) -> str:
    """From the partner's bid until the player's, and otherwise nothing."""
    table, partner = hand.table, hand.rules.partner_of(YOU)
    if table.rules.bidding != "sides" or partner is None or table.bidder != YOU:
        return ""
    return remark(hand.view(partner))


def remark(view: View) -> str:
    """The bid that this seat has made, and how its hand measures up to it."""
    pack, bid = view.rules.pack, view.table.bids[view.seat]
    assert bid is not None, "a seat speaks once it has bid"
    if bid == BLIND:
        return "Blind nil. Wish me luck."
    if bid == NIL:
        return "Nil. Cover me." if chance_of_nil(view) >= 0.5 else "Nil, and I’ll need help."
    number, spare = _NUMBERS[bid - 1], round(likely_tricks(pack, view.hand) - bid)
    is_certain = sure_tricks(pack, view.hand) >= bid
    if spare > 0:
        more = _SPARE_TRICKS[min(spare, len(_SPARE_TRICKS)) - 1]
        return f"{number}{' for sure,' * is_certain} and {more}."
    if spare < 0:
        return f"{number}, and that’s a stretch."
    return f"{number}, for sure." if is_certain else f"{number}, and that’s about it."
