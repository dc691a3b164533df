"""Who sits in each seat. Every name, pronoun and portrait on screen comes from here."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Literal, NamedTuple

from spades.app.play.faces import Face
from spades.app.play.lineup import Level, Levels
from spades.app.play.typed_names import isolated, player_name
from spades.app.storage.codec import sized
from spades.bots.names import COMPANY, Name, Pronoun
from spades.bots.reasons.words import listed
from spades.engine.rules import Rules
from spades.engine.seats import SEATS, Seat, clockwise_from

# Screens, hints and the review are given the table turned so that the viewer sits here.
YOU: Seat = 0

# What chooses a seat's moves: a person at this device, a computer level, the mode's script, or
# another device.
Mover = Literal["person", "computer", "script", "device"]


class Player(NamedTuple):
    name: Annotated[str, player_name]
    face: Face
    pronoun: Pronoun = "they"  # "you" for the one player whom the screen speaks to
    mover: Mover = "person"
    level: Level = "expert"  # how a computer plays. The review assumes it of a person too


OWNER = Player(COMPANY[YOU].text, "you", "you")


def company_member(seat: Seat, level: str) -> Player:
    """Earl, Dottie or Frank, by the seat that each has in a game for one."""
    name, pronoun = COMPANY[seat]
    return Player(name, name.lower(), pronoun, "computer", level)


class Roster(NamedTuple):
    players: Annotated[tuple[Player, ...], sized(len(SEATS), len(SEATS))]  # by seat

    @classmethod
    def solo(cls, rules: Rules, levels: Levels, owner: Player = OWNER) -> "Roster":
        """The device's owner, with Earl, Dottie and Frank."""
        partner = rules.partner_of(YOU)
        others = (
            company_member(seat, levels.partner if seat == partner else levels.opponents)
            for seat in SEATS[1:]
        )
        return cls((owner, *others))

    @classmethod
    def of_people(cls, people: Mapping[Seat, Player], level: str) -> "Roster":
        """These people, with the Company in the empty seats. Nobody shares a name."""
        taken = {person.name.casefold() for person in people.values()}
        company = {seat: company_member(seat, level) for seat in (2, 1, 3)}
        free = {seat: one for seat, one in company.items() if one.name.casefold() not in taken}
        # Each keeps their usual seat if it is empty, and the rest fill in.
        seated = {**free, **people}
        spare = [one for seat, one in free.items() if seat in people]
        spare += [
            one._replace(name=f"{one.name} II") for s, one in company.items() if s not in free
        ]
        return cls(tuple(seated.get(seat) or spare.pop(0) for seat in SEATS))

    @property
    def levels(self) -> Levels:
        return Levels(opponents=self.players[1].level, partner=self.players[2].level)

    @property
    def faces(self) -> tuple[str, ...]:
        return tuple(player.face for player in self.players)

    @property
    def people(self) -> tuple[Seat, ...]:
        """The seats that are played on this device."""
        return tuple(seat for seat in SEATS if self.players[seat].mover == "person")

    def has_person(self, seats: Sequence[Seat]) -> bool:
        return any(seat in self.people for seat in seats)

    def is_you(self, seat: Seat) -> bool:
        """Whether the screen speaks to this seat. On a shared device it speaks to none."""
        return self.players[seat].pronoun == "you"

    def turned_to(self, viewer: Seat) -> "Roster":
        return Roster(tuple(self.players[seat] for seat in clockwise_from(viewer)))

    @property
    def names(self) -> tuple[Name, ...]:
        """As they stand in a sentence, by seat."""
        return tuple(
            COMPANY[YOU] if player.pronoun == "you" else Name(isolated(player.name), player.pronoun)
            for player in self.players
        )

    def name(self, who: Seat | Sequence[Seat]) -> str:
        """`Earl`, `You and Dottie`, `You, Earl and Frank`."""
        return listed(self.names[seat].text for seat in _seats(who))

    def whose(self, seat: Seat) -> str:
        """`your`, `Earl’s`."""
        return self.names[seat].possessive

    def does(self, who: Seat | Sequence[Seat], verb: str) -> str:
        """`You take`, `Earl takes`, `Earl and Frank are`. Give the verb as it follows "you"."""
        first, *others = _seats(who)
        if not others and not self.is_you(first):
            verb = {"are": "is", "were": "was"}.get(verb, verb + "e" * verb.endswith("s") + "s")
        return f"{self.name(who)} {verb}"


def _seats(who: Seat | Sequence[Seat]) -> Sequence[Seat]:
    return (who,) if isinstance(who, int) else who
