"""What moves come to on the cards as they lie. It can rule a puzzle out, but never proves one."""

from collections.abc import Sequence
from typing import NamedTuple

from spades.app.features.review.outcomes import bag_debt, outcome
from spades.app.play.roster import YOU
from spades.bots import expert
from spades.bots.master import machine
from spades.engine.hand import Hand
from spades.engine.moves import Move
from spades.kernel import jobs
from spades.kernel.reading import as_options, mask, read_table
from spades.kernel.trials import FINENESS, MOST_BAGS
from tooling.puzzles.proof import LEAST_LEAD

_PASSES = 10_000
_SEARCHED_TRICKS = 4


class Ending(NamedTuple):
    points: float  # gained in the side's lead
    code: int  # as `outcomes.ended` reads it


def endings(position: Hand, moves: Sequence[Move]) -> dict[Move, Ending]:
    """With Expert's networks playing on."""
    pack, t = position.rules.pack, read_table(position.view(position.turn or YOU))
    t.hands = [mask(pack, cards) for cards in position.held]
    options = [1 << as_options(pack, move)[0] for move in moves]
    debts = [round(FINENESS * bag_debt(position.table, bags)) for bags in range(MOST_BAGS)]
    fields = {"done": 0, "wait": 0, "steps": 0, "wanted": len(moves), "count": len(moves)}
    with machine().workspace() as workspace:
        workspace.write("guess.now", t)
        workspace.write("guess.beginners", 0)
        for name, value in {**fields, "moves": options, "debts": debts}.items():
            workspace.write(f"trials.{name}", value)
        while workspace.run(jobs.TRY_MOVES, _PASSES):
            pass
        points = workspace.read("trials.points", len(moves))
        codes = workspace.read("trials.endings", len(moves))
    return {move: Ending(points[k] / FINENESS, codes[k]) for k, move in enumerate(moves)}


def bears_out(position: Hand, best: Move, rival: Move) -> bool:
    """In an ending, the rival must lose however well it is followed up."""
    is_searched = position.table.tricks_left <= _SEARCHED_TRICKS
    lead = _points(position.after(best), False) - _points(position.after(rival), is_searched)
    return lead >= LEAST_LEAD


def _points(hand: Hand, is_searched: bool) -> float:
    while hand.turn is not None:
        view = hand.view(hand.turn)
        if is_searched and hand.turn == YOU:
            return max(_points(hand.after(move), True) for move in view.legal_moves())
        hand = hand.after(expert.choose(view))
    return sum(outcome(hand.table, hand.rules.side_of(YOU)).points.values())
