"""Compares the sender's and the receiver's results, over the hands that both have played."""

from typing import Literal, NamedTuple

from spades.app.features.challenges.challenge import Challenge, Run
from spades.app.features.review.par import our_points
from spades.app.play.roster import OWNER, Roster
from spades.app.play.typed_names import isolated, player_name
from spades.bots.names import COMPANY
from spades.engine.hand import Hand

Viewer = Literal["sender", "receiver", "onlooker"]


class Contestant(NamedTuple):
    name: str  # capitalized, so that it can begin a sentence
    is_viewer: bool
    hands: tuple[Hand, ...]
    helped: tuple[bool, ...]

    @property
    def points(self) -> int:
        return sum(map(our_points, self.hands))


class Comparison(NamedTuple):
    sender: Contestant
    receiver: Contestant
    roster: Roster
    length: int  # hands in the challenge. The receiver's match may end sooner
    is_same_version: bool

    @classmethod
    def of(cls, challenge: Challenge, viewer: Viewer, own: tuple[Hand, ...] = ()) -> "Comparison":
        """Compare a challenge with its reply. If given, `own` saves replaying the reply."""
        sent, reply = challenge.sent, challenge.reply
        assert reply is not None
        count, names = len(reply.moves), _names(sent, reply, viewer)
        sent = sent._replace(moves=sent.moves[:count], helped=sent.helped[:count])
        return cls(
            Contestant(names[0], viewer == "sender", challenge.hands(sent), sent.helped),
            Contestant(names[1], viewer == "receiver", own or challenge.hands(reply), reply.helped),
            challenge.roster,
            challenge.length,
            sent.version == reply.version,
        )

    def roster_of(self, contestant: Contestant) -> Roster:
        """The roster with this contestant in the player's seat."""
        if contestant.is_viewer:
            return self.roster
        # A friend called Frank would otherwise be taken for the Frank across the table.
        is_taken = any(contestant.name.title() == name.text for name in COMPANY)
        name = "Your friend" if is_taken else player_name(contestant.name)
        return Roster((OWNER._replace(name=name, pronoun="they"), *self.roster.players[1:]))

    @property
    def contestants(self) -> tuple[Contestant, Contestant]:
        """Both contestants, with the viewer first."""
        is_swapped = self.receiver.is_viewer
        return (self.receiver, self.sender) if is_swapped else (self.sender, self.receiver)

    @property
    def leader(self) -> Contestant | None:
        return max(self.contestants, key=lambda each: each.points) if self.margin else None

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
