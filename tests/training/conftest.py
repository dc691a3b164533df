import os

import pytest

# The tests run little of what they compile, so optimising it would only slow them.
os.environ.setdefault("NUMBA_OPT", "0")


def pytest_pycollect_makemodule():
    pytest.importorskip(
        "numba", reason="training needs Numba, which has no wheel for this computer or this Python"
    )
