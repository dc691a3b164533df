from hypothesis import settings

# The same examples on every run, and no deadline for a busy machine to miss.
settings.register_profile("project", derandomize=True, deadline=None, database=None)
settings.load_profile("project")


def pytest_addoption(parser):
    parser.addoption("--all-browsers", action="store_true", help="also play in WebKit and Firefox")
