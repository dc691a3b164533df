"""The review's playouts: each of several moves on the same likely deals, to the end of the hand."""
# ruff: noqa: RUF009 (these calls make fields)

from dataclasses import dataclass

from spades.kernel.beginner import beginners_move
from spades.kernel.inference import Guess, stir
from spades.kernel.masks import bottom
from spades.kernel.network import EXPERT, Networks
from spades.kernel.odds import Oddsmaker, match_chance
from spades.kernel.playouts import pick
from spades.kernel.primitives import copy_table
from spades.kernel.scoring import score_of, settled, winner
from spades.kernel.state import ASK_BID, FullState, record, zeros
from spades.kernel.turns import move, seen_hand

MOST_MOVES = 105  # two cards passed out of fifteen
MOST_PLAYOUTS = 16 * MOST_MOVES
MOST_BAGS = 10
FINENESS = 10_000  # results are whole numbers of such parts of a point, or of a certain win
SEAT_BITS = 10  # of an ending: four for the bid, four for the tricks, blind nil and blind six


@dataclass(slots=True)
class Trials:
    # The caller fills in these, and the start of `oddsmaker`.
    done: int = 0  # playouts
    wanted: int = 0
    wait: int = 0  # steps that the chain must take before the next deal counts
    steps: int = 0  # from one deal to the next
    count: int = 0
    moves: list[int] = zeros(MOST_MOVES)  # each a mask of options: only a pass has several
    debts: list[int] = zeros(MOST_BAGS)  # what carrying so many bags is expected to cost

    # By deal, then by move.
    points: list[int] = zeros(MOST_PLAYOUTS)
    chances: list[int] = zeros(MOST_PLAYOUTS)
    endings: list[int] = zeros(MOST_PLAYOUTS)
    oddsmaker: Oddsmaker = record(Oddsmaker)


def gain_in_lead(r: Trials, t: FullState, me: int) -> int:
    """Over a finished hand. In Cutthroat, the lead is over the mean of the other three."""
    rivals, goes_on, lead = 3 if t.rules.cutthroat else 1, winner(t) < 0, 0
    for step in range(rivals + 1):
        seat = (me + step) & 3
        standing, bags = settled(t, seat)
        gain = FINENESS * (score_of(standing) - t.scores[seat])
        gain += goes_on * r.debts[bags] - r.debts[t.bags[seat]]
        lead += -gain if step else rivals * gain
    return lead // rivals


def surplus(t: FullState, seat: int) -> int:
    """A winner's points past the target, which no bid should take a risk for."""
    has_won = winner(t) == (seat if t.rules.cutthroat else seat & 1)
    return max(score_of(settled(t, seat)[0]) - t.rules.target, 0) if has_won else 0


def ending(t: FullState) -> int:
    """A side's tricks go to one partner where that changes no score, so that endings repeat."""
    code = 0
    for seat in range(4):
        won = t.won[seat]
        if not t.rules.cutthroat and t.bids[seat] > 0 and t.bids[seat ^ 2] > 0:
            won = won + t.won[seat ^ 2] if seat < 2 else 0
        code |= (
            t.bids[seat] | won << 4 | t.blind[seat] << 8 | t.six[seat] << 9
        ) << SEAT_BITS * seat
    return code


def try_move(n: Networks, g: Guess, t: FullState, r: Trials) -> None:
    me, options = g.now.turn, r.moves[r.done % r.count]
    copy_table(g.now, t)
    t.players[me] = EXPERT
    while options:
        move(t, bottom(options))
        options &= options - 1
    while t.left:
        is_beginner = g.beginners >> t.turn & 1
        move(t, beginners_move(t, seen_hand(t)) if is_beginner else pick(n, t, 0))
    r.points[r.done], r.endings[r.done] = gain_in_lead(r, t, me), ending(t)
    if g.now.phase == ASK_BID:
        r.points[r.done] -= FINENESS * surplus(t, me)
    r.chances[r.done] = int(FINENESS * match_chance(r.oddsmaker, t, me))
    r.done += 1


def try_moves(n: Networks, g: Guess, t: FullState, r: Trials, passes: int) -> int:
    """Goes on for about so many passes through a network. Returns how many playouts are left."""
    while r.done < r.wanted and passes > 0:
        before = n.passes
        if r.wait:
            stir(n, g, 1)
            r.wait -= 1
        else:
            try_move(n, g, t, r)
            r.wait = 0 if r.done % r.count else r.steps
        passes -= 1 + n.passes - before
    return r.wanted - r.done
