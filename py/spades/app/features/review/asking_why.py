"""The reasons for the computer players' moves, from what each could see at the time."""

from collections.abc import Sequence
from functools import lru_cache

from spades.app.features.review.choices import is_claimed_from
from spades.app.play.roster import Roster
from spades.bots import narrate
from spades.engine.hand import Hand
from spades.engine.moves import Look, Pass, Play
from spades.engine.seats import Seat

_narrate = lru_cache(maxsize=64)(narrate)


def reason_at(positions: Sequence[Hand], place: int, roster: Roster) -> str:
    """`positions` run from the deal, and `place` counts the moves made before this one."""
    hand = positions[-1]
    if any(is_claimed_from(positions, start) for start in range(place + 1)):
        return "The rest of the tricks were certain, so this card played itself."
    return _narrate(positions[place].view(hand.movers[place]), hand.moves[place], roster.names)


def places_on_show(position: Hand, seat: Seat) -> tuple[int | None, int | None]:
    """The places among the moves of the seat's bid, and of its card in the trick on the table."""
    moves, table = position.moves, position.table
    own = [place for place, mover in enumerate(position.movers) if mover == seat]
    bids = [place for place in own if not isinstance(moves[place], Play | Pass | Look)]
    has_card = any(player == seat for player, _ in table.trick or table.last_trick)
    return bids[-1] if bids else None, own[-1] if has_card else None
