"""Standard input and output, made safe for whatever terminal or pipe is there."""

import codecs
import io
import os
import shutil
import sys
import unicodedata
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from tictactoe.text import printable

if TYPE_CHECKING:
    from tqdm import tqdm

_LONGEST_LINE = 10_000
_PLAIN = str.maketrans(
    dict(zip("×≈−…≤≥∞αβ", ("x", "~", "-", "...", "<=", ">=", "inf", "alpha", "beta"), strict=True))
)
_NEAREST_ASCII = "nearest-ascii"
_VIRTUAL_TERMINAL_PROCESSING = 4


def prepare() -> None:
    codecs.register_error(_NEAREST_ASCII, _nearest_ascii)
    # Python writes UTF-8 in the C locale, but that is how a terminal says that it has only ASCII.
    plain = os.environ.get("LC_ALL") in ("C", "POSIX") and "PYTHONIOENCODING" not in os.environ
    encoding = "ascii" if plain else None
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=encoding, errors=_NEAREST_ASCII)
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")


def can_show_chinese() -> bool:
    return bool("棋".encode(getattr(sys.stdout, "encoding", None) or "utf-8", "ignore"))


def uses_colour() -> bool:
    wanted = not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
    return wanted and is_terminal(sys.stdout) and _obeys_escapes()


def _obeys_escapes() -> bool:
    """A Windows console does once it is asked to, and an old one never."""
    if sys.platform == "win32":
        import ctypes
        import msvcrt

        kernel, mode = ctypes.windll.kernel32, ctypes.c_ulong()
        handle = ctypes.c_void_p(msvcrt.get_osfhandle(sys.stdout.fileno()))
        return bool(
            kernel.GetConsoleMode(handle, ctypes.byref(mode))
            and kernel.SetConsoleMode(handle, mode.value | _VIRTUAL_TERMINAL_PROCESSING)
        )
    return True


def is_terminal(stream: object) -> bool:
    return isinstance(stream, io.IOBase) and stream.isatty()


def read_line() -> str | None:
    """The next line, cut to a sane length, or None at the end of input."""
    line = rest = sys.stdin.readline(_LONGEST_LINE) if sys.stdin else ""
    while len(rest) == _LONGEST_LINE and not rest.endswith("\n"):
        rest = sys.stdin.readline(_LONGEST_LINE)
    return line.strip().lstrip("\ufeff") if line else None


def flush() -> None:
    if sys.stdout:
        sys.stdout.flush()


def warn(message: str) -> None:
    if is_terminal(sys.stderr):
        print("\r", " " * 40, end="\r", file=sys.stderr)  # A progress bar may stand there.
    print(f"tictactoe: {printable(message)}", file=sys.stderr, flush=True)


def _nearest_ascii(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    # One character at a time, since normalising a run of combining marks is quadratic.
    run = error.object[error.start : error.end].translate(_PLAIN)
    text = "".join(unicodedata.normalize("NFKD", character) for character in run)
    letters = "".join(character for character in text if not unicodedata.combining(character))
    return letters.encode("ascii", "replace").decode(), error.end


def progress(items: Iterable[Any] = (), total: int | None = None) -> "tqdm[Any]":
    """A bar on standard error, if that is a terminal. It is erased at the end."""
    from tqdm import tqdm  # It would slow every launch.

    shape = "{percentage:3.0f}% |{bar:24}| {desc}" if total else "{n:,} [{elapsed}]"
    columns, rows = shutil.get_terminal_size()  # tqdm would hide in a terminal that gives no size.
    return tqdm(
        items,
        total=total,
        leave=False,
        disable=not is_terminal(sys.stderr),
        bar_format=shape,
        ncols=columns - 1,
        nrows=rows,
    )
