"""All that the page needs in order to draw itself, as one value."""

from typing import Literal, NamedTuple

from spades.app.play.change import Change
from spades.app.play.game import Game, Phase
from spades.app.play.settings import Settings
from spades.app.play.tables.saved import SavedTables
from spades.bots import Advice
from spades.engine.cards import Cards

Activity = Literal["dealing", "flying", "holding", "collecting", "settling", "waiting"]
ScreenName = Literal["start", "table", "lobby", "hand-over", "summary", "over"]
# What one frame of an animated change draws, so that no frame is long. A number is so many cards.
Part = (
    Literal["nothing", "scoreboard", "surroundings", "prompt", "lift", "landing", "half the hand"]
    | int
)


class Cues(NamedTuple):
    """What the table shows beyond the game itself. It is never saved, and any move resets it."""

    message: str = ""
    hint: Advice | None = None
    chosen: Cards = ()  # picked up to pass, or tapped once
    typed_one: bool = False


class Picture(NamedTuple):
    game: Game | None = None  # as its viewer sees it
    settings: Settings = Settings()  # with the Speed in force
    activity: Activity = "waiting"
    cues: Cues = Cues()
    plays_itself: bool = False  # a person is on turn, but needn't be asked for their card
    part: Part | None = None  # None: draw everything
    layout: int = 0  # counts jumps. Nothing drawn for one layout can be relied on in the next
    news: tuple[Change, ...] = ()  # the changes that no whole picture has shown yet
    saved_tables: SavedTables = ()  # which may name the game's rules
    partners_remark: str = ""
    has_sound: bool = False  # never saved: every visit starts silent
    has_match: bool = False  # on the table, or waiting beneath a side game
    way_back: str | None = None  # as `Session.way_back`

    @property
    def phase(self) -> Phase | Literal["start"]:
        """The game's phase, except that another screen waits until the last move has been seen."""
        if self.game is None:
            return "start"
        phase = "wait" if self.plays_itself else self.game.phase
        return "wait" if phase in ("summary", "hand-over") and self.activity != "waiting" else phase

    @property
    def screen(self) -> ScreenName:
        phase = self.phase
        return phase if phase in ("start", "lobby", "hand-over", "summary", "over") else "table"
