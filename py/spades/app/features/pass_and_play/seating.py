"""Who is to sit where, as it is filled in before a match. The last seating is remembered."""

from typing import Annotated, NamedTuple

from spades.app.play.faces import PEOPLE_FACES, Face
from spades.app.play.lineup import Level
from spades.app.play.roster import Player, Roster
from spades.app.play.typed_names import player_name
from spades.app.storage.codec import require, sized
from spades.app.storage.stored import Stored
from spades.engine.seats import SEATS, Seat

_FACES = tuple(PEOPLE_FACES)
_FIRST_FACES = ("braids", "beard", "goatee", "bob")  # by seat


class Chair(NamedTuple):
    is_person: bool
    face: Face
    name: str = ""


_PARTNERS = tuple(Chair(seat % 2 == 0, _FIRST_FACES[seat]) for seat in SEATS)


class Seating(NamedTuple):
    chairs: Annotated[tuple[Chair, ...], sized(len(SEATS), len(SEATS))] = _PARTNERS
    level: Level = "standard"

    def with_chair(self, seat: Seat, chair: Chair) -> "Seating":
        return self._replace(chairs=(*self.chairs[:seat], chair, *self.chairs[seat + 1 :]))

    def with_next_face(self, seat: Seat) -> "Seating":
        """The seat takes the next face that nobody else has."""
        chair, taken = self.chairs[seat], {chair.face for chair in self.chairs}
        place = _FACES.index(chair.face) if chair.face in _FACES else 0
        faces = (face for face in _FACES[place:] + _FACES if face not in taken)
        return self.with_chair(seat, chair._replace(face=next(faces, chair.face)))

    def draft(self) -> Roster:
        """The roster as it stands, with names as they have been typed."""
        people = {s: Player(c.name, c.face) for s, c in enumerate(self.chairs) if c.is_person}
        return Roster.of_people(people, self.level)

    def roster(self) -> Roster:
        """Raises `SpadesError`, saying what is missing."""
        people: dict[Seat, Player] = {}
        for seat, chair in enumerate(self.chairs):
            if chair.is_person:
                name = player_name(chair.name)
                taken = (other.name.casefold() for other in people.values())
                require(name, "Every person needs a name.")
                require(name.casefold() != "you", "“You” could mean anyone here. Choose a name.")
                require(name.casefold() not in taken, f"Two people are called {name}. Change one.")
                people[seat] = Player(name, chair.face)
        require(len(people) >= 2, "Pass and play needs two people at least.")
        return Roster.of_people(people, self.level)


SEATING = Stored("seating", Seating, Seating(), "Pass and play seating", lambda _: "Saved")
