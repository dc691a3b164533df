"""What a partner says with a bid, where the bidding goes by sides. Only the player hears it."""

from spades.app.play.game import Game
from spades.bots.standard.bidding import chance_of_nil
from spades.bots.standard.valuation import likely_tricks, sure_tricks
from spades.engine.moves import BLIND, NIL
from spades.engine.view import View

_NUMBERS = (
    *("One", "Two", "Three", "Four", "Five", "Six", "Seven"),
    *("Eight", "Nine", "Ten", "Eleven", "Twelve", "Thirteen"),
)
_SPARE_TRICKS = ("a possible", "two possibles", "plenty to spare")


def partners_remark(game: Game) -> str:
    """What a computer partner says, from its bid until the viewer's. Pass the whole game."""
    table, partner = game.hand.table, game.hand.rules.partner_of(game.viewer)
    if table.rules.bidding != "sides" or partner is None or table.bidder != game.viewer:
        return ""
    has_spoken = table.bids[partner] is not None
    is_computer = game.roster.players[partner].mover == "computer"
    is_heard = has_spoken and is_computer and not game.mode.hides_cards
    return remark(game.hand.view(partner)) if is_heard else ""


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
