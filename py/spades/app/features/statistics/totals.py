"""The totals behind Statistics and Fair deals, with helped play counted apart."""

from collections.abc import Callable
from typing import NamedTuple

from spades.app.features.statistics.cards_dealt import Luck, luck_record, read_luck
from spades.app.features.statistics.tally import Tally, read_tally, tally_record
from spades.app.play.game import Game
from spades.app.play.roster import YOU
from spades.engine.records import Record, read_field, read_list
from spades.engine.shuffle import fingerprint

_IDS_KEPT = 50


def hand_id(game: Game) -> str:
    """Names a match's current hand without giving away its seed."""
    return f"{fingerprint(game.match.seed or '')[:12]}-{len(game.match.hands)}"


class Statistics(NamedTuple):
    unaided: Tally = Tally()
    helped: Tally = Tally()
    luck: Luck = Luck()
    counted: tuple[str, ...] = ()  # the latest hands, so that none is counted twice

    @property
    def hands(self) -> int:
        return self.unaided.counts.hands + self.helped.counts.hands

    def with_deal(self, game: Game) -> "Statistics":
        """Count the cards alone. Leaving out abandoned hands would flatter the player's luck."""
        return self._replace(
            luck=self.luck.with_cards(game.hand.deal.hands[YOU], game.hand.rules.pack),
            counted=(*self.counted, hand_id(game))[-_IDS_KEPT:],
        )

    def with_hand(self, game: Game) -> "Statistics":
        """Count a finished hand, and its match if that is over too."""
        totals = self.with_deal(game)._changed(
            game.marks[-1].helped, lambda tally: tally.with_hand(game.hand)
        )
        if game.match.is_over:
            return totals._changed(game.is_helped, lambda tally: tally.with_match(game))
        return totals

    def with_par_gap(self, gap: int, is_helped: bool) -> "Statistics":
        return self._changed(is_helped, lambda tally: tally.with_par_gap(gap))

    def _changed(self, is_helped: bool, change: Callable[[Tally], Tally]) -> "Statistics":
        if is_helped:
            return self._replace(helped=change(self.helped))
        return self._replace(unaided=change(self.unaided))


def statistics_record(statistics: Statistics) -> Record:
    return {
        "unaided": tally_record(statistics.unaided),
        "helped": tally_record(statistics.helped),
        "luck": luck_record(statistics.luck),
        "counted": statistics.counted,
    }


def read_statistics(record: object) -> Statistics:
    return Statistics(
        read_tally(read_field(record, "unaided", dict)),
        read_tally(read_field(record, "helped", dict)),
        read_luck(read_field(record, "luck", dict)),
        read_list(record, "counted", str)[-_IDS_KEPT:],
    )
