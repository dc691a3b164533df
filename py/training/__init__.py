"""Makes Expert's weights by self-play. It is never shipped; see docs/training.md."""

import os

# The matrices are too small to gain from threads. This must precede the first import of numpy.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
