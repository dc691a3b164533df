"""The part of the score that a mined puzzle turns on, and how the simulated deals bore on it."""

from typing import NamedTuple

from spades.app.play.roster import YOU
from spades.engine.seats import possessive

NIL, CONTRACT, BAGS = "nil", "contract", "bags"


class Stake(NamedTuple):
    kind: str
    whose: int  # a seat for a nil, and otherwise a side

    @property
    def is_ours(self) -> bool:
        return self.whose % 2 == YOU

    def evidence(self, better: int | None, worse: int | None) -> str:
        """Figures are percents, or tenths of a bag. A move that bids no nil has none for it."""
        side = "your side’s" if self.is_ours else "the other side’s"
        if better is None:
            return f"that nil would hold in only {worse}% of deals."
        if worse is None:
            return f"your nil holds in {better}% of deals."
        if self.kind == BAGS:
            return f"{side} bags come to {better / 10} a deal, against {worse / 10}."
        if self.kind == NIL:
            return f"{possessive(self.whose)} nil holds in {better}% of deals, against {worse}%."
        made = "still made" if self.is_ours and better <= worse else "made"
        return f"{side} contract is {made} in {better}% of deals, against {worse}%."
