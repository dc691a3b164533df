"""The guard for the last tricks: no card is played that another plainly outdoes.

It borrows Standard's count, but never weighs a gain against a real loss. That takes a reading of
who holds what, at which the network is better.
"""

from dataclasses import dataclass
from itertools import islice

from spades.bots.expert.guards import sound_options
from spades.bots.position import Position
from spades.bots.standard.ending import are_far_apart, layouts_for, other_choices
from spades.bots.standard.open_play import OpenPlay
from spades.bots.standard.prices import prices_of
from spades.engine.cards import Card
from spades.engine.moves import Play
from spades.engine.view import View
from spades.kernel.reading import as_move, members, read_table

_TRICKS = 3
_FIRST_LOOK = 8  # layouts: a card that gains in none of these is dropped
_LAYOUTS = 30
_STEPS = 3000  # of the search, which keeps a move quick on a phone
_LEAST_SHARE = 0.15  # of the layouts, in which a card must gain


@dataclass
class _Rival:
    """How another card has done against the network's, over the layouts so far."""

    is_sound: bool  # the other guards allow it
    total: float = 0.0
    gains: int = 0
    far_gains: int = 0
    has_lost: bool = False

    @property
    def claims(self) -> int:
        """Small gains, such as a bag, count only for a sound card that is never worse."""
        return self.gains if self.is_sound and not self.has_lost else self.far_gains


def checked(view: View, card: Card) -> Card:
    """`card`, unless with the cards face up another often gains, and never loses as much."""
    if view.table.tricks_left > _TRICKS or len(view.legal_cards) == 1:
        return card
    p = Position(view)
    t = read_table(view)
    sound = [as_move(view, option) for option in members(sound_options(t, t.hands[t.turn]))]
    rivals = {other: _Rival(Play(other) in sound) for other in other_choices(p, card)}
    if not rivals:
        return card
    play = OpenPlay(p, prices_of(p))
    results, seen = play.results(), 0
    if len(results) == 1:
        return card
    for seen, hands in enumerate(islice(layouts_for(p, play), _LAYOUTS), 1):
        base = play.price(hands, card)
        for other, rival in list(rivals.items()):
            price = play.price(hands, other)
            is_far = are_far_apart(results[price], results[base])
            rival.total += price - base
            rival.gains += price > base
            rival.far_gains += is_far
            rival.has_lost |= price < base
            if (is_far and price < base) or (seen >= _FIRST_LOOK and not rival.claims):
                del rivals[other]
        if not rivals or (seen >= _FIRST_LOOK and play.steps > _STEPS):
            break
    better = [
        other
        for other, rival in rivals.items()
        if rival.claims > _LEAST_SHARE * seen and rival.total > 0
    ]
    return max(better, key=lambda other: rivals[other].total, default=card)
