import gc

import pytest
from hypothesis import settings

# Compiling and searching make many objects and few cycles.
gc.set_threshold(100_000)

# The same examples on every run, and no deadline for a busy machine to miss.
settings.register_profile("project", derandomize=True, deadline=None, database=None)
settings.load_profile("project")


def pytest_addoption(parser):
    parser.addoption("--all-browsers", action="store_true", help="also play in WebKit and Firefox")


@pytest.fixture(scope="session")
def built():
    """The site's files, by path, built from the source as it stands."""
    # Imported here so that a fault in the interface leaves the engine's tests running.
    from tooling.site import assemble

    return assemble()[1]
