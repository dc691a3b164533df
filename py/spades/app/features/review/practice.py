"""Practice: a reviewed hand played again from one of the player's choices."""

from dataclasses import dataclass

from spades.app.features.review.seating import for_playing_alone
from spades.app.play.game import Game
from spades.app.play.mode import Mode
from spades.app.play.roster import Roster
from spades.app.storage.codec import require
from spades.engine.hand import Hand
from spades.engine.match import Match


@dataclass(frozen=True)
class Practice(Mode):
    id = "practice"
    name = "practice"
    plaque = "Practice"
    way_back = "the review"

    first_try: Hand | None = None  # format 1 didn't always keep it
    first_roster: Roster | None = None  # of the first try, if other people played in it

    def check_saved(self, game: Game) -> None:
        is_finished = self.first_try is None or self.first_try.is_over
        require(is_finished and not game.keeps_score, "The game’s marks don’t fit its moves.")


def practice_game(hand: Hand, roster: Roster, place: int) -> Game:
    """The finished hand as it stood before the move at `place`."""
    alone = for_playing_alone(roster)
    mode = Practice(hand, None if alone == roster else roster)
    return Game(Match(None, (hand.rewound(place),)), alone, mode, first_move=place)


def roster_to_review(game: Game) -> Roster:
    """Practice keeps the first try's early moves, so its review must know which were people's."""
    first_roster = game.mode.first_roster if isinstance(game.mode, Practice) else None
    return first_roster or game.roster
