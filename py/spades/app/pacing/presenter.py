"""What the table is doing, and what happens next. It knows no DOM, and its clock is passed in."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Literal, Protocol

from spades.app.pacing.other_seats import next_move
from spades.app.pacing.picture import Activity, Cues, Part, Picture
from spades.app.pacing.tempo import TEMPOS, Tempo
from spades.app.play.change import Change
from spades.app.play.game import Game
from spades.app.play.roster import YOU
from spades.app.play.session import Session
from spades.app.signal import Signal
from spades.engine.cards import HAND_SIZE
from spades.engine.moves import Move, Play

_TRAM_PACE = 0.3
_DEAL: tuple[Part, ...] = ("nothing", "scoreboard", "surroundings", 3, 6, 9, 12, HAND_SIZE)


class Clock(Protocol):
    """Milliseconds. It keeps one pending call at most: a new one replaces the last."""

    def now(self) -> float: ...
    def start(self, milliseconds: float, function: Callable[[], object]) -> None: ...
    def after_paint(self, function: Callable[[], object]) -> None: ...
    def cancel(self) -> None: ...


class Presenter:
    def __init__(
        self, session: Session, clock: Clock, draw: Callable[[Picture, Picture], object]
    ) -> None:
        """`draw` gets each picture, and the one before it."""
        self.picture = Picture()
        self.speed_override: str | None = None
        self.drawn: Signal[[Picture]] = Signal()  # each whole picture, once it is on the page
        self.bot_failed: Signal[[Exception]] = Signal()
        self.thought_failed: Signal[[Exception]] = Signal()  # the table goes on without it
        # Asked before the bots. The first to give a move makes it for the seat on turn.
        self.scripts: list[Callable[[Game], Move | None]] = []
        self._session, self._clock, self._draw = session, clock, draw
        self._parts: list[Part] = []  # still to draw, a frame apart
        self._pauses: set[str] = set()
        self._holds: set[str] = set()
        self._linger = 0
        self._thought: Iterator[None] | None = None
        self._first_thought: Iterator[None] | None = None
        self._reply: Move | None = None  # the next seat's move, once it is thought out
        session.changed.connect(self._changed)

    @property
    def activity(self) -> Activity | Literal["paused"]:
        return "paused" if self._pauses else self.picture.activity

    @property
    def is_playing_on(self) -> bool:
        """Whether the table is going on by itself, rather than resting."""
        return self.picture.phase == "wait" and not (self._pauses or self._holds)

    @property
    def tempo(self) -> Tempo:
        return TEMPOS[self.picture.settings.speed]

    def show(self, cues: Cues | None = None) -> None:
        """Draw everything now, overtaking any parts."""
        self._parts = []
        self._present(self.picture._replace(cues=cues or self.picture.cues))

    def pause(self, reason: str, is_paused: bool) -> None:
        """Nothing happens by itself for as long as there is any reason."""
        if is_paused != (reason in self._pauses):
            self._pauses ^= {reason}
            self._schedule()

    def hold(self, reason: str, is_held: bool) -> None:
        """No seat moves, and a full trick stays on the cloth. Unlike a pause, thought goes on."""
        if is_held != (reason in self._holds):
            self._holds ^= {reason}
            self._schedule()

    def gather(self) -> None:
        """Collect a full trick now: it has been looked at for long enough."""
        if self.picture.activity == "holding":
            self._go_on()

    def linger(self, milliseconds: int) -> None:
        """Put off what follows this position. Input stays open."""
        self._linger = max(self._linger, milliseconds)
        self._schedule()

    def hurry(self) -> None:
        self._linger = 0
        self._schedule()

    def think(self, thought: Iterator[None]) -> None:
        """Run this in slices, until it ends or the position changes."""
        self._thought = self._guarded(thought)
        self._think(due=None)

    def think_first(self, thought: Iterator[None]) -> None:
        """As `think`, but ahead of any other thought, and the table doesn't go on until it ends."""
        self._first_thought = self._guarded(thought)
        self._schedule()

    def step(self) -> None:
        """Go on to the next move, or to the summary, without waiting."""
        for _ in self._thought or ():
            pass
        self._thought = None
        self._move_on()

    def _changed(self, change: Change) -> None:
        game, settings, last = change.after, self._session.settings, self.picture
        override = self.speed_override
        picture = last._replace(
            game=game,
            settings=replace(settings, speed=override) if override else settings,
            saved_tables=self._session.saved_tables,
            is_newcomer=self._session.is_newcomer,
            news=(*last.news, change),
        )
        self._parts = _parts(change, last) if TEMPOS[picture.settings.speed].play else []
        if change.move or change.is_jump:
            self._linger, self._reply, self._first_thought = 0, None, None
            self._thought = self._think_ahead(game) if game and game.phase == "wait" else None
            picture = picture._replace(
                activity=_activity(change),
                cues=Cues(),
                layout=last.layout + change.is_jump,
            )
        self._present(picture)

    def _present(self, picture: Picture) -> None:
        picture = picture._replace(part=self._parts.pop(0) if self._parts else None)
        if picture.part is None and picture.activity == "flying" and (game := picture.game):
            can_hold = TEMPOS[picture.settings.speed].hold or game.kind.shows_each_trick
            is_held = can_hold and game.has_just_ended_a_trick
            picture = picture._replace(activity="holding" if is_held else "waiting")
        last, self.picture = self.picture, picture
        self._draw(picture, last)
        self._schedule()
        if picture.part is None:
            self.picture = picture._replace(news=())
            self.drawn.emit(picture)

    def _schedule(self) -> None:
        picture, tempo, game = self.picture, self.tempo, self.picture.game
        self._clock.cancel()
        if picture.part is not None:
            self._clock.after_paint(lambda: self._present(self.picture))
        elif game and not self._pauses:
            pace = _TRAM_PACE if game.tram_from not in (None, len(game.hand.moves)) else 1
            dealing = tempo.deal_gap * HAND_SIZE * (picture.activity == "dealing")
            wait = {
                "holding": tempo.play + tempo.hold * pace,
                "collecting": tempo.collect,
            }.get(picture.activity, tempo.think * pace + dealing if game.phase == "wait" else None)
            if wait is None or self._holds:
                self._wait(None)
            else:
                self._wait(self._clock.now() + wait + self._linger)

    def _wait(self, due: float | None) -> None:
        """Think meanwhile. With no thought and nothing due, no timer runs."""
        if self._first_thought or self._thought:
            self._clock.start(0, lambda: self._think(due))
        elif due is not None:
            self._clock.start(max(due - self._clock.now(), 0), self._go_on)

    def _think(self, due: float | None) -> None:
        picture = self.picture
        if self._first_thought:
            if next(self._first_thought, True):
                self._first_thought = None
        elif self._thought and next(self._thought, True):
            self._thought = None
        is_ready = not self._first_thought and (self._reply or picture.activity == "holding")
        if self.picture is not picture or due is None or self._holds:
            self._schedule()
        elif due <= self._clock.now() and is_ready:
            self._go_on()
        else:
            self._wait(due)

    def _guarded(self, thought: Iterator[None]) -> Iterator[None]:
        try:
            yield from thought
        except Exception as error:
            self.thought_failed.emit(error)
            self.show(self.picture.cues._replace(message=""))  # it may have said "Thinking…"

    def _think_ahead(self, game: Game) -> Iterator[None]:
        try:
            scripted = next(filter(None, (script(game) for script in self.scripts)), None)
        except Exception as error:
            self.thought_failed.emit(error)
            scripted = None
        self._reply = scripted or (yield from next_move(game, self.bot_failed.emit))

    def _go_on(self) -> None:
        if self.picture.activity == "holding":
            self._linger = 0
            self._present(self.picture._replace(activity="collecting"))
        else:
            self._move_on()

    def _move_on(self) -> None:
        if self._reply:
            self._session.step(self._reply)
        else:
            self._present(self.picture._replace(activity="waiting"))


def _activity(change: Change) -> Activity:
    if change.is_deal:
        return "dealing"
    game = change.after
    # A lesson that is come back to may be in the middle of a word on its last trick.
    is_resumed = game and game.kind.is_scripted and change.cause in ("load", "leave")
    has_begun = game and len(game.hand.moves) > game.first_move
    return "flying" if change.move or (is_resumed and has_begun) else "waiting"


def _parts(change: Change, last: Picture) -> list[Part]:
    """The most urgent of a change's drawing comes first, and the heaviest is split."""
    if change.is_deal:
        return list(_DEAL)
    if not (change.move and last.screen == "table"):
        return ["nothing"] if change.cause == "onward" else []
    after = change.move[1]
    is_own = after.hand.movers[-1] == YOU
    hand: list[Part] = ["half the hand"] if is_own or after.phase != "wait" else []
    if isinstance(after.hand.moves[-1], Play):
        return ["lift", "landing", *hand] if is_own else ["landing", *hand]
    return ["prompt", "surroundings", *hand]
