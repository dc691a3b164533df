"""The totals behind Statistics and Fair deals, with helped play counted apart."""

from collections.abc import Callable
from typing import Annotated, NamedTuple

from spades.app.features.statistics.cards_dealt import CardsDealt
from spades.app.features.statistics.format_2 import migrated_statistics
from spades.app.features.statistics.tally import Tally
from spades.app.play.game import Game
from spades.app.play.roster import YOU
from spades.app.storage.codec import latest
from spades.app.storage.stored import Stored
from spades.app.words import counted
from spades.engine.shuffle import fingerprint

_IDS_KEPT = 50


def hand_id(game: Game) -> str:
    """An id for a match's current hand, which does not reveal the seed."""
    return f"{fingerprint(game.match.seed or '')[:12]}-{len(game.match.hands)}"


class Statistics(NamedTuple):
    unaided: Tally = Tally()
    helped: Tally = Tally()
    dealt: CardsDealt = CardsDealt()
    counted: Annotated[tuple[str, ...], latest(_IDS_KEPT)] = ()  # hand ids, so none counts twice

    @property
    def hands(self) -> int:
        return self.unaided.counts.hands + self.helped.counts.hands

    def with_deal(self, game: Game) -> "Statistics":
        """Count only the cards dealt. Abandoned hands count too, or the player would seem lucky."""
        return self._replace(
            dealt=self.dealt.with_cards(game.hand.deal.hands[YOU], game.hand.rules.pack),
            counted=(*self.counted, hand_id(game))[-_IDS_KEPT:],
        )

    def with_hand(self, game: Game) -> "Statistics":
        """Count a finished hand, and its match if that is over too."""
        totals = self.with_deal(game)._with_tally(
            game.marks[-1].helped, lambda tally: tally.with_hand(game.hand)
        )
        if game.match.is_over:
            return totals._with_tally(game.is_helped, lambda tally: tally.with_match(game))
        return totals

    def with_above_par(self, points: int, is_helped: bool) -> "Statistics":
        return self._with_tally(is_helped, lambda tally: tally.with_above_par(points))

    def _with_tally(self, is_helped: bool, change: Callable[[Tally], Tally]) -> "Statistics":
        if is_helped:
            return self._replace(helped=change(self.helped))
        return self._replace(unaided=change(self.unaided))


STATISTICS = Stored(
    "statistics",
    Statistics,
    Statistics(),
    "statistics",
    lambda statistics: counted(statistics.hands, "hand"),
    {2: migrated_statistics},
)
