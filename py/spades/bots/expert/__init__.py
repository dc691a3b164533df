"""Expert: two networks trained by self-play, one to bid and one to play. See docs/bots.md."""

from collections.abc import Sequence
from functools import cache
from pkgutil import get_data

from spades.bots.expert.guards import sound_options
from spades.bots.expert.last_tricks import checked
from spades.bots.expert.match_point import only_enough
from spades.bots.expert.network import PackedPolicy, read_policies
from spades.engine.moves import Move, Play
from spades.engine.view import View
from spades.kernel.features import STATE_WIDTH, state_inputs
from spades.kernel.options import OPTION_WIDTH, option_inputs
from spades.kernel.reading import as_move, members, read_table
from spades.kernel.state import ASK_PASS, FullState, PublicState
from spades.kernel.turns import pass_card


def inputs(t: FullState, options: Sequence[int]) -> tuple[list[int], list[list[int]]]:
    """The position's row, and one for each option."""
    hand, passed = t.hands[t.turn], t.passed[t.turn]
    state, rows = [0] * STATE_WIDTH, [[0] * OPTION_WIDTH for _ in options]
    state_inputs(t, hand, passed, state)
    for option, row in zip(options, rows, strict=True):
        option_inputs(t, hand, passed, option, row)
    return state, rows


class Expert:
    def __init__(self, weights: bytes) -> None:
        self._bidder, self._player = read_policies(weights)

    def choose(self, view: View) -> Move:
        t = read_table(view)
        options = [self._best(t)]
        while view.ask == "pass" and len(options) < view.pass_size:
            pass_card(t, options[-1])
            options.append(self._best(t))
        return as_move(view, *options)

    def policy(self, p: PublicState) -> PackedPolicy:
        return self._bidder if p.phase < ASK_PASS else self._player

    def _best(self, t: FullState) -> int:
        options = members(sound_options(t, t.hands[t.turn]))
        if len(options) == 1:
            return options[0]
        logits = self.policy(t).logits(*inputs(t, options))
        return only_enough(t, t.hands[t.turn], options[logits.index(max(logits))])


def weights() -> bytes:
    return get_data(__name__, "weights.bin") or b""


@cache
def load() -> Expert:
    return Expert(weights())


def warm_up() -> None:
    """Unpacks the weights, which otherwise happens on the first move."""
    load()


def choose(view: View) -> Move:
    move = load().choose(view)
    return Play(checked(view, move.card)) if isinstance(move, Play) else move
