"""`spades.kernel.primitives` as instructions, since LLVM doesn't find the dot product by itself."""

import inspect
from collections.abc import Callable
from functools import reduce
from typing import Any

import llvmlite.binding as llvm
import numba
from llvmlite import ir
from numba.core import cgutils
from numba.extending import lower_builtin, type_callable

from spades.kernel import primitives
from spades.kernel.features import STATE_WIDTH
from spades.kernel.layout import size_of
from spades.kernel.primitives import LANES, WEIGHT_BITS
from spades.kernel.state import FullState

# Numba also compiles for this computer, code that is never run. There the name only has to exist.
DOT = "dot_of_pairs"
llvm.add_symbol(DOT, 1)

I16, I32 = ir.IntType(16), ir.IntType(32)
SHORTS, INTS = ir.VectorType(I16, 8), ir.VectorType(I32, 4)
WIDEST_BLOCK = 3 * LANES  # of outputs: its sums fill 12 of a processor's 16 vector registers
Emitter = Callable[..., Any]


def replaces(
    function: Callable[..., Any], result: Any = numba.void
) -> Callable[[Emitter], Emitter]:
    """The emitter gets an array or a record as a pointer, and an integer in 32 bits."""

    def plain(context: Any, b: Any, kind: Any, value: Any) -> Any:
        if isinstance(kind, numba.types.Array):
            return context.make_array(kind)(context, b, value).data
        is_record = isinstance(kind, numba.types.Record)
        return value if is_record else context.cast(b, value, kind, numba.int32)

    def register(emit: Emitter) -> Emitter:
        def typer(*_kinds: Any) -> Any:
            return result

        def lower(context: Any, b: Any, signature: Any, args: Any) -> Any:
            pairs = zip(signature.args, args, strict=True)
            emitted = emit(b, *(plain(context, b, kind, value) for kind, value in pairs))
            return emitted or context.get_dummy_value()

        typer.__signature__ = inspect.signature(function)  # type: ignore[attr-defined]
        type_callable(function)(lambda _context: typer)
        lower_builtin(function, numba.types.VarArg(numba.types.Any))(lower)
        return emit

    return register


def _at(b: Any, pointer: Any, item: Any, index: Any, kind: Any) -> Any:
    """A pointer to a `kind`, so many `item`s on."""
    start = b.bitcast(pointer, item.as_pointer())
    return b.bitcast(b.gep(start, [index], inbounds=True), kind.as_pointer())


def _splat(b: Any, value: Any, kind: Any) -> Any:
    one = b.insert_element(ir.Constant(kind, None), value, I32(0))
    return b.shuffle_vector(one, one, ir.Constant(ir.VectorType(I32, kind.count), None))


def _add_products(b: Any, total: Any, one: Any, other: Any) -> None:
    dot = cgutils.get_or_insert_function(b.module, ir.FunctionType(INTS, [SHORTS, SHORTS]), DOT)
    b.store(b.add(b.load(total), b.call(dot, [one, other])), total)


@replaces(primitives.copy_table)
def _copy_table(b: Any, source: Any, target: Any) -> None:
    size = I32(size_of(FullState))
    cgutils.raw_memcpy(b, target, source, size, 1, align=8)


def _list_lit_pairs(b: Any, row: Any, inputs: Any, scale: Any, scaled: Any) -> tuple[Any, Any]:
    """Where the pairs that aren't both zero begin, and how many there are. Four at a time."""
    places = [[2 * k for k in range(4) if mask >> k & 1] for mask in range(16)]
    padded = [place for found in places for place in (*found, 0, 0, 0, 0)[:4]]
    kind = ir.ArrayType(I32, len(padded))
    table = cgutils.global_constant(b.module, "lit_places", ir.Constant(kind, padded))
    listed = cgutils.alloca_once(b, I32, size=STATE_WIDTH)
    length = cgutils.alloca_once_value(b, I32(0))
    with cgutils.for_range_slice(b, I32(0), inputs, I32(8), intp=I32) as (k, _):
        four, end = b.load(_at(b, row, I16, k, INTS), align=2), b.load(length)
        eight = b.mul(b.bitcast(four, SHORTS), _splat(b, b.trunc(scale, I16), SHORTS))
        b.store(eight, _at(b, scaled, I16, k, SHORTS))
        are_lit = b.icmp_signed("!=", four, ir.Constant(INTS, None))
        mask = b.zext(b.bitcast(are_lit, ir.IntType(4)), I32)
        found = b.load(_at(b, table, I32, b.shl(mask, I32(2)), INTS), align=4)
        b.store(b.add(found, _splat(b, k, INTS)), _at(b, listed, I32, end, INTS), align=4)
        b.store(b.add(end, b.ctpop(mask)), length)
    return listed, b.load(length)


