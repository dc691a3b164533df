"""The player's decisions in a finished hand, and the moves to compare at each."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from spades.app.play.roster import YOU
from spades.engine.hand import Hand
from spades.engine.moves import Move, Play
from spades.engine.tram import is_tram
from spades.engine.view import View
from spades.kernel.masks import top
from spades.kernel.reading import BITS, card_at, read_table
from spades.kernel.turns import choices as distinct_options


class Choice(NamedTuple):
    """One decision. It holds a `View` and no `Hand`, so nothing priced from it uses hindsight."""

    view: View
    played: Move

    def stand_ins(self) -> dict[Move, Move]:
        """Each legal move's stand-in: the one move that is played out for all its equals."""
        if self.view.ask == "play":
            return self._equal_cards()
        return {move: move for move in self.view.legal_moves()}

    def _equal_cards(self) -> dict[Move, Move]:
        """Cards are equal if no unplayed card ranks between them. The one played, or else the
        lowest, stands in for them."""
        t, pack = read_table(self.view), self.view.rules.pack
        options = distinct_options(t, t.hands[t.turn])
        lowest: dict[Move, Move] = {
            Play(card): Play(card_at(pack, top(options & (2 << BITS[pack][card]) - 1)))
            for card in self.view.legal_cards
        }
        own = lowest[self.played]
        return {move: self.played if low == own else low for move, low in lowest.items()}


def choices(positions: Sequence[Hand]) -> Iterator[tuple[int, Choice]]:
    """Each move that the player was free to make otherwise, and its place among the moves."""
    for place, (position, move) in enumerate(zip(positions, positions[-1].moves, strict=False)):
        if is_claimed_from(positions, place):
            return
        if position.turn == YOU and len((view := position.view(YOU)).legal_moves()) > 1:
            yield place, Choice(view, move)


def is_claimed_from(positions: Sequence[Hand], place: int) -> bool:
    """Whether TRAM played every card from this place on, so that nobody chose them."""
    rest = zip(positions[place:], positions[-1].moves[place:], strict=False)
    return is_tram(positions[place]) and all(_is_first_legal(*step) for step in rest)


def _is_first_legal(position: Hand, move: Move) -> bool:
    return move == position.view(position.table.player).legal_moves()[0]
