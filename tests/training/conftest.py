import os

# The tests run little of what they compile, so optimising it would only slow them.
os.environ.setdefault("NUMBA_OPT", "0")
