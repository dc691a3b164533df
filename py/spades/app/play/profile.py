"""The name and face of the device's owner."""

from typing import Annotated, NamedTuple

from spades.app.play.faces import Face
from spades.app.play.roster import OWNER, Roster
from spades.app.play.typed_names import isolated, player_name
from spades.app.storage.stored import Stored


class Profile(NamedTuple):
    name: Annotated[str, player_name] = ""  # empty until one is given
    face: Face = OWNER.face

    def shown_in(self, roster: Roster) -> Roster:
        """The roster with this name and face in the owner's seat. Sentences still say "You"."""
        others = {player.name.casefold() for player in roster.players if player != OWNER}
        name = f"{self.name} (you)" if self.name.casefold() in others else self.name
        owner = OWNER._replace(name=name or OWNER.name, face=self.face)
        return Roster(tuple(owner if player == OWNER else player for player in roster.players))


PROFILE = Stored(
    "profile", Profile, Profile(), "name and face", lambda own: isolated(own.name) or "Saved"
)
