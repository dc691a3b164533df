"""Expert: two networks trained by self-play, one to bid and one to play. See docs/bots.md."""

from collections.abc import Sequence
from functools import cache
from pkgutil import get_data

from spades.bots.expert import guards
from spades.bots.expert.features import STATE_WIDTH, state_inputs
from spades.bots.expert.network import Policy, read_policies
from spades.bots.expert.options import GO_BLIND, LOOK, OPTION_WIDTH, distinct, option_inputs
from spades.bots.expert.position import PASS, Position
from spades.bots.expert.reading import mask, read_position
from spades.engine.cards import SUITS, Cards
from spades.engine.moves import BLIND, Bid, Look, Move, NameSuit, Pass, Play
from spades.engine.view import View


def inputs(
    p: Position, hand: int, passed: int, options: Sequence[int]
) -> tuple[list[int], list[list[int]]]:
    """The position's row, and one for each option."""
    state, rows = [0] * STATE_WIDTH, [[0] * OPTION_WIDTH for _ in options]
    state_inputs(p, hand, passed, state)
    for option, row in zip(options, rows, strict=True):
        option_inputs(p, hand, passed, option, row)
    return state, rows


class Expert:
    def __init__(self, weights: bytes) -> None:
        self._bidder, self._player = read_policies(weights)

    def choose(self, view: View) -> Move:
        p, hand = read_position(view), mask(view.hand)
        match view.ask:
            case "play":
                cards = guards.sound_cards(p, hand, view.legal_cards)
                kept = distinct(p, hand, mask(cards))
                options = [card for card in cards if kept >> card & 1]
                return Play(self._best(p, hand, mask(view.passed), options))
            case "bid":
                return Bid(self._best(p, hand, 0, guards.sound_bids(p, hand, view.legal_bids)))
            case "suit":
                return NameSuit(self._best(p, hand, 0, SUITS))
            case "pass":
                return Pass(self._passed(p, view.hand, view.rules.exchange_size))
            case _:
                choices = (GO_BLIND,) if view.rules.always_blind else (LOOK, GO_BLIND)
                return Bid(BLIND) if self._best(p, 0, 0, choices) == GO_BLIND else Look()

    def policy(self, p: Position) -> Policy:
        return self._bidder if p.phase < PASS else self._player

    def _best(self, p: Position, hand: int, passed: int, options: Sequence[int]) -> int:
        if len(options) == 1:
            return options[0]
        logits = self.policy(p).logits(*inputs(p, hand, passed, options))
        return options[logits.index(max(logits))]

    def _passed(self, p: Position, held: Cards, count: int) -> Cards:
        passed: Cards = ()
        for _ in range(count):
            rest = [card for card in held if card not in passed]
            passed += (self._best(p, mask(rest), mask(passed), guards.sound_passes(p, rest)),)
        return passed


@cache
def load() -> Expert:
    return Expert(get_data(__name__, "weights.bin") or b"")


def warm_up() -> None:
    """Unpacks the weights, which otherwise happens on the first move."""
    load()


def choose(view: View) -> Move:
    return load().choose(view)
