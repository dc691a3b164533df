"""Keeps options in play that a policy has written off, where it has had little chance to learn.

An option that is never tried is never found to be good. The conditions here use only what the
whole table knows, so an option isn't tried more often on the deals where it happens to work.
"""

from spades.kernel.beginner import depth_of
from spades.kernel.state import (
    ASK_BID,
    ASK_PASS,
    ASK_PLAY,
    TRICKS,
    PublicState,
    partners_bid,
    side_tricks,
)
from spades.kernel.turns import added_tricks, exchange_size, talk_downs
from training.jit import Array, helper

ODD_BID, ODD_TOTAL = 8, 15
USUAL_BIDS = 6  # and below
LONG_SWEEP = 6  # tricks
HIGH_CARDS = 6  # in a suit


@helper
def has_odd_bids(p: PublicState) -> bool:
    total = 0
    for seat in range(4):
        total += max(p.bids[seat], 0)
    return total >= ODD_TOTAL or max(p.bids[0], p.bids[1], p.bids[2], p.bids[3]) >= ODD_BID


@helper
def boston_looms(p: PublicState) -> bool:
    most = max(side_tricks(p, 0), side_tricks(p, 1))
    counts = p.rules.boston_wins + p.rules.boston_points > 0
    return counts and most >= LONG_SWEEP and most + p.left == TRICKS


@helper
def height_passed(p: PublicState, option: int) -> int:
    """How far above the 8 a card is, if it is going to a nil bidder."""
    is_for_a_nil = p.phase == ASK_PASS and not exchange_size(p, p.turn)
    return max(HIGH_CARDS - depth_of(p, option), 0) if is_for_a_nil else 0


@helper
def is_worth_trying(p: PublicState, option: int, favourite: int) -> bool:
    if height_passed(p, favourite):
        return depth_of(p, option) > depth_of(p, favourite) + 2
    if p.phase != ASK_BID:
        return p.phase == ASK_PLAY and (has_odd_bids(p) or boston_looms(p))
    added, usual = added_tricks(p, option), added_tricks(p, favourite)
    points = p.rules.trick_points * (added + max(partners_bid(p, p.turn), 0))
    if option and added < usual and p.scores[p.turn] + points >= p.rules.target:
        return True
    if talk_downs(p) and usual <= 1 and abs(added - usual) <= 2:
        return True
    return has_odd_bids(p) and option <= USUAL_BIDS


@helper
def raise_untried(
    p: PublicState, options: Array, logits: Array, gap: float, tries_every_bid: bool
) -> None:
    """Brings each option that is worth trying to within `gap` of the favourite's logit."""
    best = 0
    for k in range(len(options)):
        best = k if logits[k] > logits[best] else best
    for k in range(len(options)):
        if is_worth_trying(p, options[k], options[best]):
            logits[k] = max(logits[k], logits[best] - gap)
        elif tries_every_bid and p.phase == ASK_BID:
            logits[k] = max(logits[k], logits[best] - gap - 1.5)
