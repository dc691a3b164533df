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

# Numba also compiles for this computer, code that is never run. There a name only has to exist.
DOT, SWIZZLE = "dot_of_pairs", "bytes_in_order"
INSTRUCTIONS = {DOT: "llvm.wasm.dot", SWIZZLE: "llvm.wasm.swizzle"}
for name in INSTRUCTIONS:
    llvm.add_symbol(name, 1)

I8, I16, I32 = ir.IntType(8), ir.IntType(16), ir.IntType(32)
BYTES, SHORTS, INTS = ir.VectorType(I8, 16), ir.VectorType(I16, 8), ir.VectorType(I32, 4)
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


def _packing_table(b: Any) -> Any:
    """For each mask of eight inputs, the order of bytes that brings those inputs to the front."""
    orders = [[byte for byte in range(16) if mask >> byte // 2 & 1] for mask in range(256)]
    padded = [byte for order in orders for byte in (*order, *[0] * 16)[:16]]
    kind = ir.ArrayType(I8, len(padded))
    return cgutils.global_constant(b.module, "packing", ir.Constant(kind, padded))


def _list_lit(b: Any, row: Any, inputs: Any, outputs: Any, scale: Any) -> tuple[Any, Any, Any]:
    """The inputs that aren't zero: their scaled values, where their weights begin, and how many.

    A zero follows, to pair with the last of an odd number.
    """
    swizzle = cgutils.get_or_insert_function(b.module, ir.FunctionType(BYTES, [BYTES] * 2), SWIZZLE)
    values, places = (cgutils.alloca_once(b, I16, size=STATE_WIDTH + 8) for _ in range(2))
    table, length = _packing_table(b), cgutils.alloca_once_value(b, I32(0))
    scales, widths = (_splat(b, b.trunc(number, I16), SHORTS) for number in (scale, outputs))
    starts = cgutils.alloca_once_value(b, b.mul(ir.Constant(SHORTS, list(range(8))), widths))
    stride = b.mul(ir.Constant(SHORTS, [8] * 8), widths)
    with cgutils.for_range_slice(b, I32(0), inputs, I32(8), intp=I32) as (k, _):
        eight, end = b.load(_at(b, row, I16, k, SHORTS), align=2), b.load(length)
        are_lit = b.icmp_signed("!=", eight, ir.Constant(SHORTS, None))
        mask = b.zext(b.bitcast(are_lit, I8), I32)
        order = b.load(_at(b, table, BYTES, mask, BYTES), align=1)
        for items, listed in ((b.mul(eight, scales), values), (b.load(starts), places)):
            packed = b.call(swizzle, [b.bitcast(items, BYTES), order])
            b.store(packed, _at(b, listed, I16, end, BYTES), align=2)
        b.store(b.add(b.load(starts), stride), starts)
        b.store(b.add(end, b.ctpop(mask)), length)
    for listed in (values, places):
        b.store(I16(0), _at(b, listed, I16, b.load(length), I16))
    return values, places, b.load(length)


def _mixed(b: Any, one: Any, other: Any) -> list[Any]:
    """The items of two vectors in turn, as two vectors."""
    order, kind = [side + k for k in range(8) for side in (0, 8)], ir.VectorType(I32, 8)
    return [b.shuffle_vector(one, other, ir.Constant(kind, order[k : k + 8])) for k in (0, 8)]


@replaces(primitives.multiply)
def _multiply(b: Any, *args: Any) -> None:
    """Sums a block of outputs at a time. The dot product takes the lit inputs two by two."""
    weights, start, inputs, outputs, row, at, scale, base, sums = args
    values, places, length = _list_lit(b, _at(b, row, I16, at, I16), inputs, outputs, scale)

    def sum_block(first: Any, width: int) -> None:
        source, target = _at(b, base, I32, first, I32), _at(b, sums, I32, first, I32)
        totals = [
            cgutils.alloca_once_value(b, b.load(_at(b, source, I32, I32(k), INTS), align=4))
            for k in range(0, width, 4)
        ]
        block = _at(b, weights, I16, b.add(start, first), I16)
        with cgutils.for_range_slice(b, I32(0), length, I32(2), intp=I32) as (entry, _):
            two = _at(b, places, I16, entry, I16)
            begins = [b.zext(b.load(_at(b, two, I16, I32(k), I16)), I32) for k in range(2)]
            lines = [_at(b, block, I16, begin, SHORTS) for begin in begins]
            pair = b.load(_at(b, values, I16, entry, I32), align=2)
            pairs = b.bitcast(_splat(b, pair, INTS), SHORTS)
            for k in range(width // 8):
                eights = [b.load(_at(b, line, SHORTS, I32(k), SHORTS), align=2) for line in lines]
                for total, mixed in zip(totals[2 * k : 2 * k + 2], _mixed(b, *eights), strict=True):
                    _add_products(b, total, mixed, pairs)
        for k, total in enumerate(totals):
            b.store(b.load(total), _at(b, target, I32, I32(4 * k), INTS), align=4)

    rest = b.urem(outputs, I32(WIDEST_BLOCK))
    whole = b.sub(outputs, rest)
    with cgutils.for_range_slice(b, I32(0), whole, I32(WIDEST_BLOCK), intp=I32) as (first, _):
        sum_block(first, WIDEST_BLOCK)
    for width in range(LANES, WIDEST_BLOCK, LANES):
        with b.if_then(b.icmp_signed("==", rest, I32(width))):
            sum_block(whole, width)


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
