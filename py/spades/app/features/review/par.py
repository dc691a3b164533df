"""Par: what the side scores when Expert takes the player's seat on the same deal."""

from collections import deque
from collections.abc import Iterator

from spades.app.play.lineup import Levels
from spades.app.play.roster import YOU
from spades.bots.thinking import think
from spades.engine.hand import Hand
from spades.engine.seats import Seat
from spades.engine.table import Table

EXPERT = "expert"


def level_at(table: Table, levels: Levels, seat: Seat) -> str:
    """Who plays a seat once Expert has taken the player's."""
    return EXPERT if seat == YOU else levels.of(table.rules, seat)


def play_on(hand: Hand, levels: Levels) -> Iterator[Hand]:
    """The hand as it goes on to its end, every few milliseconds, so that a page can breathe."""
    while (seat := hand.turn) is not None:
        thinking = think(level_at(hand.table, levels, seat), hand.view(seat))
        try:
            while True:
                next(thinking)
                yield hand
        except StopIteration as thought:
            hand = hand.after(thought.value)
        yield hand


def par_steps(hand: Hand, levels: Levels) -> Iterator[Hand]:
    return play_on(hand.rewound(0), levels)


def our_points(hand: Hand) -> int:
    """What the player's side scored in a finished hand."""
    return hand.score().points[hand.rules.side_of(YOU)]


def par(hand: Hand, levels: Levels) -> int:
    return our_points(deque(par_steps(hand, levels), maxlen=1)[0])
