"""Explains why a puzzle's answer is better than one other move, which is called the rival.

The simulated deals show which part of the score is at stake. An idea is a short piece of advice
about that part, and is used only if it is true of what the player can see. The miner keeps a
position only if some idea explains why the most tempting move is wrong.
"""

from spades.app.features.puzzles.ideas import bags, bids, differences, nils, tricks
from spades.app.features.puzzles.ideas.contrast import Contrast, Idea
from spades.app.features.puzzles.stakes import BAGS, CONTRACT, NIL
from spades.app.features.review.outcomes import Stake
from spades.engine.moves import Bid, Move, Play
from spades.engine.view import View

_NEAR_NIL = 3  # a rival bid above this is explained as a miscount, not as a doubt about nil


def reason(view: View, best: Move, rival: Move, stake: Stake | None) -> str:
    """Why the best move beats the rival. An idea that also fits the rival is not used."""
    idea = idea_of(view, best, rival, stake) if stake else None
    if isinstance(best, Bid) and isinstance(rival, Bid):
        if idea and not (best == Bid(0) and rival.tricks > _NEAR_NIL):
            return idea.words
        return differences.between_bids(view, best.tricks, rival.tricks)
    assert isinstance(best, Play) and isinstance(rival, Play)
    contrast = Contrast(view, best.card, rival.card)
    names_rival = idea and contrast.other in idea.words
    if stake and idea and (names_rival or not _also_fits(view, rival, idea, stake)):
        return idea.words
    return differences.between_cards(contrast)


def _also_fits(view: View, move: Move, idea: Idea, stake: Stake) -> bool:
    """Whether the same idea would also recommend this move over some other one."""
    ideas = (idea_of(view, move, other, stake) for other in view.legal_moves() if other != move)
    return any(found and found.name == idea.name for found in ideas)


def _is_usual_game(view: View) -> bool:
    """Ideas are written for two partnerships in which each seat makes its own bid."""
    unusual = view.rules.changed_options().keys() & {"variation", "cutthroat", "bidding"}
    return not (unusual or view.table.bids_itself)


def idea_of(view: View, best: Move, rival: Move, stake: Stake) -> Idea | None:
    if not _is_usual_game(view):
        return None
    if isinstance(best, Bid) and isinstance(rival, Bid):
        return bids.bidding(view, best.tricks, rival.tricks)
    assert isinstance(best, Play) and isinstance(rival, Play)
    c = Contrast(view, best.card, rival.card)
    if stake.kind == CONTRACT:
        return None if c.is_nil else tricks.taking(c, stake.is_ours)
    if stake.kind == BAGS:
        return None if c.is_nil or not c.has_bags else bags.avoiding(c, stake.is_ours)
    if stake.kind != NIL or stake.whose not in c.nils:
        return None
    if stake.whose == view.seat:
        return nils.as_nil(c)
    if c.is_nil:
        return None
    return nils.covering(c) if stake.is_ours else nils.breaking(c, stake.whose)
