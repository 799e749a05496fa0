"""What a kernel may ask of the processor itself. Python cannot call these.

`tools/kernels/intrinsics.py` has the instructions that take each one's place.

A *vector* is 32 numbers that the processor works on at once (SIMD). The usual operators work on
it lane by lane, and a plain number on the right stands for 32 of itself. Whole numbers wrap round.
"""

from typing import Any, Generic, TypeVar

LANES = 32
WORD_BYTES = 8


Result = TypeVar("Result")


class Intrinsic(Generic[Result]):
    def __call__(self, *arguments: Any) -> Result:
        raise TypeError("only a kernel can call an intrinsic")


load, store, add_to = Intrinsic[Any](), Intrinsic[Any](), Intrinsic[Any]()
"""(array, index[, vector]): the vector at an index. No bounds are checked."""
zeros = Intrinsic[Any]()
"""(item type)"""
convert = Intrinsic[Any]()
"""(vector, item type): whole numbers to floats or to wider ones, or floats to whole numbers."""
maximum = Intrinsic[Any]()
"""(vector, vector or number)"""
scaled = Intrinsic[Any]()
"""(vector, factors), of 16-bit numbers: each times its factor, which counts in parts of 2 ** 15."""
where = Intrinsic[Any]()
"""(comparison, vector): the vector, with 0 in each lane in which the comparison failed."""
as_bits = Intrinsic[Any]()
"""(comparison): its answers, as a bit for each lane."""
total = Intrinsic[Any]()
"""(vector): the lanes' sum. It adds in a fixed order, so floats round alike on any processor."""

bit_count, lowest_bit = Intrinsic[int](), Intrinsic[int]()
"""(mask). Bit 63 is the sign, and `mask - 1` must not overflow, so take a bit off with `^`."""
natural = Intrinsic[Any]()
"""(number): a promise that it is not negative, which spares a check wherever it indexes."""

read_word, write_word = Intrinsic[Any](), Intrinsic[Any]()
"""(address[, value]): once and whole, whatever other threads are writing."""
prefetch_word = Intrinsic[Any]()
"""(address): start to bring a word into the processor's cache, without waiting for it."""
