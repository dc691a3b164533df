"""Training's tables: the kernel's, as records, and who may have a seat at them."""
# ruff: noqa: RUF009 (these calls make fields)

from dataclasses import dataclass

from spades.kernel.odds import EXPERT_SEAT, MIMIC_SEAT, ROUGH_SEAT
from spades.kernel.state import ASK_BID, ASK_PLAY, TRICKS, FullState, zeros
from training.jit import helper, record_type

LEARNER, ROUGH, MIMIC = EXPERT_SEAT, ROUGH_SEAT, MIMIC_SEAT  # see `stranger` and `mimic`
RIVAL = 3  # networks like Expert's that don't learn


@dataclass(slots=True)
class Seated(FullState):
    """A table, and the errors that its people will make in this hand (see `people`)."""

    misbids: list[int] = zeros(4)  # whether the next two fields decide the seat's bid
    bid_shifts: list[int] = zeros(4)  # added to a sound bid
    blurted: list[int] = zeros(4)  # one more than a bid that ignores the cards, or 0
    slips: list[int] = zeros(4)  # a bit for each number of tricks left at which a card is random
    skipped_tricks: int = 0  # the mimic bids for everyone, and plays so many tricks


TABLE = record_type(Seated)


@helper
def mover(t: Seated) -> int:
    """Which kind of player makes the move that is due."""
    player = t.players[t.turn]
    if t.phase != ASK_BID and t.phase != ASK_PLAY:
        return LEARNER if player == MIMIC else player  # the mimic knows only bids and cards
    if TRICKS - t.left < t.skipped_tricks:
        return MIMIC
    return MIMIC if t.phase == ASK_BID and t.misbids[t.turn] and player != ROUGH else player
