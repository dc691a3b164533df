"""Par: what the side scores when Expert takes the player's seat on the same deal."""

from collections.abc import Generator, Iterator

from spades.app.features.review.slices import finish
from spades.app.play.roster import YOU, Roster
from spades.bots.thinking import think
from spades.engine.hand import Hand

EXPERT = "expert"


def play_on(positions: list[Hand], roster: Roster) -> Iterator[None]:
    """Add each position to the end of the hand, with Expert in seat 0. It yields often."""
    while (seat := (hand := positions[-1]).turn) is not None:
        level = EXPERT if seat == YOU else roster.players[seat].level
        positions.append(hand.after((yield from think(level, hand.view(seat)))))
        yield


def our_points(hand: Hand) -> int:
    """What the player's side scored in a finished hand."""
    return hand.score().points[hand.rules.side_of(YOU)]


def find_par(hand: Hand, roster: Roster) -> Generator[None, None, int]:
    positions = [hand.rewound(0)]
    yield from play_on(positions, roster)
    return our_points(positions[-1])


def par(hand: Hand, roster: Roster) -> int:
    return finish(find_par(hand, roster))
