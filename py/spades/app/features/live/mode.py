"""The mode in which the other seats' moves come from other devices."""

from dataclasses import dataclass, replace

from spades.app.play.game import Game, Phase
from spades.app.play.mode import Mode
from spades.engine.hand import Hand
from spades.engine.moves import Move
from spades.engine.seats import Seat


@dataclass(frozen=True)
class Live(Mode):
    """The game is what the screen has shown so far, and this holds what is still to be shown."""

    id = "live"
    name = "live play"
    plaque = "Live"
    aids = ()
    pauses = ()
    saving = "never"  # the table saves itself, under a lock of its own

    deal: str = ""  # empty in the lobby, and whenever else there is no hand to show
    latest: Hand | None = None  # as far as this device has heard
    finished: Hand | None = None  # as it stands on the score sheet, with every card known
    computers: tuple[Seat, ...] = ()
    tram_from: int | None = None  # the move at which TRAM was claimed
    is_unconfirmed: bool = False  # the viewer leads the low club once the others have been asked
    is_ready: bool = False  # for the next hand

    def phase(self, game: Game) -> Phase | None:
        if self.latest is None:
            return "lobby"
        return "wait" if self.is_unconfirmed or self.supplied_move(game) else None

    def supplied_move(self, game: Game) -> Move | None:
        unshown = self.latest.moves[len(game.hand.moves) :] if self.latest else ()
        return unshown[0] if unshown else None

    def is_behind(self, game: Game) -> bool:
        movers = self.latest.movers[len(game.hand.moves) : self.tram_from] if self.latest else ()
        return any(seat not in self.computers for seat in movers)

    def after_move(self, game: Game) -> Game:
        is_claimed = self.tram_from is not None and self.tram_from <= len(game.hand.moves)
        return self.informed(game._replace(tram_from=self.tram_from if is_claimed else None))

    def informed(self, game: Game) -> Game:
        """With what no move tells: who holds the low club, and at the end everyone's cards."""
        hand = game.hand
        if hand.awaits_low_club and self.latest and self.latest.table.opener is not None:
            hand = hand.led_by(self.latest.table.opener)
        if hand.is_over and self.finished:
            hand = self.finished
        return game._replace(match=game.match.with_hand(hand), mode=self)

    def next_deal(self, game: Game) -> Game:
        """The hand comes once everyone is ready."""
        return game._replace(mode=replace(self, is_ready=True))
