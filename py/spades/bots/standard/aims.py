"""Whether Standard wants the trick: for its contract, for a set, or for the match."""

from spades.bots.position import Position
from spades.bots.standard.odds import side_expects, sure_spades
from spades.engine.cards import SPADES
from spades.engine.moves import BLIND, is_nil
from spades.engine.rules import Side

_HIGH_BAGS = 6
_SAFE_MARGIN = 1.5  # expected tricks beyond the contract, before any are pushed away
_SET_REACH = 1.25  # how far short of a set the side's expected tricks may be


def wants_tricks(p: Position) -> bool:
    if not p.counts_tricks and p.need > 0 and _partner_may_win(p):
        return False
    if not p.rules.bag_penalty:
        return True
    if p.needs_tricks and not _has_tricks_to_spare(p):
        return True
    return side_to_set(p) is not None or _match_needs_points(p)


def _partner_may_win(p: Position) -> bool:
    return p.partner_is_winning or p.partner in p.later


def _has_tricks_to_spare(p: Position) -> bool:
    """A trick for the taking, last in hand, is let go only for fear of the bag penalty."""
    is_on_offer = not p.later and not p.partner_is_winning
    if is_on_offer and p.bags < _HIGH_BAGS:
        return False
    if p.need + (p.led == SPADES) <= sure_spades(p):
        return True
    return not is_on_offer and side_expects(p) >= p.need + _SAFE_MARGIN


def side_to_set(p: Position) -> Side | None:
    """The opponents worth some bags to set. Among three rivals, that is the leader."""
    side = max(p.foe_sides, key=lambda side: projected_score(p, side))
    their_need = p.need_of(side)
    if not 0 < their_need <= p.tricks_left:
        return None
    theirs = projected_score(p, side)
    is_lost = p.need > p.tricks_left  # a set contract collects no bags
    if is_lost or (theirs >= p.rules.target and theirs >= projected_score(p, p.side)):
        return side
    spare = p.tricks_left - sum(max(p.need_of(s), 0) for s in range(len(p.rules.sides)))
    if len(p.foe_sides) > 1:
        is_theirs = p.winner is None or p.later or p.rules.side_of(p.winner) == side
        return side if is_theirs and spare <= 1 else None
    if _bag_would_cost_the_match(p, spare + 1):
        return None
    if spare <= 1:
        return side
    return side if side_expects(p) + _SET_REACH > p.tricks_left - their_need else None


def projected_score(p: Position, side: Side) -> int:
    """A side's score if its open contract and its unbroken nils are made."""
    rules, table = p.rules, p.table
    need, points = p.need_of(side), rules.trick_points * table.contract(side)
    score = table.scores[side] + (-points if need > p.tricks_left else points + max(-need, 0))
    for seat in rules.sides[side]:
        if is_nil(bid := table.bids[seat]):
            stake = rules.blind_nil_points if bid == BLIND else rules.nil_points
            score += -stake if table.won[seat] else stake
    return score


def _bag_would_cost_the_match(p: Position, more: int) -> bool:
    is_out = projected_score(p, p.side) >= p.rules.target
    return is_out and p.bags + more >= p.rules.bag_limit


def _match_needs_points(p: Position) -> bool:
    """Whether a few overtricks, short of the penalty, would reach the target or pass a rival."""
    ours = projected_score(p, p.side)
    room = min(p.tricks_left - max(p.need, 0), p.rules.bag_limit - 1 - p.bags)
    if ours + room < p.rules.target:
        return False
    theirs = max(projected_score(p, side) for side in p.foe_sides)
    return ours + room > theirs and (ours < p.rules.target or ours <= theirs + p.tricks_left)
