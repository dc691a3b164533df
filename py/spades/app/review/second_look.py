"""A quick price on one move, for a warning before anyone replies to it."""

from collections.abc import Generator

from spades.app.lineup import Levels
from spades.app.review.choices import Choice
from spades.app.review.orders import fill
from spades.app.review.pricing import Pricing
from spades.app.review.samples import Gap
from spades.app.review.verdicts import BLUNDER_POINTS, Verdict
from spades.engine.moves import Move
from spades.engine.view import View

# Together about a second in the page.
_MOST_DEALS, _MOST_PLAYOUTS = 192, 1200


def second_look(view: View, move: Move, levels: Levels) -> Generator[None, None, Verdict]:
    """It stops once a blunder is clear or unlikely, so lesser grades are rough."""
    pricing = Pricing(Choice(view, move), levels)
    while not pricing.is_done and pricing.deals < _MOST_DEALS and pricing.playouts < _MOST_PLAYOUTS:
        order = pricing.order()
        pricing.add(order, (yield from fill(order)))
        verdict = pricing.verdicts[move]
        if verdict.is_clear_blunder or verdict.cost.mean + verdict.cost.margin / 3 < BLUNDER_POINTS:
            break
    return pricing.verdict or Verdict(move, move, Gap(0, 0), Gap(0, 0), 0)
