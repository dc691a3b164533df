"""A quick price on one move, for a warning before anyone replies to it."""

from collections.abc import Generator

from spades.app.features.review.choices import Choice
from spades.app.features.review.pricing import Pricing
from spades.app.features.review.verdicts import BLUNDER_POINTS, FEWEST_DEALS
from spades.app.play.roster import Roster
from spades.engine.moves import Bid, Move

# These limits take about a second in the page.
_MOST_DEALS, _MOST_PLAYOUTS = 192, 1600
_WILD_TRICKS = 4  # above Expert's bid


def second_look(choice: Choice, roster: Roster) -> Generator[None, None, Pricing | None]:
    """The prices, if the move is a clear blunder, or a wild bid that is clearly a fault."""
    pricing = Pricing(choice, roster)
    # To beat Expert's move often takes knowing just how the others play, as no person can.
    if pricing.is_done or pricing.favorite == choice.played:
        return None
    if rivals := _rivals_of_a_wild_bid(choice, pricing.favorite):
        return (yield from _look_at_bid(Pricing(choice, roster, among=(choice.played, *rivals))))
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


def _rivals_of_a_wild_bid(choice: Choice, sound: Move | None) -> list[Move]:
    """Expert's bid and the next, if the player's is far above them. Few rivals leave more deals."""
    if not (isinstance(choice.played, Bid) and isinstance(sound, Bid)):
        return []
    if choice.played.tricks < max(sound.tricks, 1) + _WILD_TRICKS:
        return []
    return [bid for bid in (sound, Bid(sound.tricks + 1)) if bid in choice.view.legal_moves()]


def _look_at_bid(pricing: Pricing) -> Generator[None, None, Pricing | None]:
    """A partner who bids later makes up for some of an overbid, so any clear fault counts."""
    while True:
        yield from pricing.add_deals()
        verdict = pricing.verdicts[pricing.choice.played]
        if verdict.is_clear_blunder or pricing.is_done or pricing.playouts >= _MOST_PLAYOUTS:
            return pricing if verdict.is_fault else None
