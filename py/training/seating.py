"""Training's tables: the kernel's, as records, and who may have a seat at them."""

from spades.kernel.state import FullState
from training.jit import record_type

TABLE = record_type(FullState)
LEARNER, ROUGH, MIMIC = range(3)  # see the modules `stranger` and `mimic`
