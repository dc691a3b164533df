"""The guard for a match's last bid: no more is promised than it takes to win.

The bidding network won't go far below a strong hand's worth, since it seldom holds one at match
point and the risk is slight. So its bid is lowered afterward, by the score sheet.
"""

from spades.kernel.scoring import projection
from spades.kernel.state import ASK_BID, NO_BID, TALK_DOWN, PublicState, counts_bags, partners_bid
from spades.kernel.turns import choices

_MOST_TRICKS = 11  # that a side can be made to take
_SAFE_LEAD = 6  # points: more than the other side's overtricks are likely to bring
_LATE_BID = 130  # points that an opponent who has yet to bid might still reach for


def only_enough(p: PublicState, hand: int, option: int) -> int:
    """The lowest bid, up to this one, that wins the match if made and risks no bag penalty."""
    count = partners_bid(p, p.turn)
    if p.phase != ASK_BID or count <= 0 or option >= TALK_DOWN:
        return option
    other = (p.turn + 1) & 3
    theirs = projection(p, other, p.bids[other])[0] + _SAFE_LEAD
    theirs += _LATE_BID * (NO_BID in (p.bids[other], p.bids[other ^ 2]))
    for bid in range(1, option):
        bags = p.bags[p.turn] + _MOST_TRICKS - count - bid
        is_safe = bags < p.rules.bag_limit or not counts_bags(p)
        wins = projection(p, p.turn, bid)[0] >= max(p.rules.target, theirs)
        if is_safe and wins and choices(p, hand) >> bid & 1:
            return bid
    return option
