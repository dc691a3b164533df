"""The part of a picture that the table is given: only what the player may see."""

from typing import Literal, NamedTuple

from spades.app.pacing.picture import Cues, Picture
from spades.app.play.game import Game, Phase
from spades.app.play.roster import YOU, Roster
from spades.app.play.settings import Settings
from spades.app.play.tables.names import table_name
from spades.engine.cards import Cards
from spades.engine.moves import Ask
from spades.engine.seats import Seat
from spades.engine.view import View


class TablePicture(NamedTuple):
    view: View
    cards: Cards | None  # None while they are face down
    phase: Phase
    due: tuple[Seat, Ask] | None
    partners_remark: str
    roster: Roster
    plaque: str  # the mode and the table's name
    keeps_score: bool
    games_won: tuple[int, ...]  # where a match has several
    hand_of: tuple[int, int] | None  # the hand's number and the last one's, where play has a limit
    bid_note: str
    is_held: bool
    is_tram: bool
    is_dealing: bool
    finished_trick: Literal["held", "collected"] | None
    cues: Cues
    settings: Settings
    layout: int


def _hand_of(game: Game) -> tuple[int, int] | None:
    if game.mode.last_hand:
        return len(game.match.hands), game.mode.last_hand
    table = game.hand.table
    return (table.number, table.rules.hands) if table.rules.hands else None


def table_picture(picture: Picture, bid_note: str = "") -> TablePicture:
    game, activity = picture.game, picture.activity
    assert game is not None
    shows_trick = activity == "holding" or (activity == "flying" and game.has_just_ended_a_trick)
    return TablePicture(
        game.hand.view(YOU),
        None if game.is_face_down else game.cards,
        "wait" if picture.plays_itself else game.phase,
        None if game.hand.awaits_low_club else game.hand.due,
        picture.partners_remark,
        game.roster,
        game.mode.plaque_for(table_name(game.hand.rules, picture.saved_tables)),
        game.keeps_score,
        game.match.games_won if game.hand.rules.games_to_win > 1 else (),
        _hand_of(game),
        bid_note,
        game.mode.is_held(game),
        game.tram_from is not None,
        activity == "dealing",
        "held" if shows_trick else "collected" if activity == "collecting" else None,
        picture.cues,
        picture.settings,
        picture.layout,
    )
