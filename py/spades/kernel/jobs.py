"""All that the compiled module can be asked to do. `run` is its one export."""

from spades.kernel.inference import begin, stir
from spades.kernel.network import Networks, unpack
from spades.kernel.playouts import play_until
from spades.kernel.primitives import copy_table
from spades.kernel.search import STILL_THINKING, Search, list_candidates, think
from spades.kernel.trials import try_moves
from spades.kernel.turns import move

UNPACK, BEGIN, LIST_CANDIDATES, THINK, STIR, START_TRIAL, MOVE, PLAY_OUT, TRY_MOVES = range(9)
ROUND_COST = 40  # a round's dealing and solving take about as long as so many passes


def run(n: Networks, s: Search, job: int, argument: int) -> int:
    if job == UNPACK:
        unpack(n)
    elif job == BEGIN:
        return int(begin(s.guess, argument))
    elif job == LIST_CANDIDATES:
        list_candidates(n, s)
    elif job == THINK:
        option, passes = STILL_THINKING, argument
        while option == STILL_THINKING and passes > 0:
            before = n.passes
            option = think(n, s)
            passes -= ROUND_COST + n.passes - before
        return option
    elif job == STIR:
        stir(n, s.guess, argument)
    elif job == START_TRIAL:
        copy_table(s.guess.now, s.trial)
    elif job == MOVE:
        move(s.trial, argument)
    elif job == TRY_MOVES:
        return try_moves(n, s.guess, s.trial, s.trials, argument)
    else:
        play_until(n, s.trial, 0, argument, s.guess.shuffler.counter)
    return 0
