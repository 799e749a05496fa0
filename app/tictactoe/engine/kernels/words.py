"""Machine words by address, for the table that threads share. Only a kernel can call these."""

from typing import Any

import numba
from llvmlite import ir
from numba.core import cgutils
from numba.extending import intrinsic

WORD_BYTES = 8
_WORD, _INT = ir.IntType(64), ir.IntType(32)


@intrinsic  # type: ignore[untyped-decorator]
def read_word(typing: Any, address: Any) -> Any:
    """Read once and whole, whatever other threads are writing."""

    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        word = builder.inttoptr(arguments[0], _WORD.as_pointer())
        return builder.load_atomic(word, "monotonic", WORD_BYTES)

    return numba.int64(numba.int64), build


@intrinsic  # type: ignore[untyped-decorator]
def write_word(typing: Any, address: Any, value: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        word = builder.inttoptr(arguments[0], _WORD.as_pointer())
        builder.store_atomic(arguments[1], word, "monotonic", WORD_BYTES)

    return numba.void(numba.int64, numba.int64), build


@intrinsic  # type: ignore[untyped-decorator]
def prefetch_word(typing: Any, address: Any) -> Any:
    """Start to bring a word into the processor's cache, without waiting for it."""

    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        shape = ir.FunctionType(ir.VoidType(), [cgutils.voidptr_t, _INT, _INT, _INT])
        prefetch = cgutils.get_or_insert_function(builder.module, shape, "llvm.prefetch.p0")
        for_reading, keep_close, is_data = _INT(0), _INT(3), _INT(1)
        word = builder.inttoptr(arguments[0], cgutils.voidptr_t)
        builder.call(prefetch, [word, for_reading, keep_close, is_data])

    return numba.void(numba.int64), build
