"""What the tricks left are good for, in words. Every reason for a card takes its aim from here.

A position has a goal, which is why to win tricks, or a motive, which is why to lose them. It has
both only when the contract asks nothing of this hand and a set is in reach. The motive then speaks
of the set too, so that advice never turns from one to the other without saying why.
"""

from spades.bots.position import Position
from spades.bots.reasons.words import counted, in_words, name, whose
from spades.bots.standard.aims import is_near_a_boston
from spades.engine.seats import Seat
from spades.engine.table import Table, winning_play

_SET_IN_REACH = 3  # tricks
_BAGS_TO_MIND = 3  # short of the limit


def goal_of(p: Position) -> str | None:
    """What another trick is good for, or None if it does no good."""
    if is_near_a_boston(p):
        prize = "win the match" if p.rules.boston == "wins" else "be a Boston"
        return f"all thirteen tricks would {prize}"
    if p.table.bids_itself:
        return f"every trick scores {p.rules.trick_points}"
    if p.needs_tricks:
        side = "<you need>" if p.partner is None else "<your> side needs"
        if p.need == 1:
            return "one more trick makes the contract"
        if p.need == p.tricks_left:
            return f"{side} every trick left"
        return f"{side} {counted(p.need, 'more trick')}"
    if found := _set_in_reach(p.table, p.seat):
        return f"{counted(found[1], 'more trick')} would set {_side_of(p, found[0])}"
    return None if p.has_bags else "bags cost nothing here"


def motive_of(p: Position) -> str | None:
    """Why a trick is better lost, or None while tricks are needed or cost nothing."""
    if p.needs_tricks or not p.has_bags or is_near_a_boston(p):
        return None
    # A side that is set takes no bags, but the tricks that it ducks may be bags for the others.
    is_lost = p.counts_tricks and p.need > p.tricks_left
    cost = "others get the bags" if is_lost else "more tricks are bags"
    if found := _set_in_reach(p.table, p.seat):
        return _despite_a_set(found[1], p.tricks_left, is_lost)
    if (found := _set_in_reach(_at_its_last_card(p), p.seat)) is not None:
        is_made = p.need_of(p.rules.side_of(found[0])) <= 0
        return f"{_contract_of(p, found[0])} is {'safe' if is_made else 'set'} now, so {cost}"
    if not p.counts_tricks:
        return "a broken nil’s tricks are only bags"
    if is_lost:
        return f"the contract is lost, so {cost}"
    if (bags := p.table.bags[p.side]) >= p.rules.bag_limit - _BAGS_TO_MIND:
        return f"{cost}, on top of {bags} already"
    if p.table.contract(p.side):
        return f"the contract is made, so {cost}"
    return "with no contract, tricks are bags"


def _despite_a_set(tricks: int, left: int, is_lost: bool) -> str:
    cost = "the contract is lost" if is_lost else "tricks are bags"
    if 2 * tricks < left:
        return f"{cost}, and a set can wait"
    needed = (
        "all the rest" if tricks == left else f"{in_words(tricks)} of the last {in_words(left)}"
    )
    return f"{cost}, and a set now takes {needed}"


def _side_of(p: Position, seat: Seat) -> str:
    return name(seat) if p.partner is None else f"{whose(seat)} side"


def _contract_of(p: Position, seat: Seat) -> str:
    return f"{whose(seat)} contract" if p.partner is None else _side_of(p, seat)


def _set_in_reach(table: Table, mover: Seat) -> tuple[Seat, int] | None:
    """The opponent who is nearest to being set, and the tricks that it would take."""
    left, found = table.tricks_left, []
    for side, seats in enumerate(table.rules.sides):
        need = table.contract(side) - table.contract_tricks(side)
        if mover not in seats and 0 < need <= left:
            found.append((left - need + 1, seats[0]))
    tricks, seat = min(found, default=(0, mover))
    return (seat, tricks) if 0 < tricks <= _SET_IN_REACH else None


def _at_its_last_card(p: Position) -> Table:
    """The table as the last trick began, as far as the count of tricks goes."""
    table = p.table
    if not (trick := table.last_trick):
        return table
    winner = winning_play(p.rules, trick)[0]
    won = tuple(tricks - (seat == winner) for seat, tricks in enumerate(table.won))
    return table._replace(plays=table.plays[: -len(table.trick) - len(trick)], won=won)
