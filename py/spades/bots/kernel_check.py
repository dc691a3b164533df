"""Whether this device can run the compiled kernel, and gets the right answers from it.

A browser may lack the vector instructions that the kernel uses, and some have computed them
wrongly. The interpreter needs none, so it supplies the answer, whatever the weights are.
"""

from collections.abc import Generator
from copy import deepcopy
from functools import cache

from spades.bots import expert, master
from spades.engine.match import Match
from spades.engine.rules import Rules
from spades.kernel import jobs
from spades.kernel.layout import flattened
from spades.kernel.reading import mask, members, read_opening
from spades.kernel.state import FullState
from spades.kernel.turns import choices, move, seen_hand, start_hand


class KernelCheck:
    def __init__(self) -> None:
        self.fault: Exception | None = None  # why the kernel can't be used, once that is known
        self._has_passed = False

    def passes(self) -> Generator[None, None, bool]:
        """Loads the kernel the first time. In a browser that needs turns of the event loop."""
        try:
            while not (self._has_passed or self.fault):
                is_loading = master.machine().is_loading
                yield
                if not (is_loading or self._has_passed or self.fault):
                    _compare_with_interpreter()
                    self._has_passed = True
        except Exception as error:
            self.fault = error
        return self._has_passed


kernel_check = KernelCheck()


def warm_up() -> None:
    _known_answer()


@cache
def _known_answer() -> tuple[FullState, list[int], list[int]]:
    """A deal, the table after Expert's networks have played it out, and their last logits."""
    hand = Match.start(Rules(), "kernel check").hand
    dealt = read_opening(hand.view(0))
    dealt.hands = [mask(hand.rules.pack, cards) for cards in hand.held]
    start_hand(dealt)
    t, logits = deepcopy(dealt), []
    while t.left:
        options = members(choices(t, seen_hand(t)))
        if len(options) > 1:
            logits = expert.load().policy(t).logits(*expert.inputs(t, options))
            options = [options[logits.index(max(logits))]]
        move(t, options[0])
    return dealt, flattened(t), logits


def _compare_with_interpreter() -> None:
    dealt, table, logits = _known_answer()
    with master.machine().workspace() as workspace:
        workspace.write("trial", dealt)
        workspace.run(jobs.PLAY_OUT)
        answer = workspace.read("trial", len(table)), master.machine().last_logits(len(logits))
    if answer != (table, logits):
        raise ArithmeticError("The kernel and the interpreter gave different answers.")
