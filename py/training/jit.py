"""Lets Numba compile the page's own feature code, so that the features have one source."""

import inspect
from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
from numba.extending import intrinsic, overload_method, register_jitable
from numpy.typing import NDArray

from spades.bots.expert import features, options, position, rows, stakes

Array = NDArray[Any]
Function = TypeVar("Function", bound=Callable[..., Any])


def helper(function: Function, inline: bool = False) -> Function:
    """Callable from kernels. It may not allocate, which spares it reference counting."""
    register_jitable(_nrt=False, error_model="numpy", forceinline=inline)(function)
    return function


def kernel(function: Function) -> Function:
    """A compiled entry point. It is not cached: Numba would miss a change to a helper."""
    return cast(Function, numba.njit(error_model="numpy")(function))


def vector_kernel(function: Function) -> Function:
    """Self-contained arithmetic, free to be reordered into vector instructions."""
    return cast(Function, numba.njit(error_model="numpy", fastmath=True)(function))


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

for module in (position, rows, stakes, features, options):
    for _, member in inspect.getmembers(module, inspect.isfunction):
        if member.__module__ == module.__name__:
            helper(member, inline=module in (position, rows))
