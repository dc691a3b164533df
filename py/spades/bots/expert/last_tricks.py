"""The guard for the last tricks: no card is played that another plainly outdoes.

It borrows Standard's count, but never weighs a gain against a real loss. That takes a reading of
who holds what, at which the network is better.
"""

from itertools import islice

from spades.bots.position import Position
from spades.bots.standard.ending import are_far_apart, layouts_for, other_choices
from spades.bots.standard.open_play import OpenPlay
from spades.bots.standard.prices import prices_of
from spades.engine.cards import Card
from spades.engine.view import View

_TRICKS = 3
_FIRST_LOOK = 8  # layouts: a card that gains much in none of these is dropped
_LAYOUTS = 30
_STEPS = 3000  # of the search, which keeps a move quick on a phone
_LEAST_SHARE = 0.15  # of the layouts, in which a card must gain much


def checked(view: View, card: Card) -> Card:
    """`card`, unless another is often far better with the cards face up, and never far worse."""
    if view.table.tricks_left > _TRICKS or len(view.legal_cards) == 1:
        return card
    p = Position(view)
    wins = dict.fromkeys(other_choices(p, card), 0)
    if not wins:
        return card
    play = OpenPlay(p, prices_of(p))
    results = play.results()
    if not any(are_far_apart(result, results[min(results)]) for result in results.values()):
        return card
    gains, seen = dict.fromkeys(wins, 0.0), 0
    for seen, hands in enumerate(islice(layouts_for(p, play), _LAYOUTS), 1):
        base = play.price(hands, card)
        for other in list(wins):
            price = play.price(hands, other)
            is_far = are_far_apart(results[price], results[base])
            gains[other] += price - base
            wins[other] += is_far
            if (is_far and price < base) or (seen >= _FIRST_LOOK and not wins[other]):
                del wins[other]
        if not wins or (seen >= _FIRST_LOOK and play.steps > _STEPS):
            break
    better = [other for other in wins if wins[other] > _LEAST_SHARE * seen and gains[other] > 0]
    return max(better, key=gains.__getitem__, default=card)
