"""A way to play, such as a match, a lesson or Pass and play.

A feature adds one by subclassing `Mode` as a frozen dataclass. Its fields are its own data, which
is saved with the game, and it overrides whatever differs from the defaults here.
"""

from collections.abc import Generator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar, Literal

from spades.app.registry import Registry
from spades.app.storage.codec import Codec, codec_for
from spades.bots import LEVELS, Advice
from spades.bots.thinking import think_advice
from spades.engine.errors import NewerVersionError, quoted
from spades.engine.moves import Move

if TYPE_CHECKING:
    from spades.app.play.change import Cause
    from spades.app.play.game import Game, Phase

# "undo" includes Replay, and "details" is a look at all four hands before the hand is over.
# "played" lists the cards played so far, and those still out.
Aid = Literal["hint", "undo", "warning", "details", "tram", "played"]
Pause = Literal["sheet", "cover", "hidden", "another tab"]


@dataclass(frozen=True)
class Mode:
    id: ClassVar[str]  # in saves, and on the stage as `data-mode`
    name: ClassVar[str]  # as it reads in a sentence
    plaque: ClassVar[str] = ""
    aids: ClassVar[tuple[Aid, ...]] = ("hint", "undo", "warning", "details", "tram", "played")
    pauses: ClassVar[tuple[Pause, ...]] = ("sheet", "cover", "hidden", "another tab")
    # What becomes of a game: the session saves it until it is left, its feature keeps it even
    # then, or the session doesn't save it at all.
    saving: ClassVar[Literal["until left", "kept", "never"]] = "until left"
    is_recorded: ClassVar[bool] = False  # its results are kept, so help is noted against them
    shows_each_trick: ClassVar[bool] = False  # a full trick stays in view, even with Speed off
    way_back: ClassVar[str] = ""  # where leaving leads, if not to the game beneath

    def __init_subclass__(cls) -> None:
        MODES.add(cls.id, cls)

    @property
    def last_hand(self) -> int | None:
        """The hand after which play stops, even if no side has won."""
        return None

    @property
    def hides_cards(self) -> bool:
        """Whether the viewer's own cards must stay face down for now."""
        return False

    def plaque_for(self, table_name: str) -> str:
        return " · ".join(filter(None, (self.plaque, table_name)))

    def phase(self, game: "Game") -> "Phase | None":
        """The phase to show in place of the one that the position gives."""
        return None

    def check_move(self, game: "Game", move: Move) -> None:
        """Raise `IllegalMoveError` to refuse a move that a person has chosen."""

    def check_saved(self, game: "Game") -> None:
        """Raise `SpadesError` if a game that was read doesn't fit this mode."""

    def supplied_move(self, game: "Game") -> Move | None:
        """The next move by a script or another device. With None, only a computer goes on."""
        return None

    def is_behind(self, game: "Game") -> bool:
        """Whether a person elsewhere has already moved on, so that the table must catch up."""
        return False

    def after_move(self, game: "Game") -> "Game":
        """The game after a move, with anything that the move itself doesn't tell."""
        return game

    def is_held(self, game: "Game") -> bool:
        """Whether the table must stand still, with any full trick left on the cloth."""
        return False

    def reading_time(self, game: "Game") -> int:
        """Milliseconds that the viewer needs to take in the position, at the slowest Speed."""
        return 0

    def tells_latest(self, game: "Game") -> bool:
        """Whether the mode's own words say the latest deal or bid, so that nothing else need."""
        return False

    def advice(self, game: "Game") -> Generator[None, None, Advice]:
        """Hint, for a game as its viewer sees it. Raise `IllegalMoveError` to give none."""
        return think_advice(LEVELS[-1], game.hand.view(game.viewer), game.roster.names)

    def next_deal(self, game: "Game") -> "Game":
        """The game once the summary of a hand that isn't the last has been left."""
        return game.with_next_hand(game.match.next_hand())

    def following(self, game: "Game", cause: "Cause") -> "Mode":
        """This mode's data after a change, given the game as the change has left it."""
        return self


MODES: Registry[type[Mode]] = Registry("mode")


@dataclass(frozen=True)
class SoloMatch(Mode):
    """The owner's match. It waits beneath every other game, and counts in the statistics."""

    id = "match"
    name = "the match"
    is_recorded = True


def _codec(mode_id: str) -> Codec:
    kind: Any = MODES[mode_id]
    return codec_for(kind)


def _read_mode(data: Any) -> Any:
    fields = dict(data)
    if (mode_id := fields.pop("id")) not in MODES or MODES[mode_id].saving == "never":
        raise NewerVersionError(f"The kind of game {quoted(mode_id)}")
    return _codec(mode_id).read(fields)


MODE_CODEC = Codec(_read_mode, lambda mode: {"id": mode.id, **_codec(mode.id).write(mode)})
