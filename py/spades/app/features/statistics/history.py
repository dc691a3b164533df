"""The last fifty hands, kept whole for review."""

import datetime
from typing import NamedTuple

from spades.app.features.review.par import our_points
from spades.app.features.statistics.fields import read_date, read_number, read_par, read_points
from spades.app.features.statistics.totals import hand_id
from spades.app.play.game import Game
from spades.app.play.lineup import Levels, read_levels
from spades.app.play.roster import YOU
from spades.app.play.tables.names import table_name
from spades.app.play.tables.saved import SavedTables
from spades.engine.errors import SpadesError
from spades.engine.hand import Hand
from spades.engine.moves import BLIND
from spades.engine.records import Record, hand_record, read_field, read_hand, read_list

HANDS_KEPT = 50


class PastHand(NamedTuple):
    """The figures repeat what `hand` holds, because replaying fifty hands to list them is slow."""

    id: str
    date: datetime.date
    game: str
    bid: int | None  # None in a hand that bids itself
    tricks: int
    points: int
    helped: bool
    par: int | None
    levels: Levels
    hand: Record
    blind_six: bool = False

    @classmethod
    def of(cls, game: Game, today: datetime.date, saved_tables: SavedTables = ()) -> "PastHand":
        hand = game.hand
        return cls(
            id=hand_id(game),
            date=today,
            game=table_name(hand.rules, saved_tables),
            bid=hand.table.bids[YOU],
            tricks=hand.table.won[YOU],
            points=our_points(hand),
            helped=game.marks[-1].helped,
            par=None,
            levels=game.levels,
            hand=hand_record(hand),
            blind_six=hand.table.six == hand.rules.side_of(YOU),
        )

    def replayed(self) -> Hand:
        """Raises `SpadesError` if the record is damaged."""
        hand = read_hand(self.hand)
        if not hand.is_over:
            raise SpadesError("Some of its moves are missing.")
        return hand


History = tuple[PastHand, ...]  # oldest first


def history_record(history: History) -> Record:
    return {
        "hands": [
            {**past._asdict(), "date": past.date.isoformat(), "levels": past.levels._asdict()}
            for past in history[-HANDS_KEPT:]
        ]
    }


def read_history(record: object) -> History:
    return tuple(map(_read_past_hand, read_list(record, "hands", dict)[-HANDS_KEPT:]))


def _read_past_hand(record: Record) -> PastHand:
    return PastHand(
        read_field(record, "id", str),
        read_date(record),
        read_field(record, "game", str),
        None if record.get("bid", 0) is None else read_number(record, "bid", BLIND),
        read_number(record, "tricks"),
        read_points(record, "points"),
        read_field(record, "helped", bool),
        read_par(record),
        read_levels(read_field(record, "levels", dict)),
        read_field(record, "hand", dict),
        record.get("blind_six") is True,
    )
