"""Turns typed Python into machine code: `@kernel` for functions and `Struct` for their data.

Importing a kernel only lists it. `cache.load` gives it its machine code.
"""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, ClassVar, Self, TypeVar, cast, get_type_hints

import numba
import numpy as np
from numpy.typing import DTypeLike

Function = TypeVar("Function", bound=Callable[..., Any])
Array = Any
"""A NumPy array inside a `Struct`. Its items are plain numbers to a kernel."""

_CACHE_LINE = 64
_kernels: list[Any] = []
_SUPPORT = (__file__, *(str(Path(__file__).with_name(name)) for name in ("words.py", "vectors.py")))
_SIMPLE_TYPES = {
    int: numba.int64,
    bool: numba.boolean,
    type(None): numba.void,
    tuple[int, int]: numba.types.UniTuple(numba.int64, 2),
}


def array(item: DTypeLike, *shape: int) -> Array:
    return np.dtype((item, shape))


def _field(name: str) -> property:
    return property(
        lambda struct: struct._record[name],
        lambda struct, value: struct._record.__setitem__(name, value),
    )


class Struct:
    """A block of memory with named fields: `int`s, other structs, and what `array` declares.

    Kernels get it as one pointer. Separate arrays would be reference-counted on every call.
    """

    layout: ClassVar[np.dtype[Any]]
    _numba_type_: ClassVar[Any]

    def __init_subclass__(cls) -> None:
        fields = [
            (name, getattr(cls, name, getattr(hint, "layout", np.int64)))
            for name, hint in cls.__annotations__.items()
        ]
        cls.layout = np.dtype(fields, align=True)
        cls._numba_type_ = numba.from_dtype(cls.layout)
        for name, _ in fields:
            setattr(cls, name, _field(name))

    def __init__(self, block: Array) -> None:
        self._record = block.view(self.layout)[0]
        # Numba finds a record by `data`. NumPy's own would describe every field at every call.
        self.data = block.data

    @classmethod
    def zeroed(cls) -> Self:
        """It starts on a cache line, so that no vector in it need straddle two."""
        block = np.zeros(cls.layout.itemsize + _CACHE_LINE, np.uint8)
        return cls(block[-block.ctypes.data % _CACHE_LINE :][: cls.layout.itemsize])


def kernel(function: Function, inline: bool = True) -> Function:
    """Compile `function` for its annotated types, to run without the interpreter's lock.

    A kernel may call itself, but two must not call each other, and a call to itself must not
    pass a literal: either compiles well, and then crashes when it is loaded from the cache.
    """
    inline = inline and function.__name__ not in function.__code__.co_names
    options = {"nogil": True, "error_model": "numpy", "no_cfunc_wrapper": True}
    _kernels.append(numba.njit(forceinline=inline, **options)(function))
    return cast(Function, _kernels[-1])


def large_kernel(function: Function) -> Function:
    """A kernel that is called, since a copy in each caller would take long to compile."""
    return kernel(function, inline=False)


def ingredients() -> Iterator[bytes]:
    """All that the machine code is made from: the kernels' files, constants and structs.

    Numba's own check misses a change to a helper or a constant in another file.
    """
    functions = [dispatcher.py_func for dispatcher in _kernels]
    for name in sorted({*_SUPPORT, *(function.__code__.co_filename for function in functions)}):
        yield Path(name).read_bytes() + f"{name} {Path(name).stat().st_mtime_ns}".encode()
    # The order of the list depends on which module happened to be imported first.
    for function in sorted(functions, key=lambda f: (f.__module__, f.__name__)):
        for name in function.__code__.co_names:
            value = function.__globals__.get(name)
            if isinstance(value, int | float | tuple | np.ndarray):
                yield np.asarray(value).tobytes()
        for hint in function.__annotations__.values():
            yield repr(hint.layout.descr).encode() if hasattr(hint, "layout") else b""


def build(folder: Path, progress: Callable[[float], None] = lambda share: None) -> None:
    """Load each kernel from the folder, or else compile it there. Callees come first."""
    waiting = [dispatcher for dispatcher in _kernels if not dispatcher.overloads]
    for done, dispatcher in enumerate(waiting, start=1):
        *arguments, returned = (
            _SIMPLE_TYPES.get(hint) or numba.from_dtype(hint.layout)
            for hint in get_type_hints(dispatcher.py_func).values()
        )
        # The setting is global, and a program that imports us may have its own.
        theirs, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(folder)
        try:
            dispatcher.enable_caching()
        finally:
            numba.config.CACHE_DIR = theirs
        dispatcher.compile(returned(*arguments))
        dispatcher.disable_compile()
        progress(done / (len(waiting) + 1))
