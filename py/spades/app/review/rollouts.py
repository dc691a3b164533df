"""Plays two moves out to the end of the hand, on the same deal."""

from spades.app.lineup import Levels
from spades.bots import choose
from spades.engine.hand import Hand
from spades.engine.moves import Move, Play
from spades.engine.seats import SEATS, YOU
from spades.engine.table import Table
from spades.engine.view import View

Players = tuple[str, ...]  # a level for each seat


def stand_ins(table: Table, levels: Levels) -> Players:
    """Standard plays for the player, and for Expert, which would leave a tenth of the deals."""
    return tuple(
        "easy" if seat != YOU and levels.of(table.rules, seat) == "easy" else "standard"
        for seat in SEATS
    )


class Line:
    """One move's future. Cards go straight on the `Table`: checking them would double the cost."""

    def __init__(self, position: Hand, move: Move, players: Players) -> None:
        hand = position.after(move)
        while (due := hand.due) and due[1] != "play":
            hand = hand.after(choose(players[due[0]], hand.view(due[0])))
        self.table, self.held = hand.table, list(hand.held)
        self._players = players
        self._exchanges = [(view.passed, view.received) for view in map(hand.view, SEATS)]

    def play_trick(self) -> None:
        table, held = self.table, self.held
        for _ in range(4 - len(table.trick)):
            seat = table.player
            view = View(table, seat, "play", held[seat], *self._exchanges[seat])
            move = choose(self._players[seat], view)
            assert isinstance(move, Play)
            place = held[seat].index(move.card)
            held[seat] = held[seat][:place] + held[seat][place + 1 :]
            table = table.with_play(move.card)
        self.table = table

    def has_met(self, other: "Line") -> bool:
        """Whether the two differ only in the order in which the same cards went."""
        same_table = self.table._replace(plays=()) == other.table._replace(plays=())
        return same_table and self.held == other.held


def play_out(position: Hand, first: Move, second: Move, players: Players) -> tuple[Table, Table]:
    """The table after the last trick, for each of the two moves."""
    one, other = Line(position, first, players), Line(position, second, players)
    while one.table.tricks_left:
        one.play_trick()
        if other is not one:
            other.play_trick()
            other = one if one.has_met(other) else other
    return one.table, other.table
