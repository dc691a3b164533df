"""Networks that copy Standard, which is itself too slow to seat at a training table."""

from typing import NamedTuple

import numpy as np

from spades.kernel.state import ASK_BID
from training.jit import Array
from training.lessons import Lessons
from training.networks import Policy
from training.seating import LEARNER
from training.selfplay import blank_trace, blank_turn, score_options
from training.soap import Soap

BATCH = 512
BID_PASSES, PLAY_PASSES = 6, 4
RATE, REVISING_RATE = 4e-3, 1.5e-3  # from nothing, and from an earlier mimic


class Mimic(NamedTuple):
    bidder: Policy
    player: Policy


def blank_mimic(rng: np.random.Generator) -> Mimic:
    return Mimic(Policy(rng, 48, 96, 64, 32), Policy(rng, 48, 96, 80, 32))


def copy_standard(
    mimic: Mimic, lessons: Lessons, rng: np.random.Generator, rate: float
) -> tuple[float, float]:
    """Returns the shares of bids and of cards that the last pass got right."""
    is_bid = lessons.tables["phase"] == ASK_BID
    bids = study(mimic.bidder, lessons, np.flatnonzero(is_bid), BID_PASSES, rng, rate)
    cards = study(mimic.player, lessons, np.flatnonzero(~is_bid), PLAY_PASSES, rng, rate)
    return bids, cards


def study(
    policy: Policy,
    lessons: Lessons,
    picked: Array,
    passes: int,
    rng: np.random.Generator,
    rate: float = RATE,
) -> float:
    trace, turn = blank_trace(BATCH // 32), blank_turn(np.resize(lessons.tables[:1], BATCH))
    optimisers = [Soap(layer) for layer in policy.layers]
    bidding = bool(lessons.tables["phase"][picked[0]] == ASK_BID)
    starts = range(0, len(picked), BATCH)
    for done in range(passes):
        order, right = rng.permutation(picked), 0
        for start in starts:
            batch = order[start : start + BATCH]
            _, logits = score_options(lessons.tables[batch], policy, bidding, LEARNER, trace, turn)
            owners = turn.owners[: len(logits)]
            is_answer = turn.moves[: len(logits)] == lessons.answers[batch][owners]
            firsts = np.searchsorted(owners, np.arange(len(batch)))
            odds = np.exp(logits - np.maximum.reduceat(logits, firsts)[owners])
            right += int((odds[is_answer] == 1).sum())
            policy.backward(odds / np.add.reduceat(odds, firsts)[owners] - is_answer)
            for optimiser in optimisers:
                optimiser.step(rate * (1 - (done + start / len(picked)) / passes))
    return right / len(picked)
