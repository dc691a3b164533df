"""The mode that hides each person's cards until the device is in their hands."""

from dataclasses import dataclass, replace
from typing import Annotated

from spades.app.play.change import Cause, Change
from spades.app.play.game import Game, Phase
from spades.app.play.mode import Mode
from spades.app.play.roster import Roster
from spades.app.play.session import Session, progress
from spades.app.storage.codec import Codec
from spades.app.storage.stored import Stored
from spades.engine.match import Match
from spades.engine.rules import Rules


@dataclass(frozen=True)
class PassAndPlay(Mode):
    id = "pass-and-play"
    name = "Pass and play"
    aids = ("tram",)  # Undo would show one person another's cards
    saving = "kept"

    # Whether the viewer has pressed Show my cards. After a reload, anyone may hold the device.
    is_shown: Annotated[bool, Codec(read=lambda _: False)] = False

    @property
    def hides_cards(self) -> bool:
        return not self.is_shown

    def phase(self, game: Game) -> Phase | None:
        turn = game.hand.turn
        is_in_hand = turn == game.viewer and self.is_shown
        return "hand-over" if turn in game.roster.people and not is_in_hand else None

    def following(self, game: Game, cause: Cause) -> Mode:
        return replace(self, is_shown=cause == "turn") if cause in ("turn", "onward") else self


LEFT_GAME: Stored[Game | None] = Stored(
    "pass-and-play", Game | None, None, "Pass and play match", progress
)


def new_game(rules: Rules, roster: Roster, seed: str) -> Game:
    """A side's last word goes to a person, where it has one."""
    people = roster.people
    last_word = tuple(side + 2 if side not in people else side for side in (0, 1))
    return Game(Match.start(rules, seed, last_word), roster, PassAndPlay(), viewer=people[0])


def show_cards(session: Session) -> None:
    """Turn the table to the person whose turn it is."""
    if (game := session.game) and game.phase == "hand-over":
        session.change("turn", lambda game: game._replace(viewer=game.hand.turn or 0))


def unfinished_game(session: Session) -> Game | None:
    """The match to go back to, with its cards face down."""
    games = (*session.side_games, session.store.get(LEFT_GAME))
    game = next((game for game in games if game and isinstance(game.mode, PassAndPlay)), None)
    return game._replace(mode=PassAndPlay()) if game and not game.is_closed else None


def keep_when_left(session: Session) -> None:
    def follow(change: Change) -> None:
        for game in change.dropped:
            if isinstance(game.mode, PassAndPlay):
                session.store.set(LEFT_GAME, None if game.is_closed else game)
        if change.is_jump and change.after and isinstance(change.after.mode, PassAndPlay):
            session.store.change(LEFT_GAME, lambda _: None)  # the session saves it now

    session.changed.connect(follow)
