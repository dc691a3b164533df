"""A quick price on one move, for a warning before anyone replies to it."""

from collections.abc import Generator

from spades.app.features.review.choices import Choice
from spades.app.features.review.pricing import Pricing
from spades.app.features.review.verdicts import BLUNDER_POINTS, FEWEST_DEALS
from spades.app.play.roster import Roster

# These limits take about a second in the page.
_MOST_DEALS, _MOST_PLAYOUTS = 192, 1600


def second_look(choice: Choice, roster: Roster) -> Generator[None, None, Pricing | None]:
    """The prices, if the move is a clear blunder. It stops as soon as that is unlikely."""
    pricing = Pricing(choice, roster)
    while not pricing.is_done:
        yield from pricing.add_deals()
        verdict = pricing.verdicts[choice.played]
        if verdict.is_clear_blunder:
            return pricing
        is_spent = pricing.deals >= _MOST_DEALS or pricing.playouts >= _MOST_PLAYOUTS
        is_unlikely = verdict.cost.mean + verdict.cost.margin / 4 < BLUNDER_POINTS
        if is_unlikely or (is_spent and pricing.deals >= FEWEST_DEALS):
            break
    return None
