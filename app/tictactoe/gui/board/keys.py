"""What a key means on the board."""

import time
from typing import NamedTuple

from PyQt6.QtCore import Qt
from PyQt6.QtGui import QKeyEvent

from tictactoe.errors import TicTacToeError
from tictactoe.rules import Cell, Grid, Mark

_Key, _Modifier = Qt.Key, Qt.KeyboardModifier
_FAR = 100
_STEPS: dict[int, tuple[int, int]] = {
    _Key.Key_Left: (-1, 0),
    _Key.Key_Right: (1, 0),
    _Key.Key_Up: (0, -1),
    _Key.Key_Down: (0, 1),
    _Key.Key_Home: (-_FAR, 0),
    _Key.Key_End: (_FAR, 0),
    _Key.Key_PageUp: (0, -_FAR),
    _Key.Key_PageDown: (0, _FAR),
}
_PLAYS = (_Key.Key_Return, _Key.Key_Enter, _Key.Key_Space)
_ERASES = (_Key.Key_Delete, _Key.Key_Backspace)
_MARKS: dict[int, Mark] = {_Key.Key_X: Mark.X, _Key.Key_O: Mark.O}
_COMMANDS = _Modifier.ControlModifier | _Modifier.AltModifier | _Modifier.MetaModifier
_KEYPAD = Grid(3, 3)
_TYPING_SECONDS = 4.0
_DOUBLED_SECONDS = 0.35


class Intent(NamedTuple):
    cursor: Cell
    plays: bool = False
    erases: bool = False
    mark: Mark | None = None
    enters: bool = False
    is_doubled: bool = False
    """It was the second of two in quick succession."""


class KeyReader:
    """Remembers the cell name that is being typed."""

    def __init__(self) -> None:
        self._typed = ""
        self._typed_at = 0.0
        self._last_key = 0

    def read(self, event: QKeyEvent, grid: Grid, cursor: Cell, editing: bool) -> Intent | None:
        """None for a key that is not the board's."""
        key = event.key()
        if event.modifiers() & _COMMANDS or key == _Key.Key_Shift:
            return None
        typed = self._typed if time.monotonic() - self._typed_at < _TYPING_SECONDS else ""
        doubled = key == self._last_key and time.monotonic() - self._typed_at < _DOUBLED_SECONDS
        self._typed, self._typed_at, self._last_key = "", time.monotonic(), key
        column, row = grid.locate(cursor)
        if key in _STEPS:
            across, down = _STEPS[key]
            column = max(0, min(grid.width - 1, column + across))
            return Intent(grid.cell(column, max(0, min(grid.height - 1, row + down))))
        if key in _PLAYS:
            plays = not event.isAutoRepeat()
            return Intent(cursor, plays, enters=plays and key != _Key.Key_Space, is_doubled=doubled)
        if editing and key in _ERASES:
            return Intent(cursor, erases=True)
        # A letter that names one of this board's columns keeps that meaning.
        if editing and key in _MARKS and key - _Key.Key_A >= grid.width:
            return Intent(cursor, mark=_MARKS[key])
        if _Key.Key_A <= key <= _Key.Key_Z:
            self._typed = chr(key).lower()
            return Intent(_named(grid, self._typed + grid.row_label(row), cursor))
        if not _Key.Key_0 <= key <= _Key.Key_9:
            return None
        if typed:
            name = typed + chr(key)
            # Only on a tall board can a row's number have a second digit.
            self._typed = name if len(name) == 2 and int(name[1]) * 10 <= grid.height else ""
            return Intent(_named(grid, name, cursor))
        if grid != _KEYPAD or key == _Key.Key_0:
            return None
        row, column = divmod(key - _Key.Key_1, 3)
        on_keypad = event.modifiers() & _Modifier.KeypadModifier
        return Intent(grid.cell(column, 2 - row if on_keypad else row), not event.isAutoRepeat())


def _named(grid: Grid, name: str, otherwise: Cell) -> Cell:
    try:
        return grid.parse(name)
    except TicTacToeError:
        return otherwise
