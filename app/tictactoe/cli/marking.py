"""What `check`, `tournament` and `match` share: a progress bar, and marks as a CSV file."""

import csv
import shutil
import sys
import time
from argparse import ArgumentParser
from collections.abc import Callable, Iterable
from pathlib import Path

from tictactoe.cli import console
from tictactoe.errors import RecordError
from tictactoe.phrases import tr
from tictactoe.text import Text, printable

_BAR_CELLS = 24
_REDRAW_SECONDS = 0.1
_FORMULA_STARTS = tuple("=+-@\t\r＝＋－＠")


class ProgressBar:
    """One line of standard error, if that is a terminal. Leaving the block erases it."""

    def __init__(self) -> None:
        self._is_shown = console.is_terminal(sys.stderr)
        self._line, self._width = "", 0
        self._drawn_at = 0.0

    def __enter__(self) -> "ProgressBar":
        return self

    def __exit__(self, *error: object) -> None:
        self._erase()

    def show(self, done: int, total: int, note: str) -> None:
        if self._is_shown:
            self._line = f"[{('#' * (_BAR_CELLS * done // total)).ljust(_BAR_CELLS, '-')}] {note}"
            if time.monotonic() - self._drawn_at > _REDRAW_SECONDS:
                self._draw()

    def above(self, show: Callable[[str], None], line: str) -> None:
        """Let `show` print a line without breaking the bar."""
        self._erase()
        show(line)
        self._draw()

    def _draw(self) -> None:
        if self._line:
            line = self._line.ljust(self._width)[: shutil.get_terminal_size().columns - 1]
            print(line, end="\r", file=sys.stderr, flush=True)
            self._width, self._drawn_at = len(line), time.monotonic()

    def _erase(self) -> None:
        if self._width:
            print("\r", " " * self._width, sep="", end="\r", file=sys.stderr, flush=True)
            self._width = 0


def add_csv_option(parser: ArgumentParser) -> None:
    parser.add_argument("--csv", metavar="FILE", type=Path, help=tr("also save the table there"))


def save_csv(path: Path, rows: Iterable[Iterable[object]] | None = None) -> None:
    """With no rows it only makes sure, before the long work, that the file can be written."""
    name = printable(str(path))
    if path.suffix.lower() == ".py":  # As when the file's name is forgotten before the bots'.
        raise RecordError(Text("--csv would overwrite {file}, which is Python.", file=name))
    try:
        with path.open("a" if rows is None else "w", encoding="utf-8-sig", newline="") as file:
            csv.writer(file).writerows(map(_as_text, row) for row in rows or ())
    except OSError as error:
        cause = Text("The system says: {message}.", message=error.strerror)
        raise RecordError(Text("Cannot save {file}: {cause}", file=name, cause=cause)) from None


def _as_text(value: object) -> object:
    """A spreadsheet would run a name such as =cmd.py as a formula."""
    is_formula = isinstance(value, str) and value.lstrip().startswith(_FORMULA_STARTS)
    return f"'{value}" if is_formula else value
