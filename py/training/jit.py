"""Lets Numba compile the kernel, and the trainer's own loops around it."""

import hashlib
import inspect
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.extending import intrinsic, overload_method, register_jitable
from numpy.typing import NDArray

from spades.kernel import COMPILED
from spades.kernel.layout import parts

Array = NDArray[Any]
Function = TypeVar("Function", bound=Callable[..., Any])

_SOURCE = Path(__file__).parents[1]
_READ_BY_THE_COMPILER = ("spades/engine", "spades/kernel", "spades/bots", "training")


def cache_folder(source: Path) -> Path:
    """Named after all that goes into the code. Numba itself would miss a change to a helper."""
    digest = hashlib.sha256(f"{numba.config.OPT!r} {numba.config.BOUNDSCHECK}".encode())
    for package in _READ_BY_THE_COMPILER:
        for path in sorted((source / package).rglob("*.py")):
            digest.update(path.read_bytes())
    return source / "training/__pycache__" / digest.hexdigest()[:12]


numba.config.CACHE_DIR = str(cache_folder(_SOURCE))


def helper(function: Function, inline: bool = False) -> Function:
    """Callable from compiled code. It may not allocate, which spares it reference counting."""
    register_jitable(_nrt=False, error_model="numpy", forceinline=inline)(function)
    return function


def compiled(function: Function) -> Function:
    """An entry point."""
    return cast(Function, numba.njit(error_model="numpy", cache=True)(function))


def vectorized(function: Function) -> Function:
    """Self-contained arithmetic, free to be reordered into vector instructions."""
    return cast(Function, numba.njit(error_model="numpy", fastmath=True, cache=True)(function))


def record_type(kind: type) -> np.dtype[Any]:
    """The record that compiled code has in place of one of the kernel's dataclasses."""
    return np.dtype(
        [
            (name, item if isinstance(item, str) else record_type(item), (count,) if count else ())
            for name, item, count in parts(kind)
        ]
    )


def _population(_context: Any, value: Any) -> Any:
    return value(value), lambda _c, builder, _s, args: builder.ctpop(args[0])


def _leading_zeros(_context: Any, value: Any) -> Any:
    def emit(context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        return builder.ctlz(args[0], context.get_constant(numba.boolean, False))

    return value(value), emit


# Numba knows neither of the two int methods that bit masks lean on.
population = intrinsic(_population)
leading_zeros = intrinsic(_leading_zeros)
overload_method(numba.types.Integer, "bit_count")(lambda n: lambda n: population(numba.int64(n)))
overload_method(numba.types.Integer, "bit_length")(
    lambda n: lambda n: 64 - leading_zeros(numba.int64(n))
)

for name in COMPILED:
    module = import_module(f"spades.kernel.{name}")
    for _, member in inspect.getmembers(module, inspect.isfunction):
        if member.__module__ == module.__name__:
            helper(member, inline=name in ("masks", "state", "rows"))
