"""Plays a table on, each seat by its model."""

from spades.kernel.masks import bottom
from spades.kernel.network import Networks, describe, favourite, score_options
from spades.kernel.random_numbers import STRIDE, odds_against_favourite, uniform
from spades.kernel.state import ASK_PLAY, FullState
from spades.kernel.turns import choices, move, seen_hand

ERRATIC_TEMPERATURE = 1.4


def pick(n: Networks, t: FullState, whim: int) -> int:
    """The model's move. A `whim` other than 0 seeds a taste for some cards over others."""
    hand = seen_hand(t)
    options = choices(t, hand)
    if options & (options - 1) == 0:
        return bottom(options)
    describe(n, t, hand, t.passed[t.turn], options)
    score_options(n, t.players[t.turn], t.phase)
    return pick_by_logits(n, t, options, whim)


def pick_by_logits(n: Networks, t: FullState, options: int, whim: int) -> int:
    best = n.rows[favourite(n, options)]
    if whim == 0 or t.phase != ASK_PLAY:
        return best.option
    chosen, highest = 0, 0.0
    for k in range(n.count):
        taste = uniform(whim + STRIDE * n.rows[k].option)
        odds = odds_against_favourite(best.logit - n.rows[k].logit, ERRATIC_TEMPERATURE)
        if odds * taste / (1 - taste) > highest:
            chosen, highest = n.rows[k].option, odds * taste / (1 - taste)
    return chosen


def play_until(n: Networks, t: FullState, left: int, erratic: int, whim: int) -> None:
    """Until so many tricks are left. `erratic` has a bit for each seat that follows the whim."""
    while t.left > left:
        move(t, pick(n, t, whim if erratic >> t.turn & 1 else 0))
