"""The loader's scripts, bundled, since each request to the service worker slows a launch."""

from tooling import Files
from tooling.esbuild import scripts

# build.js lists the hashes of the other files, so it is written last.
_BUNDLE = ("--bundle", "--format=esm", "--external:./build.js")


def page_scripts() -> Files:
    """These share their state, so what they have in common goes into files of its own."""
    return scripts("js/loader", ("head-start", "loader", "interpreter"), *_BUNDLE, "--splitting")


def worker_scripts() -> Files:
    return scripts("js/loader", ("snapshot-reader", "snapshot-worker"), *_BUNDLE)
