"""Par: what the side scores when Expert takes the player's seat on the same deal."""

from collections import deque
from collections.abc import Iterator

from spades.app.play.roster import YOU, Roster
from spades.bots.thinking import think
from spades.engine.hand import Hand

EXPERT = "expert"


def play_on(hand: Hand, roster: Roster) -> Iterator[Hand]:
    """Plays to the end with Expert in seat 0, yielding the position every few milliseconds."""
    while (seat := hand.turn) is not None:
        thinking = think(EXPERT if seat == YOU else roster.players[seat].level, hand.view(seat))
        try:
            while True:
                next(thinking)
                yield hand
        except StopIteration as thought:
            hand = hand.after(thought.value)
        yield hand


def par_steps(hand: Hand, roster: Roster) -> Iterator[Hand]:
    return play_on(hand.rewound(0), roster)


def our_points(hand: Hand) -> int:
    """What the player's side scored in a finished hand."""
    return hand.score().points[hand.rules.side_of(YOU)]


def par(hand: Hand, roster: Roster) -> int:
    return our_points(deque(par_steps(hand, roster), maxlen=1)[0])
