"""The LLVM instructions for each name in the package's `engine/kernels/intrinsics.py`."""

import operator
from typing import Any

import numba
from llvmlite import ir
from numba.core import cgutils
from numba.extending import intrinsic, lower_builtin, models, register_model, type_callable

from tictactoe.engine.kernels.intrinsics import LANES, WORD_BYTES

_LANE = _INT = ir.IntType(32)
_WORD = ir.IntType(64)


class _Vector(numba.types.Type):  # type: ignore[misc]
    def __init__(self, item: Any) -> None:
        self.item = item
        super().__init__(f"vector({item})")


@register_model(_Vector)
class _Model(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, vector: _Vector) -> None:
        item = manager.lookup(vector.item).get_value_type()
        super().__init__(manager, vector, ir.VectorType(item, LANES))


def _is_float(vector: _Vector) -> bool:
    return isinstance(vector.item, numba.types.Float)


def _shuffled(builder: Any, vector: Any, lanes: list[int]) -> Any:
    return builder.shuffle_vector(vector, vector, ir.VectorType(_LANE, len(lanes))(lanes))


def _as_vector(context: Any, builder: Any, value: Any, kind: Any, vector: _Vector) -> Any:
    if isinstance(kind, _Vector):
        return value
    number = context.cast(builder, value, kind, vector.item)
    first = builder.insert_element(context.get_value_type(vector)(None), number, _LANE(0))
    return _shuffled(builder, first, [0] * LANES)


def _compare(builder: Any, vector: _Vector, symbol: str, left: Any, right: Any) -> Any:
    return (builder.fcmp_ordered if _is_float(vector) else builder.icmp_signed)(symbol, left, right)


