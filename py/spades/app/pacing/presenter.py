"""What the table is doing, and what happens next. It knows no DOM, and its clock is passed in."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Literal, Protocol

from spades.app.pacing.other_seats import next_move
from spades.app.pacing.picture import Activity, Cues, Part, Picture
from spades.app.pacing.tempo import TEMPOS, Tempo
from spades.app.play.automatic import automatic_play
from spades.app.play.change import Change
from spades.app.play.game import Game
from spades.app.play.mode import Pause
from spades.app.play.roster import YOU
from spades.app.play.session import Session
from spades.app.play.table_talk import partners_remark
from spades.app.signal import Signal
from spades.engine.cards import HAND_SIZE
from spades.engine.moves import Move, Play

_TRAM_PACE = 0.3
_CATCHING_UP_PACE = 0.35
_HURRIED_PACE = 0.25
_BRISK_READING = 0.65
_AWAY_FROM_THE_TABLE = ("lobby", "hand-over")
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
        self._session, self._clock, self._draw = session, clock, draw
        self._parts: list[Part] = []  # still to draw, a frame apart
        self._pauses: set[Pause] = set()
        self._holds: set[str] = set()
        self._linger = 0
        self._is_hurried = False
        self._shown_at = 0.0  # when the picture's position and activity were first drawn
        self._thought: Iterator[None] | None = None
        self._first_thought: Iterator[None] | None = None
        self._reply: Move | None = None  # the next seat's move, once it is thought out
        session.changed.connect(self._changed)

    @property
    def activity(self) -> Activity | Literal["paused"]:
        return "paused" if self._is_paused else self.picture.activity

    @property
    def is_playing_on(self) -> bool:
        """Whether the table is going on by itself, rather than resting."""
        return self.picture.phase == "wait" and not (self._is_paused or self._is_held)

    @property
    def can_hurry(self) -> bool:
        """Whether others are to move, or a trick is still to be gathered."""
        is_busy = self.picture.phase == "wait" or self.picture.activity == "holding"
        return is_busy and not (self._is_paused or self._is_held)

    @property
    def _is_paused(self) -> bool:
        game = self.picture.game
        return bool(self._pauses.intersection(game.mode.pauses) if game else self._pauses)

    @property
    def _is_held(self) -> bool:
        game = self.picture.game
        return bool(self._holds or (game and game.mode.is_held(game)))

    @property
    def tempo(self) -> Tempo:
        return TEMPOS[self.picture.settings.speed]

    def show(self, cues: Cues | None = None) -> None:
        """Draw everything now, overtaking any parts."""
        self._parts = []
        self._present(self.picture._replace(cues=cues or self.picture.cues))

    def turn_sound(self, is_on: bool) -> None:
        self.picture = self.picture._replace(has_sound=is_on)
        self.show()

    def pause(self, reason: Pause, is_paused: bool) -> None:
        """Nothing happens by itself for as long as there is a reason that the mode accepts."""
        if is_paused != (reason in self._pauses):
            self._pauses ^= {reason}
            self._schedule()

    def hold(self, reason: str, is_held: bool) -> None:
        """No seat moves, and a full trick stays on the cloth. Unlike a pause, thought goes on."""
        if is_held != (reason in self._holds):
            self._holds ^= {reason}
            self._schedule()

    def linger(self, milliseconds: int) -> None:
        """Put off what follows this position. Input stays open."""
        self._linger = max(self._linger, milliseconds)
        self._schedule()

    def hurry(self) -> None:
        """Cut every wait short until the viewer is next asked. A watched table, only this one."""
        if self.can_hurry:
            self._is_hurried = True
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

    @property
    def _automatic_play(self) -> Move | None:
        game = self._session.game
        return automatic_play(game, self._session.settings) if game else None

    @property
    def _is_behind(self) -> bool:
        game = self._session.game
        return bool(game and game.mode.is_behind(game))

    def _changed(self, change: Change) -> None:
        if change.cause == "arrival":
            self._take_arrival()
        else:
            self._follow(change)

    def _take_arrival(self) -> None:
        """Nothing on the screen is out of date, so nothing is drawn until the move is due."""
        if game := self._session.game:
            self._reply, self._thought = game.mode.supplied_move(game), None
            self._schedule()

    def _follow(self, change: Change) -> None:
        session, last, seen = self._session, self.picture, change.seen()
        game, settings, override = change.after, session.settings, self.speed_override
        was_held = self._is_held
        picture = last._replace(
            game=seen.after,
            plays_itself=self._automatic_play is not None,
            settings=replace(settings, speed=override) if override else settings,
            saved_tables=session.saved_tables,
            partners_remark=partners_remark(game) if game else "",
            has_match=session.match is not None,
            way_back=session.way_back,
            news=(*last.news, seen),
        )
        tempo = TEMPOS[picture.settings.speed]
        self._parts = _parts(seen, last) if tempo.play else []
        if change.move or change.is_jump:
            self._is_hurried &= bool(change.move and last.phase == "wait")
            self._is_hurried &= not (game and game.is_watched)
            reading = game.mode.reading_time(game) if game else 0
            pace = _BRISK_READING if picture.settings.speed == "brisk" else 1
            self._linger = max(round(reading * pace) - tempo.think, 0)
            self._reply = self._thought = self._first_thought = None
            layout = last.layout + change.is_jump
            picture = picture._replace(activity=_activity(change), cues=Cues(), layout=layout)
        elif change.cause == "mode" and was_held and game and not game.mode.is_held(game):
            self._linger = 0  # the position has been looked at for long enough
            if picture.activity == "holding":
                picture = picture._replace(activity="collecting")
        if game and game.phase == "wait" and not (self._reply or self._thought):
            self._thought = self._think_ahead(game)
        self._present(picture)

    def _present(self, picture: Picture) -> None:
        picture = picture._replace(part=self._parts.pop(0) if self._parts else None)
        if picture.part is None and picture.activity == "flying":
            picture = picture._replace(activity=_on_landing(picture))
        last, self.picture = self.picture, picture
        if picture.activity != last.activity or any(c.move or c.is_jump for c in picture.news):
            self._shown_at = self._clock.now()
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
        elif game and not self._is_paused:
            pace = _TRAM_PACE if game.tram_from not in (None, len(game.hand.moves)) else 1
            dealing = tempo.deal_gap * HAND_SIZE * (picture.activity == "dealing")
            # With another device to move, nothing is due until its move has arrived.
            goes_on = picture.phase == "wait" and (self._reply or self._thought or dealing)
            goes_on = goes_on or picture.phase != game.phase
            wait = {
                "holding": tempo.play + tempo.hold * pace,
                "collecting": tempo.collect,
                "settling": tempo.play + tempo.think,
            }.get(picture.activity, tempo.think * pace + dealing if goes_on else None)
            if self._is_behind:
                glimpse = (tempo.play + tempo.hold) * (picture.activity == "holding")
                self._wait(self._shown_at + max(glimpse, dealing, tempo.play) * _CATCHING_UP_PACE)
            elif wait is None or self._is_held:
                self._wait(None)
            elif self._is_hurried:
                self._wait(self._shown_at + _hurried_wait(picture.activity, tempo, dealing))
            else:
                # Where nothing pauses the table, the time that a move took to arrive counts too.
                start = self._clock.now() if game.mode.pauses else self._shown_at
                self._wait(start + wait + self._linger)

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
        if self.picture is not picture or due is None or self._is_held:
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
        self._reply = yield from next_move(game, self.bot_failed.emit)

    def _go_on(self) -> None:
        if self.picture.activity == "holding" and not self._is_behind:
            self._linger = 0
            self._present(self.picture._replace(activity="collecting"))
        else:
            self._move_on()

    def _move_on(self) -> None:
        if move := self._reply or self._automatic_play:
            self._session.step(move)
        else:
            self._present(self.picture._replace(activity="waiting"))


def _on_landing(picture: Picture) -> Activity:
    game, tempo = picture.game, TEMPOS[picture.settings.speed]
    assert game is not None
    if game.has_just_ended_a_trick and (tempo.hold or game.mode.shows_each_trick):
        return "holding"
    is_handed_over = game.phase == "hand-over" and not picture.plays_itself
    return "settling" if is_handed_over and tempo.play else "waiting"


def _hurried_wait(activity: Activity, tempo: Tempo, dealing: int) -> float:
    """Long enough that no card is taken off the cloth before it has landed."""
    return {
        "holding": tempo.play + tempo.hold * _HURRIED_PACE,
        "collecting": tempo.collect,
        "settling": tempo.play,
    }.get(activity, tempo.think * _HURRIED_PACE + dealing)


def _activity(change: Change) -> Activity:
    game = change.after
    if change.is_deal:
        return "waiting" if game and game.phase in _AWAY_FROM_THE_TABLE else "dealing"
    # A game that is come back to may be standing still over its last trick.
    is_resumed = game and game.mode.is_held(game) and change.cause in ("load", "leave")
    has_begun = game and len(game.hand.moves) > game.first_move
    return "flying" if change.move or (is_resumed and has_begun) else "waiting"


def _parts(change: Change, last: Picture) -> list[Part]:
    """The most urgent of a change's drawing comes first, and the heaviest is split."""
    if _activity(change) == "dealing":
        return list(_DEAL)
    if not (change.move and last.screen == "table"):
        return ["nothing"] if change.cause == "onward" else []
    after = change.move[1]
    is_own = after.hand.movers[-1] == YOU
    hand: list[Part] = ["half the hand"] if is_own or after.phase != "wait" else []
    if isinstance(after.hand.moves[-1], Play):
        return ["lift", "landing", *hand] if is_own else ["landing", *hand]
    return ["prompt", "surroundings", *hand]
