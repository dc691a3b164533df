"""Stand-ins for people, who misbid and slip.

Their errors are drawn before the hand, so that the critic can be told of them. The policies never
are. The benchmark's people (`tooling/bench/people.py`) are written apart, and include other kinds.
"""

import numpy as np

from spades.kernel.masks import bottom
from spades.kernel.state import ASK_BID, ASK_PLAY, TRICKS
from spades.kernel.turns import added_tricks, legal
from training.jit import helper
from training.seating import LEARNER, MIMIC, ROUGH, Seated

SLIP_RATES = 0.0, 0.0, 0.08, 0.16, 0.16, 0.3
FAR = 99  # further than any two bids are apart


@helper
def happens(chance: float) -> bool:
    return np.random.random() < chance


@helper
def clear_errors(t: Seated) -> None:
    for seat in range(4):
        t.misbids[seat] = t.bid_shifts[seat] = t.blurted[seat] = t.slips[seat] = 0


@helper
def draw_misbid(t: Seated, seat: int) -> None:
    t.misbids[seat], kind = 1, np.random.random()
    if kind < 0.2:  # roughly right
        t.bid_shifts[seat] = np.random.randint(-1, 2)
    elif kind < 0.32:  # timid
        t.bid_shifts[seat] = -np.random.randint(1, 4)
    elif kind < 0.52:  # hopeful
        t.bid_shifts[seat] = np.random.randint(1, 6)
    elif kind < 0.64:  # a guess
        t.blurted[seat] = 1 + np.random.randint(1, 7)
    elif kind < 0.7:  # a wild nil
        t.blurted[seat] = 1
    else:  # any bid at all, and most often one that sound players hardly ever make
        t.blurted[seat] = 1 + np.random.randint(0 if happens(0.4) else 7, TRICKS + 1)


@helper
def seat_person(t: Seated, seat: int) -> None:
    """Some play their cards as the learner, since Hint and the review play on after any bid."""
    style = np.random.random()
    t.players[seat] = MIMIC if style < 0.55 else LEARNER if style < 0.85 else ROUGH
    draw_misbid(t, seat)
    rate = SLIP_RATES[np.random.randint(len(SLIP_RATES))] * (t.players[seat] != LEARNER)
    for left in range(1, TRICKS + 1):
        t.slips[seat] |= int(happens(rate)) << left


@helper
def seat_people(t: Seated) -> None:
    """Seat 0 is a person. Now and then so is another, or the mimic has some of the seats."""
    clear_errors(t)
    company = np.random.random()
    for seat in range(1, 4):
        is_mimic = company < 0.15 if seat == 2 else company > 0.8
        t.players[seat] = MIMIC if is_mimic else LEARNER
    seat_person(t, 0)
    if happens(0.12):
        seat_person(t, np.random.randint(1, 4))


@helper
def is_slipping(t: Seated) -> bool:
    return t.phase == ASK_PLAY and t.slips[t.turn] >> t.left & 1 == 1


@helper
def any_card(cards: int) -> int:
    for _ in range(np.random.randint(cards.bit_count())):
        cards &= cards - 1
    return bottom(cards)


@helper
def as_misbid(t: Seated, sound: int) -> int:
    """The option that the seat on turn takes, where a sound player would take `sound`."""
    seat = t.turn
    if t.phase != ASK_BID or not t.misbids[seat]:
        return sound
    if t.blurted[seat]:
        wanted, wants_nil = t.blurted[seat] - 1, t.blurted[seat] == 1
    else:
        wanted = added_tricks(t, sound) + t.bid_shifts[seat]
        wants_nil = sound == 0 and t.bid_shifts[seat] < 2
    options, chosen, nearest = legal(t, t.hands[seat]), sound, 2 * FAR
    while options:
        option = bottom(options)
        options &= options - 1
        distance = abs(added_tricks(t, option) - wanted) + FAR * ((option == 0) != wants_nil)
        if distance < nearest:
            chosen, nearest = option, distance
    return chosen
