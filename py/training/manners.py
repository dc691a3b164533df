"""Small costs on moves that a partner would query, where the harm is too rare for the critic to see.

They settle near ties. A move that really gains outweighs them.
"""

from spades.kernel.beginner import depth_of
from spades.kernel.scoring import projection
from spades.kernel.stakes import load, rival
from spades.kernel.state import ASK_BID, ASK_PASS, NO_BID, TALK_DOWN, PublicState, partners_bid
from spades.kernel.turns import exchange_size, least_bid
from training.jit import helper

# In hundreds of points: for each rank of a high card passed to a nil, and each needless trick bid.
HIGH_PASS_COST, NEEDLESS_TRICK_COST = 0.012, 0.025
HIGH_CARDS = 6  # in a suit
FEW_BAGS = 3
SAFE_LEAD = 6  # points: more than the other side's overtricks are likely to bring


@helper
def height_passed(p: PublicState, option: int) -> int:
    """How far above the 8 a card is, if it is going to a nil bidder."""
    is_for_a_nil = p.phase == ASK_PASS and not exchange_size(p, p.turn)
    return max(HIGH_CARDS - depth_of(p, option), 0) if is_for_a_nil else 0


@helper
def needless_tricks(p: PublicState, option: int) -> int:
    """How much lower a bid could be and still win the match, with no fear of bags."""
    if p.phase != ASK_BID or not 0 < option < TALK_DOWN or partners_bid(p, p.turn) == NO_BID:
        return 0
    if load(p, p.bags[p.turn]) > FEW_BAGS:
        return 0
    other = rival(p, p.turn)
    enough = max(p.rules.target, projection(p, other, p.bids[other])[0] + SAFE_LEAD)
    spare = (projection(p, p.turn, option)[0] - enough) // p.rules.trick_points
    return max(min(spare, option - max(least_bid(p), 1)), 0)


@helper
def cost_in_manners(p: PublicState, option: int) -> float:
    passed, bid = height_passed(p, option), needless_tricks(p, option)
    return HIGH_PASS_COST * passed + NEEDLESS_TRICK_COST * bid
