"""Where the player stands in a review: on the hand as played, or on a detour from it."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from spades.app.features.review.par import play_on
from spades.app.features.review.seating import computer_seats
from spades.app.features.review.study import Study
from spades.app.play.roster import YOU
from spades.engine.hand import Hand
from spades.engine.moves import Move


class Detour(NamedTuple):
    """Another move at one of the player's choices, played out on the real deal."""

    place: int
    move: Move
    positions: list[Hand]  # from the deal, as far as `work` has got
    work: Iterator[None]


class Walk:
    """At step N the review shows the position after N moves, and describes the last of them."""

    def __init__(self, study: Study) -> None:
        self.study = study
        self.step = 0
        self.detour: Detour | None = None
        self.asked: int | None = None  # an earlier move whose reason is wanted, until the next step

    @property
    def positions(self) -> list[Hand]:
        return (self.detour or self.study).positions

    @property
    def place(self) -> int | None:
        """The place among the moves of the choice whose alternatives are shown, if any."""
        if self.detour:
            return self.detour.place
        return self.step - 1 if self.step - 1 in self.study.pricings else None

    @property
    def explained(self) -> int | None:
        """The place of the computer player's move to give a reason for: by default, the last."""
        place = self.step - 1 if self.asked is None else self.asked
        mover = self.positions[self.step].movers[place] if place >= 0 else None
        return place if mover in computer_seats(self.study.roster) else None

    def show(self, step: int) -> None:
        """Go to this step of the hand as it was played."""
        self.step, self.detour, self.asked = step, None, None

    def try_move(self, place: int, move: Move) -> None:
        self.show(place + 1)
        if move != self.study.hand.moves[place]:
            positions = self.study.positions[: place + 1]
            positions.append(positions[-1].after(move))
            self.detour = Detour(place, move, positions, play_on(positions, self.study.roster))

    def _places(self) -> Iterable[int]:
        """Where the player chose. In a hand that is not being priced, every move of theirs."""
        if self.detour:
            return [self.detour.place]
        movers = enumerate(self.study.hand.movers)
        return self.study.pricings or [place for place, seat in movers if seat == YOU]

    def targets(self) -> dict[str, int]:
        """The step that each key leads to."""
        step, last = self.step, len(self.positions) - 1
        stops = [place + 1 for place in self._places()]
        return {
            "Home": 0,
            "Shift+ArrowLeft": max(
                (at for at in stops if at < step), default=step - 1 if self.detour else 0
            ),
            "ArrowLeft": max(step - 1, 0),
            "ArrowRight": min(step + 1, last),
            "Shift+ArrowRight": min((at for at in stops if at > step), default=last),
            "End": last,
        }

    def press(self, key: str) -> None:
        """Step as this key does. Stepping back past a detour's first move leaves the detour."""
        self.step, self.asked = self.targets()[key], None
        if self.detour and self.step <= self.detour.place:
            self.detour = None
