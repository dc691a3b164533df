"""The last fifty hands, kept whole for review."""

import datetime
from typing import Annotated, NamedTuple

from spades.app.features.review.par import our_points
from spades.app.features.statistics.tally import own_bid
from spades.app.features.statistics.totals import hand_id
from spades.app.play.game import Game
from spades.app.play.lineup import Levels
from spades.app.play.roster import YOU, Roster
from spades.app.play.tables.names import table_name
from spades.app.play.tables.saved import SavedTables
from spades.app.storage.codec import Count, between, latest, require
from spades.app.storage.stored import Stored
from spades.engine.hand import Hand
from spades.engine.moves import BLIND
from spades.engine.records import Record, hand_record, read_field, read_hand
from spades.engine.rules import Rules

HANDS_KEPT = 50


class PastHand(NamedTuple):
    """A finished hand. Most fields repeat facts from `hand`, since replaying fifty is slow."""

    id: str
    date: datetime.date
    game: str  # its table's name on that day
    bid: Annotated[int, between(BLIND)] | None  # None where the player made no bid of their own
    tricks: Count
    points: int
    helped: bool
    par: int | None
    levels: Levels
    hand: Record
    blind_six: bool = False
    talked_down_to: Count | None = None  # the side's contract

    @classmethod
    def of(cls, game: Game, day: datetime.date, saved_tables: SavedTables = ()) -> "PastHand":
        hand, table = game.hand, game.hand.table
        side = hand.rules.side_of(YOU)
        is_talked_down = any(table.talked_down[seat] for seat in hand.rules.sides[side])
        return cls(
            id=hand_id(game),
            date=day,
            game=table_name(hand.rules, saved_tables),
            bid=own_bid(table),
            tricks=table.won[YOU],
            points=our_points(hand),
            helped=game.marks[-1].helped,
            par=None,
            levels=game.roster.levels,
            hand=hand_record(hand),
            blind_six=table.six == side,
            talked_down_to=table.contract(side) if is_talked_down else None,
        )

    @property
    def roster(self) -> Roster:
        return Roster.solo(Rules.from_record(read_field(self.hand, "rules", dict)), self.levels)

    def replayed(self) -> Hand:
        """The whole hand. Raises `SpadesError` if the record is damaged."""
        hand = read_hand(self.hand)
        require(hand.is_over, "Some of its moves are missing.")
        return hand


History = tuple[PastHand, ...]  # oldest first

HISTORY: Stored[History] = Stored(
    "history",
    Annotated[History, latest(HANDS_KEPT)],
    (),
    "recent hands",
    lambda hands: f"{len(hands)} kept",
    {2: lambda old: old["hands"]},
)