def _define(operation: Any, instruction: str) -> None:
    """Give vectors an operator. The instruction is LLVM's name for it, or a comparison's symbol."""
    compares = not instruction[0].isalpha()

    def typer(left: Any, right: Any) -> Any:
        if isinstance(left, _Vector) and (right == left or isinstance(right, numba.types.Number)):
            return _Vector(numba.boolean) if compares else left
        return None

    def build(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        vector, other = signature.args
        left, right = values[0], _as_vector(context, builder, values[1], other, vector)
        if compares:
            return _compare(builder, vector, instruction, left, right)
        return getattr(builder, "f" * _is_float(vector) + instruction)(left, right)

    type_callable(operation)(lambda context: typer)
    for other in (_Vector, numba.types.Number):
        lower_builtin(operation, _Vector, other)(build)


for _name in ("add", "sub", "mul", "and_", "or_"):
    _define(getattr(operator, _name), _name)
    _define(getattr(operator, f"i{_name.strip('_')}"), _name)
for _name, _symbol in (("eq", "=="), ("ne", "!="), ("gt", ">")):
    _define(getattr(operator, _name), _symbol)


def _pointer(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    """To the vector at an index of an array. Indices that are left off the end are 0."""
    (kind, index_kind, *_), (array, index, *_) = signature.args, values
    if isinstance(index_kind, numba.types.BaseTuple):
        given = list(zip(cgutils.unpack_tuple(builder, index), index_kind, strict=True))
    else:
        given = [(index, index_kind)]
    indices = [context.cast(builder, *pair, numba.intp) for pair in given]
    indices += [cgutils.intp_t(0)] * (kind.ndim - len(indices))
    array = context.make_array(kind)(context, builder, array)
    first = cgutils.get_item_pointer(context, builder, kind, array, indices)
    return builder.bitcast(first, context.get_value_type(_Vector(kind.dtype)).as_pointer())


@intrinsic  # type: ignore[untyped-decorator]
def load(typing: Any, array: Any, index: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.load(_pointer(context, builder, signature, values), align=2)

    return _Vector(array.dtype)(array, index), build


@intrinsic  # type: ignore[untyped-decorator]
def store(typing: Any, array: Any, index: Any, vector: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, values: Any) -> None:
        builder.store(values[2], _pointer(context, builder, signature, values), align=2)

    return numba.void(array, index, _Vector(array.dtype)), build


@intrinsic  # type: ignore[untyped-decorator]
def add_to(typing: Any, array: Any, index: Any, vector: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, values: Any) -> None:
        place = _pointer(context, builder, signature, values)
        add = builder.fadd if _is_float(vector) else builder.add
        builder.store(add(builder.load(place, align=2), values[2]), place, align=2)

    return numba.void(array, index, _Vector(array.dtype)), build


@intrinsic  # type: ignore[untyped-decorator]
def zeros(typing: Any, item: Any) -> Any:
    vector = _Vector(item.dtype)
    return vector(item), lambda context, *_: context.get_value_type(vector)(None)


@intrinsic  # type: ignore[untyped-decorator]
def convert(typing: Any, vector: Any, item: Any) -> Any:
    """Whole numbers to floats or to wider ones, or floats to whole numbers that can hold them."""
    result = _Vector(item.dtype)

    def build(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        name = "fptosi" if _is_float(vector) else "sitofp" if _is_float(result) else "sext"
        return getattr(builder, name)(values[0], context.get_value_type(result))

    return result(vector, item), build


@intrinsic  # type: ignore[untyped-decorator]
def maximum(typing: Any, vector: Any, other: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        left, right = values[0], _as_vector(context, builder, values[1], other, vector)
        return builder.select(_compare(builder, vector, ">", left, right), left, right)

    return vector(vector, other), build


@intrinsic  # type: ignore[untyped-decorator]
def scaled(typing: Any, vector: Any, factors: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        wide, doubled = ir.VectorType(_LANE, LANES), builder.add(values[0], values[0])
        product = builder.mul(builder.sext(doubled, wide), builder.sext(values[1], wide))
        return builder.trunc(builder.ashr(product, wide([16] * LANES)), doubled.type)

    return vector(vector, factors), build


@intrinsic  # type: ignore[untyped-decorator]
def where(typing: Any, condition: Any, vector: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.select(*values, values[1].type(None))

    return vector(condition, vector), build


@intrinsic  # type: ignore[untyped-decorator]
def as_bits(typing: Any, condition: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.zext(builder.bitcast(values[0], ir.IntType(LANES)), ir.IntType(64))

    return numba.int64(condition), build


@intrinsic  # type: ignore[untyped-decorator]
def total(typing: Any, vector: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        add, sums = builder.fadd if _is_float(vector) else builder.add, values[0]
        while half := sums.type.count // 2:
            sums = add(*(_shuffled(builder, sums, [*range(s, s + half)]) for s in (0, half)))
        return builder.extract_element(sums, _LANE(0))

    return vector.item(vector), build


@intrinsic  # type: ignore[untyped-decorator]
def natural(typing: Any, number: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        builder.assume(builder.icmp_signed(">=", values[0], values[0].type(0)))
        return values[0]

    return numba.int64(numba.int64), build


@intrinsic  # type: ignore[untyped-decorator]
def bit_count(typing: Any, mask: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.ctpop(values[0])

    return numba.int64(numba.int64), build


@intrinsic  # type: ignore[untyped-decorator]
def lowest_bit(typing: Any, mask: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.cttz(values[0], cgutils.false_bit)

    return numba.int64(numba.int64), build


@intrinsic  # type: ignore[untyped-decorator]
def read_word(typing: Any, address: Any) -> Any:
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
    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        shape = ir.FunctionType(ir.VoidType(), [cgutils.voidptr_t, _INT, _INT, _INT])
        prefetch = cgutils.get_or_insert_function(builder.module, shape, "llvm.prefetch.p0")
        for_reading, keep_close, is_data = _INT(0), _INT(3), _INT(1)
        word = builder.inttoptr(arguments[0], cgutils.voidptr_t)
        builder.call(prefetch, [word, for_reading, keep_close, is_data])

    return numba.void(numba.int64), build
