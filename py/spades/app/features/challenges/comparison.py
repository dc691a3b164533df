"""Two playings of a challenge side by side, as far as both have gone."""

from typing import Literal, NamedTuple

from spades.app.features.challenges.challenge import Challenge, Run
from spades.app.features.review.par import our_points
from spades.app.play.roster import OWNER, Roster
from spades.app.play.typed_names import isolated, player_name
from spades.bots.names import COMPANY
from spades.engine.hand import Hand

Viewer = Literal["sender", "receiver", "onlooker"]


class Rival(NamedTuple):
    name: str  # fit to begin a sentence
    is_viewer: bool
    hands: tuple[Hand, ...]
    helped: tuple[bool, ...]

    @property
    def points(self) -> int:
        return sum(map(our_points, self.hands))


class Comparison(NamedTuple):
    sender: Rival
    receiver: Rival
    roster: Roster
    length: int  # the challenge's, which a receiver's match may end short of
    is_same_version: bool

    @classmethod
    def of(cls, challenge: Challenge, viewer: Viewer, own: tuple[Hand, ...] = ()) -> "Comparison":
        """Only as many of the sender's hands as the reply has. Pass the reply's hands as `own`
        to save replaying them."""
        sent, reply = challenge.sent, challenge.reply
        assert reply is not None
        count, names = len(reply.moves), _names(sent, reply, viewer)
        sent = sent._replace(moves=sent.moves[:count], helped=sent.helped[:count])
        return cls(
            Rival(names[0], viewer == "sender", challenge.hands(sent), sent.helped),
            Rival(names[1], viewer == "receiver", own or challenge.hands(reply), reply.helped),
            challenge.roster,
            challenge.length,
            sent.version == reply.version,
        )

    def roster_of(self, rival: Rival) -> Roster:
        """The table with this rival in the player's seat."""
        if rival.is_viewer:
            return self.roster
        # A friend called Frank would otherwise be taken for the Frank across the table.
        is_taken = any(rival.name.title() == name.text for name in COMPANY)
        name = "Your friend" if is_taken else player_name(rival.name)
        return Roster((OWNER._replace(name=name, pronoun="they"), *self.roster.players[1:]))

    @property
    def rivals(self) -> tuple[Rival, Rival]:
        """The viewer comes first."""
        is_swapped = self.receiver.is_viewer
        return (self.receiver, self.sender) if is_swapped else (self.sender, self.receiver)

    @property
    def leader(self) -> Rival | None:
        return max(self.rivals, key=lambda rival: rival.points) if self.margin else None

    @property
    def margin(self) -> int:
        return abs(self.sender.points - self.receiver.points)


def shown_name(run: Run, otherwise: str = "Your friend") -> str:
    is_usable = run.name and run.name.casefold() != OWNER.name.casefold()
    return isolated(run.name) if is_usable else otherwise


def _names(sent: Run, reply: Run, viewer: Viewer) -> tuple[str, str]:
    if viewer == "sender":
        return OWNER.name, shown_name(reply)
    if viewer == "receiver":
        return shown_name(sent), OWNER.name
    first, second = shown_name(sent, "The challenger"), shown_name(reply, "The friend")
    return ("The challenger" if first.casefold() == second.casefold() else first), second
