import gc
import os

import pytest
from hypothesis import settings

# Compiling and searching make many objects and few cycles.
gc.set_threshold(100_000)

# The other cores are busy with other tests, and NumPy's spare threads would spin on them.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

# The same examples on every run, and no deadline for a busy machine to miss.
settings.register_profile("project", derandomize=True, deadline=None, database=None)
settings.load_profile("project")


# Costly to make, so one worker takes all the tests that use one.
SHARED_FIXTURES = ("decisions", "generated", "rated", "ducked", "deals", "played", "newer")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        shared = next((name for name in SHARED_FIXTURES if name in item.fixturenames), None)
        if shared and not item.get_closest_marker("xdist_group"):
            item.add_marker(pytest.mark.xdist_group(shared))


def pytest_addoption(parser):
    parser.addoption("--all-browsers", action="store_true", help="also play in WebKit and Firefox")


@pytest.fixture(scope="session")
def built():
    """The site's files, by path, built from the source as it stands."""
    # Imported here so that a fault in the interface leaves the engine's tests running.
    from tooling.site import assemble

    return assemble()[1]
