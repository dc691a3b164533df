"""Two playings of a challenge side by side, as far as both have gone."""

from typing import Literal, NamedTuple

from spades.app.features.challenges.challenge import Challenge, Run
from spades.app.features.review.par import our_points
from spades.app.play.lineup import Levels
from spades.app.play.roster import YOU
from spades.app.play.typed_names import isolated
from spades.engine.hand import Hand
from spades.engine.seats import SEAT_NAMES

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
    levels: Levels
    length: int  # the challenge's, which a receiver's match may end short of
    is_same_version: bool

    @classmethod
    def of(cls, challenge: Challenge, viewer: Viewer, own: tuple[Hand, ...] = ()) -> "Comparison":
        """It holds no hand of the sender's that the reply lacks. `own` saves replaying that."""
        sent, reply = challenge.sent, challenge.reply
        assert reply is not None
        count, names = len(reply.moves), _names(sent, reply, viewer)
        sent = sent._replace(moves=sent.moves[:count], helped=sent.helped[:count])
        return cls(
            Rival(names[0], viewer == "sender", challenge.hands(sent), sent.helped),
            Rival(names[1], viewer == "receiver", own or challenge.hands(reply), reply.helped),
            challenge.levels,
            challenge.length,
            sent.version == reply.version,
        )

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
    is_usable = run.name and run.name.casefold() != SEAT_NAMES[YOU].casefold()
    return isolated(run.name) if is_usable else otherwise


def _names(sent: Run, reply: Run, viewer: Viewer) -> tuple[str, str]:
    if viewer == "sender":
        return SEAT_NAMES[YOU], shown_name(reply)
    if viewer == "receiver":
        return shown_name(sent), SEAT_NAMES[YOU]
    first, second = shown_name(sent, "The challenger"), shown_name(reply, "The friend")
    return ("The challenger" if first.casefold() == second.casefold() else first), second