@replaces(primitives.multiply)
def _multiply(b: Any, *args: Any) -> None:
    """Lists the pairs of inputs that aren't both zero, then sums a block of outputs at a time."""
    weights, start, inputs, outputs, row, at, scale, base, sums = args
    row = _at(b, row, I16, at, I16)
    scaled = cgutils.alloca_once(b, SHORTS, size=STATE_WIDTH // 8)
    listed, length = _list_lit_pairs(b, row, inputs, scale, scaled)

    def sum_block(first: Any, width: int) -> None:
        source, target = _at(b, base, I32, first, I32), _at(b, sums, I32, first, I32)
        totals = [
            cgutils.alloca_once_value(b, b.load(_at(b, source, I32, I32(k), INTS), align=4))
            for k in range(0, width, 4)
        ]
        block = _at(b, weights, I16, b.add(start, b.shl(first, I32(1))), I16)
        with cgutils.for_range_slice(b, I32(0), length, I32(1), intp=I32) as (entry, _):
            lit = b.load(_at(b, listed, I32, entry, I32))
            column = _at(b, block, I16, b.mul(lit, outputs), I16)
            pairs = b.bitcast(_splat(b, b.load(_at(b, scaled, I16, lit, I32)), INTS), SHORTS)
            for k, total in enumerate(totals):
                eight = b.load(_at(b, column, I16, I32(8 * k), SHORTS), align=2)
                _add_products(b, total, eight, pairs)
        for k, total in enumerate(totals):
            b.store(b.load(total), _at(b, target, I32, I32(4 * k), INTS), align=4)

    def sum_blocks(end: Any, width: int) -> None:
        with cgutils.for_range_slice(b, I32(0), end, I32(width), intp=I32) as (first, _):
            sum_block(first, width)

    is_wide = b.icmp_signed("==", b.urem(outputs, I32(WIDEST_BLOCK)), I32(0))
    with b.if_else(is_wide) as (wide, narrow):
        with wide:
            sum_blocks(outputs, WIDEST_BLOCK)
        with narrow:
            whole = b.and_(outputs, I32(-2 * LANES))
            sum_blocks(whole, 2 * LANES)
            with b.if_then(b.icmp_signed("!=", whole, outputs)):
                sum_block(whole, LANES)


@replaces(primitives.take_change)
def _take_change(b: Any, row: Any, last: Any, count: Any, change: Any) -> None:
    with cgutils.for_range_slice(b, I32(0), count, I32(8), intp=I32) as (k, _):
        new, old, difference = (_at(b, start, I16, k, SHORTS) for start in (row, last, change))
        eight = b.load(new, align=2)
        b.store(b.sub(eight, b.load(old, align=2)), difference, align=2)
        b.store(eight, old, align=2)


@replaces(primitives.dot, numba.int32)
def _dot(b: Any, weights: Any, start: Any, row: Any, count: Any) -> Any:
    total = cgutils.alloca_once_value(b, ir.Constant(INTS, None))
    with cgutils.for_range_slice(b, I32(0), count, I32(8), intp=I32) as (k, _):
        eight = b.load(_at(b, weights, I16, b.add(start, k), SHORTS), align=2)
        _add_products(b, total, eight, b.load(_at(b, row, I16, k, SHORTS), align=2))
    return reduce(b.add, (b.extract_element(b.load(total), I32(k)) for k in range(4)))


@replaces(primitives.rectify)
def _rectify(b: Any, sums: Any, count: Any, row: Any, at: Any, kept: Any) -> None:
    eight = ir.VectorType(I32, 8)
    zero, bits = ir.Constant(eight, None), ir.Constant(eight, [WEIGHT_BITS] * 8)
    with cgutils.for_range_slice(b, I32(0), count, I32(8), intp=I32) as (k, _):
        values = b.ashr(b.load(_at(b, sums, I32, k, eight), align=4), bits)
        values = b.trunc(b.select(b.icmp_signed(">", values, zero), values, zero), SHORTS)
        target = _at(b, row, I16, b.add(at, k), SHORTS)
        old = b.mul(b.load(target, align=2), _splat(b, b.trunc(kept, I16), SHORTS))
        b.store(b.add(old, values), target, align=2)
