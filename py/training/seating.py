"""Training's tables: the kernel's, as records, and who may have a seat at them."""

from spades.kernel.state import Table
from training.jit import record_type

TABLE = record_type(Table)
LEARNER, ROUGH, MIMIC = range(3)  # see the modules `stranger` and `mimic`
