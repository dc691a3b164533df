"""What a player has in storage after many hands."""

from datetime import date
from typing import Any

from spades.app.features.statistics.history import HANDS_KEPT, PastHand, history_record
from spades.app.features.statistics.totals import Statistics, statistics_record
from spades.app.play.game import Game
from spades.app.play.lineup import Levels
from spades.bots import choose
from spades.engine.match import Match
from spades.engine.rules import Rules


def records_of(hands: int) -> dict[str, Any]:
    game = Game(Match.start(Rules(), "0" * 64), Levels("standard", "standard"))
    while (seat := game.hand.turn) is not None:
        game = game.after(choose("standard", game.hand.view(seat)))
    statistics = Statistics()
    for _ in range(hands):
        statistics = statistics.with_hand(game).with_par_gap(0, is_helped=False)
    past = PastHand.of(game, date.today())._replace(par=0)
    history = history_record((past,) * min(hands, HANDS_KEPT))
    return {"statistics": statistics_record(statistics), "history": history}
