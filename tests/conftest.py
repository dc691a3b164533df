import gc
import os
from datetime import date
from random import Random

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


def pytest_addoption(parser):
    parser.addoption("--all-browsers", action="store_true", help="also play in WebKit and Firefox")
    parser.addoption("--long", action="store_true", help="run the broad sweeps whole")
    parser.addoption(
        "--today", type=date.fromisoformat, default="2026-03-18", help="the date in the browser"
    )


def pytest_configure(config):
    config.addinivalue_line("markers", "long: runs only under --long")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    if not config.getoption("--long"):
        config.hook.pytest_deselected(items=[i for i in items if i.get_closest_marker("long")])
        items[:] = [item for item in items if not item.get_closest_marker("long")]
    for item in items:
        shared = next((name for name in SHARED_FIXTURES if name in item.fixturenames), None)
        if shared and not item.get_closest_marker("xdist_group"):
            item.add_marker(pytest.mark.xdist_group(shared))


@pytest.fixture(scope="session")
def long(pytestconfig):
    """Whether the broad sweeps run whole."""
    return pytestconfig.getoption("--long")


@pytest.fixture
def sample(request, long):
    """`sample(items, count)` is all the items under --long, and else a seeded few, in order."""
    # The name is the same with or without xdist, which adds its group to the test's id.
    rng = Random(request.node.name.partition("@")[0])

    def sample(items, count):
        items = list(items)
        if long or count >= len(items):
            return items
        return [items[place] for place in sorted(rng.sample(range(len(items)), count))]

    return sample


@pytest.fixture(scope="session")
def today(pytestconfig):
    """The date that pages believe. No test reads the real one."""
    return pytestconfig.getoption("--today")


@pytest.fixture(scope="session")
def built():
    """The site's files, by path, built from the source as it stands."""
    # Imported here so that a fault in the interface leaves the engine's tests running.
    from tooling.site import assemble

    return assemble()[1]
