"""The player's decisions in a finished hand, each beside what Expert would have done."""

from collections.abc import Iterator
from typing import NamedTuple

from spades.app.review.par import EXPERT
from spades.bots import choose
from spades.engine.hand import Hand
from spades.engine.moves import Move, Play
from spades.engine.seats import YOU
from spades.engine.tram import is_tram
from spades.engine.view import View
from spades.kernel.reading import mask, read_table
from spades.kernel.tricks import distinct


class Choice(NamedTuple):
    """It holds a `View` and no `Hand`, so nothing that is worked out from it can use hindsight."""

    place: int  # among the hand's moves
    view: View
    played: Move
    advised: Move

    @property
    def differs(self) -> bool:
        if not (isinstance(self.played, Play) and isinstance(self.advised, Play)):
            return self.played != self.advised
        t, pack = read_table(self.view), self.view.rules.pack
        both = mask(pack, (self.played.card, self.advised.card))
        return distinct(t, t.hands[t.turn], both).bit_count() > 1


def choices(hand: Hand) -> Iterator[Choice]:
    """Each move that the player was free to make otherwise."""
    history = list(hand.history())
    for place, (position, move) in enumerate(history):
        if is_tram(position) and all(_is_first_legal(*step) for step in history[place:]):
            return  # the table played these cards, not the player
        view = position.view(YOU)
        if len(view.legal_moves()) > 1:
            yield Choice(place, view, move, choose(EXPERT, view))


def _is_first_legal(position: Hand, move: Move) -> bool:
    return move == position.view(position.table.player).legal_moves()[0]
