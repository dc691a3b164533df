"""Python's side of the loader: what goes into the start-up snapshot, and the first line run."""

import gc
import importlib
import pkgutil
import sys
import traceback
from importlib.machinery import ModuleSpec, PathFinder
from importlib.util import LazyLoader

import spades

# PyScript and the loader import these afresh on every launch unless the snapshot has them.
LAUNCH_NEEDS = ("asyncio", "pathlib", "random")


class _LazyPyScript:
    """Every launch imports `pyscript`, from source. This puts that off until it is used."""

    @staticmethod
    def find_spec(name: str, *_: object, **__: object) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name) if name == "pyscript" else None
        if spec and spec.loader:
            spec.loader = LazyLoader(spec.loader)
        return spec


def prepare_snapshot() -> None:
    """Import the whole game, and call `warm_up()` in each module that has one.

    This runs in a worker, once for each version. Whatever it leaves in memory is there at every
    later launch, so no module may read the clock, draw random numbers or touch JavaScript here.
    """
    sys.meta_path.insert(0, _LazyPyScript)
    for name in LAUNCH_NEEDS:
        importlib.import_module(name)
    for found in pkgutil.walk_packages(spades.__path__, "spades."):
        module = importlib.import_module(found.name)
        if warm_up := vars(module).get("warm_up"):
            warm_up()
    # The collector would otherwise walk all of this, again and again, in the middle of play.
    gc.collect()
    gc.freeze()


def run() -> None:
    from js import spadesLoader as loader

    try:
        from spades.ui import main

        # Python draws before the browser next paints, so the first screen never shows between.
        loader.removeStill()
        main.start()
    except Exception:
        loader.fail("The game met an error of its own.", traceback.format_exc())
        raise
    loader.ready()
