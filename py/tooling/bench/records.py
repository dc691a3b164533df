"""What a player has in storage after many hands."""

from datetime import date
from typing import Any

from spades.app.features.statistics.history import HANDS_KEPT, HISTORY, PastHand
from spades.app.features.statistics.totals import STATISTICS, Statistics
from spades.app.play.game import Game
from spades.app.play.lineup import Levels
from spades.app.play.roster import Roster
from spades.bots import choose
from spades.engine.match import Match
from spades.engine.rules import Rules


def records_of(hands: int) -> dict[str, Any]:
    game = Game(Match.start(Rules(), "0" * 64), Roster.solo(Rules(), Levels()))
    while (seat := game.hand.turn) is not None:
        game = game.after(choose("standard", game.hand.view(seat)))
    statistics = Statistics()
    for _ in range(hands):
        statistics = statistics.with_hand(game).with_above_par(0, is_helped=False)
    past = PastHand.of(game, date.today())._replace(par=0)
    history = HISTORY.write((past,) * min(hands, HANDS_KEPT))
    return {"statistics": STATISTICS.write(statistics), "history": history}
