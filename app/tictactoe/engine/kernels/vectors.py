"""Work on many numbers at once (SIMD), where the compiler would not see that it may.

Only a kernel can call these. They check no bounds.
"""

from typing import Any

import numba
from llvmlite import ir
from numba.extending import intrinsic

LANES = 64
"""How many 16-bit numbers `add_difference` takes."""
BLOCK = 32
"""How many 32-bit numbers `matches` and `copy_block` take."""
_SUMS = ir.VectorType(ir.IntType(16), LANES)
_WORDS = ir.VectorType(ir.IntType(32), BLOCK)


def _pointer(context: Any, builder: Any, kind: Any, array: Any, vector: Any, start: Any) -> Any:
    first = context.make_array(kind)(context, builder, array).data
    return builder.bitcast(builder.gep(first, [start]), vector.as_pointer())


@intrinsic  # type: ignore[untyped-decorator]
def add_difference(typing: Any, sums: Any, at: Any, rows: Any, plus: Any, minus: Any) -> Any:
    """sums[at] += rows[plus] - rows[minus], for arrays with rows of LANES numbers."""

    def build(context: Any, builder: Any, signature: Any, values: Any) -> None:
        def row(array: int, index: int) -> Any:
            start = builder.mul(values[index], values[index].type(LANES))
            return _pointer(context, builder, signature.args[array], values[array], _SUMS, start)

        total, added, taken = (builder.load(row(*p), align=2) for p in ((0, 1), (2, 3), (2, 4)))
        builder.store(builder.add(total, builder.sub(added, taken)), row(0, 1), align=2)

    return numba.void(sums, numba.int64, rows, numba.int64, numba.int64), build


@intrinsic  # type: ignore[untyped-decorator]
def copy_block(typing: Any, words: Any, target: Any, source: Any) -> Any:
    """Copy 128 bytes within an array, which is counted as if it were flat."""

    def build(context: Any, builder: Any, signature: Any, values: Any) -> None:
        to, start = (_pointer(context, builder, words, values[0], _WORDS, v) for v in values[1:])
        builder.store(builder.load(start, align=2), to, align=2)

    return numba.void(words, numba.int64, numba.int64), build


@intrinsic  # type: ignore[untyped-decorator]
def matches(typing: Any, words: Any, start: Any, mask: Any, wanted: Any) -> Any:
    """A bit for each of BLOCK words from `start` on: whether word & mask == wanted."""

    def build(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        def in_every_lane(value: Any) -> Any:
            word, first = builder.trunc(value, _WORDS.element), _WORDS.element(0)
            one = builder.insert_element(_WORDS(None), word, first)
            return builder.shuffle_vector(one, one, _WORDS(None))

        block = builder.load(
            _pointer(context, builder, words, values[0], _WORDS, values[1]), align=4
        )
        masked = builder.and_(block, in_every_lane(values[2]))
        equal = builder.icmp_unsigned("==", masked, in_every_lane(values[3]))
        return builder.zext(builder.bitcast(equal, ir.IntType(BLOCK)), ir.IntType(64))

    return numba.int64(words, numba.int64, numba.int64, numba.int64), build


@intrinsic  # type: ignore[untyped-decorator]
def natural(typing: Any, number: Any) -> Any:
    """Promise that a number is not negative, which spares Numba a check wherever it indexes."""

    def build(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        builder.assume(builder.icmp_signed(">=", values[0], values[0].type(0)))
        return values[0]

    return numba.int64(numba.int64), build
