"""Sets of up to 64 things as the bits of a number, with the processor's own instructions.

Bit 63 is the sign, and a kernel's `mask - 1` or `-mask` must not overflow. So take a bit off a
mask with `^`.
"""

from typing import Any

import numba
from numba.extending import intrinsic

from tictactoe.engine.kernels.jit import kernel


def _instruction(emit: Any) -> Any:
    def typed(_context: Any, mask: Any) -> Any:
        return numba.int64(numba.int64), lambda _, builder, __, values: emit(builder, values[0])

    return intrinsic(typed)


_population = _instruction(lambda builder, mask: builder.ctpop(mask))
_trailing_zeros = _instruction(
    lambda builder, mask: builder.cttz(mask, numba.core.cgutils.false_bit)
)


@kernel
def bit_count(mask: int) -> int:
    count: int = _population(mask)
    return count


@kernel
def lowest_bit(mask: int) -> int:
    """Its index."""
    index: int = _trailing_zeros(mask)
    return index
