"""What a mined puzzle teaches: why its answer beats the most tempting other move.

The deals show what is at stake. An idea is a way of playing for that, and fits only where the
player's own view bears out its every word. The miner keeps no position that lacks one.
"""

from spades.app.features.puzzles.ideas import bags, bids, nils, tricks
from spades.app.features.puzzles.ideas.contrast import Contrast, Idea
from spades.app.features.puzzles.stakes import BAGS, CONTRACT, Stake
from spades.engine.moves import Bid, Move, Play
from spades.engine.view import View


def idea_of(view: View, best: Move, rival: Move, stake: Stake) -> Idea | None:
    if isinstance(best, Bid) and isinstance(rival, Bid):
        return bids.bidding(view, best.tricks, rival.tricks)
    assert isinstance(best, Play) and isinstance(rival, Play)
    c = Contrast(view, best.card, rival.card)
    if stake.kind == CONTRACT:
        return None if c.is_nil else tricks.taking(c, stake.is_ours)
    if stake.kind == BAGS:
        return None if c.is_nil else bags.shunning(c, stake.is_ours)
    if stake.whose not in c.nils:
        return None
    if stake.whose == view.seat:
        return nils.as_nil(c)
    if c.is_nil:
        return None
    return nils.covering(c) if stake.is_ours else nils.breaking(c, stake.whose)
