"""TRAM in live play, where the leader's device knows only the leader's cards."""

from spades.engine.cards import SPADES
from spades.engine.view import View


def proves_tram(view: View) -> bool:
    """Whether the leader wins every trick left, wherever the unseen cards lie."""
    table, pack = view.table, view.rules.pack
    if view.ask != "play" or table.trick or table.tricks_left < 2:
        return False
    unseen = set(pack.cards).difference(view.hand, (card for _, card in table.plays))
    return not any(
        pack.suit_of(other) in (SPADES, pack.suit_of(card)) and pack.beats(other, card)
        for card in view.hand
        for other in unseen
    )
