"""Training's tables: the kernel's, as records, and who may have a seat at them."""

from spades.kernel.odds import EXPERT_SEAT, MIMIC_SEAT, ROUGH_SEAT
from spades.kernel.state import FullState
from training.jit import record_type

TABLE = record_type(FullState)
LEARNER, ROUGH, MIMIC = EXPERT_SEAT, ROUGH_SEAT, MIMIC_SEAT  # see `stranger` and `mimic`
