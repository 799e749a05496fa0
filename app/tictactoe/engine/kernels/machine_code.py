"""Typed Python that runs as machine code: `@kernel` for functions, and `Struct` for their data.

Numba compiles the kernels into an object file when the package is built (`tools/kernels/`).
Here llvmlite loads that file, and a call of a kernel goes to it through ctypes.
"""

import ctypes
import hashlib
import sys
import threading
from collections.abc import Callable, Iterator
from functools import cache, wraps
from importlib import import_module
from mmap import mmap
from pathlib import Path
from typing import Any, ClassVar, Self, TypeVar, cast

import numpy as np
from numpy.typing import DTypeLike

from tictactoe.errors import EngineError
from tictactoe.text import Text

Function = TypeVar("Function", bound=Callable[..., Any])
Array = Any
"""A NumPy array inside a `Struct`. Its items are plain numbers to a kernel."""

FOLDER = Path(__file__).with_name("built")
BASELINE, WITH_AVX2 = "baseline", "x86-64-v3"
KERNELS: list[Any] = []
"""Each comes after those that it calls. Its Python is its `__wrapped__`."""

_TOP_MODULES = ("rows.search", "rows.proof", "rows.threes", "ultimate.search")
_CACHE_LINE = 64
_Pair = ctypes.c_int64 * 2
_C_TYPES: dict[type, Any] = {int: ctypes.c_int64, bool: ctypes.c_bool}
_loading = threading.Lock()


def array(item: DTypeLike, *shape: int) -> Array:
    return np.dtype((item, shape))


def _field(name: str) -> property:
    return property(
        lambda struct: struct.record[name],
        lambda struct, value: struct.record.__setitem__(name, value),
    )


class Struct:
    """A block of memory with named fields: `int`s, other structs, and what `array` declares.

    Kernels get it as one pointer, so they need nothing of Python's or of Numba's.
    """

    layout: ClassVar[np.dtype[Any]]

    def __init_subclass__(cls) -> None:
        fields = [
            (name, getattr(cls, name, getattr(hint, "layout", np.int64)))
            for name, hint in cls.__annotations__.items()
        ]
        cls.layout = np.dtype(fields, align=True)
        for name, _ in fields:
            setattr(cls, name, _field(name))

    def __init__(self, block: Array) -> None:
        self.record = block.view(self.layout)[0]
        self._as_parameter_ = ctypes.c_void_p(block.ctypes.data)

    @classmethod
    def zeroed(cls) -> Self:
        """It starts on a cache line, so that no vector in it need straddle two."""
        block = np.zeros(cls.layout.itemsize + _CACHE_LINE, np.uint8)
        return cls(block[-block.ctypes.data % _CACHE_LINE :][: cls.layout.itemsize])

    @classmethod
    def mapped(cls) -> Self:
        """Zeroed too, for a large one of which a search uses little: only touched pages cost."""
        return cls(np.frombuffer(mmap(-1, cls.layout.itemsize), np.uint8))


def kernel(function: Function, inline: bool = True) -> Function:
    """Run `function` as machine code for its annotated types, without the interpreter's lock.

    A kernel may call itself, but two must not call each other, and a call to itself must not
    pass a literal, for which Numba would compile another copy.
    """
    returns = function.__annotations__["return"]

    @wraps(function)
    def call(*arguments: object) -> object:
        # Numba's convention: first a place for the result, and one for an exception.
        result = _Pair()
        if _entry(function)(result, _Pair(), *arguments) > 0:
            raise RuntimeError(f"the kernel {function.__name__} failed")
        if returns in _C_TYPES:
            return returns(result[0])
        return returns and tuple(result)

    vars(call)["inline"] = inline and function.__name__ not in function.__code__.co_names
    KERNELS.append(call)
    return cast(Function, call)


def large_kernel(function: Function) -> Function:
    """A kernel that is called, since a copy in each caller would take long to compile."""
    return kernel(function, inline=False)


def symbol(function: Callable[..., object]) -> str:
    return f"{function.__module__}.{function.__name__}".replace(".", "_")


def object_file(processor: str) -> Path:
    """Its name changes with the source, so that stale machine code is never run."""
    for module in _TOP_MODULES:
        import_module(f"{__package__}.{module}")
    fingerprint = hashlib.sha256(b"".join(_ingredients())).hexdigest()[:16]
    return FOLDER / f"{sys.platform}-{processor}-{fingerprint}.o"


def this_processor() -> str:
    simd = np.show_config("dicts")["SIMD Extensions"]
    features = {*simd.get("baseline", ()), *simd.get("found", ())}
    # NumPy has named the same features in both ways.
    return WITH_AVX2 if "X86_V3" in features or {"AVX2", "FMA3"} <= features else BASELINE


def _ingredients() -> Iterator[bytes]:
    """All that the machine code is made from: the kernels' files, constants and structs."""
    functions = sorted((each.__wrapped__ for each in KERNELS), key=symbol)
    for file in dict.fromkeys(function.__globals__["__file__"] for function in functions):
        yield Path(file).read_text("utf-8").encode()
    constants, structs = {}, dict[Any, None]()
    for function in functions:
        for name in function.__code__.co_names:
            value = function.__globals__.get(name)
            if isinstance(value, int | float | tuple | np.ndarray):
                constants[function.__module__, name] = value
        structs |= {hint: None for hint in function.__annotations__.values() if _is_struct(hint)}
    yield from (repr(np.asarray(value).tolist()).encode() for value in constants.values())
    yield from (repr(struct.layout.descr).encode() for struct in structs)


def _is_struct(hint: object) -> bool:
    return hasattr(hint, "layout")


@cache
def _entry(function: Callable[..., object]) -> Callable[..., int]:
    *hints, _ = function.__annotations__.values()
    types = (ctypes.c_void_p if _is_struct(hint) else _C_TYPES[hint] for hint in hints)
    prototype = ctypes.CFUNCTYPE(ctypes.c_int32, ctypes.c_void_p, ctypes.c_void_p, *types)
    return prototype(load()(symbol(function)))


def load() -> Callable[[str], int]:
    """What finds a symbol's address. The first call loads the machine code."""
    with _loading:
        return _loaded()


@cache
def _loaded() -> Callable[[str], int]:
    file = object_file(this_processor())
    if file.with_suffix(".so").exists():
        # A bundle has linked the object, so that it can do without llvmlite.
        library = ctypes.CDLL(str(file.with_suffix(".so")))
        return lambda name: ctypes.cast(library[name], ctypes.c_void_p).value or 0
    if not file.exists():
        raise EngineError(
            Text(
                "The engine for the big games was not built from this source, or not for this "
                "system. Install the app again, or in its folder run: make run"
            )
        )
    from llvmlite import binding

    binding.initialize_native_target()
    binding.initialize_native_asmprinter()
    machine = binding.Target.from_default_triple().create_target_machine(codemodel="jitdefault")
    # With `use_lmm` all sections lie together, as the code's short addresses need.
    loader = binding.create_mcjit_compiler(binding.parse_assembly(""), machine, use_lmm=True)
    loader.add_object_file(str(file))
    loader.finalize_object()
    return cast(Callable[[str], int], loader.get_function_address)
