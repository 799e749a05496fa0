"""Turns typed Python into machine code: `@kernel` for functions and `Struct` for their data."""

from collections.abc import Callable
from typing import Any, ClassVar, Self, TypeVar, cast, get_type_hints

import numba
import numpy as np
from numpy.typing import DTypeLike

from tictactoe.engine.budget import Budget
from tictactoe.engine.kernels import cache

Function = TypeVar("Function", bound=Callable[..., Any])
Array = Any
"""A NumPy array inside a `Struct`. Its items are plain numbers to a kernel."""

listeners: list[Callable[[], None]] = []
"""Called after each kernel has been compiled or loaded."""

_FOLDER = str(cache.prepare(Budget()))
_SIMPLE_TYPES = {
    int: numba.int64,
    bool: numba.boolean,
    type(None): numba.void,
    tuple[int, int]: numba.types.UniTuple(numba.int64, 2),
}


def array(item: DTypeLike, *shape: int) -> Array:
    return np.dtype((item, shape))


class _Block(np.void):  # type: ignore[misc]
    """A `Struct` as Python sees it. `np.record` does the same, but slows every kernel call."""

    def __getattr__(self, name: str) -> Any:
        if name not in (self.dtype.names or ()):
            raise AttributeError(name)
        return self[name]

    def __setattr__(self, name: str, value: Any) -> None:
        self[name] = value


class Struct:
    """A block of memory with named fields: `int`s, and whatever `array` declares.

    Kernels get it as one pointer. Separate arrays would be reference-counted on every call.
    """

    layout: ClassVar[np.dtype[Any]]

    def __init_subclass__(cls) -> None:
        fields = [(name, getattr(cls, name, np.int64)) for name in cls.__annotations__]
        assert not any(hasattr(np.void, name) for name, _ in fields), "NumPy would hide a field"
        cls.layout = np.dtype((_Block, np.dtype(fields, align=True)))

    @classmethod
    def zeroed(cls) -> Self:
        return cast(Self, np.zeros(1, cls.layout)[0])


def kernel(function: Function) -> Function:
    """Compile `function` for its annotated types, to run without the interpreter's lock.

    A kernel may call itself, but two must not call each other, and a call to itself must not
    pass a literal: either compiles well, and then crashes when it is loaded from the cache.
    """
    *arguments, returned = (
        _SIMPLE_TYPES.get(hint) or numba.from_dtype(hint.layout)
        for hint in get_type_hints(function).values()
    )
    options = {"nogil": True, "cache": True, "error_model": "numpy", "no_cfunc_wrapper": True}
    # Inline every kernel that does not call itself.
    options["forceinline"] = function.__name__ not in function.__code__.co_names
    # The setting is global, and a program that imports us may have its own.
    theirs, numba.config.CACHE_DIR = numba.config.CACHE_DIR, _FOLDER
    try:
        compiled = numba.njit(returned(*arguments), **options)(function)
    finally:
        numba.config.CACHE_DIR = theirs
    for listener in listeners:
        listener()
    return cast(Function, compiled)
