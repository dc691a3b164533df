"""Playouts of cards that judge a position once, however often one search comes back to it."""
# ruff: noqa: RUF009 (these calls make fields)

from dataclasses import dataclass

from spades.kernel.masks import bottom
from spades.kernel.network import MOST_OPTIONS, Networks, describe, score_options
from spades.kernel.playouts import pick_by_logits
from spades.kernel.state import FullState, zeros
from spades.kernel.turns import choices, move

KEY_BITS, SLOT_BITS = 63, 12
SLOTS = 1 << SLOT_BITS


@dataclass(slots=True)
class Recall:
    """Within a search, the moves since its start and a seat's cards are all that the seat sees."""

    path: int = 0  # a hash of those moves
    keys: list[int] = zeros(SLOTS)
    logits: list[int] = zeros(SLOTS * MOST_OPTIONS, "i")


def hashed(key: int, value: int) -> int:
    mixed = (key ^ value) * 0x2545F4914F6CDD1D & (1 << KEY_BITS) - 1
    return mixed ^ mixed >> 29


def forget(r: Recall) -> None:
    for slot in range(SLOTS):
        r.keys[slot] = -1


def follow(r: Recall, t: FullState, option: int) -> None:
    move(t, option)
    r.path = hashed(r.path, option + 1)


def recall_logits(n: Networks, r: Recall, t: FullState, options: int) -> None:
    hand, model = t.hands[t.turn], t.players[t.turn]
    key = hashed(hashed(r.path, hand), model)
    slot = key >> KEY_BITS - SLOT_BITS
    if r.keys[slot] != key:
        describe(n, t, hand, t.passed[t.turn], options)
        score_options(n, model, t.phase)
        r.keys[slot] = key
        for k in range(n.count):
            r.logits[slot * MOST_OPTIONS + k] = n.rows[k].logit
        return
    n.passes += 1  # so that what was recalled has no say in when a search ends
    n.count = options.bit_count()
    for k in range(n.count):
        n.rows[k].option, n.rows[k].logit = bottom(options), r.logits[slot * MOST_OPTIONS + k]
        options &= options - 1


def play_recalling(
    n: Networks, r: Recall, t: FullState, left: int, erratic: int, whim: int
) -> None:
    """Makes the same moves as `playouts.play_until`, once the cards have begun."""
    while t.left > left:
        options = choices(t, t.hands[t.turn])
        card = bottom(options)
        if options & (options - 1):
            recall_logits(n, r, t, options)
            card = pick_by_logits(n, t, options, whim if erratic >> t.turn & 1 else 0)
        follow(r, t, card)
