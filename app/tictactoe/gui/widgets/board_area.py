"""Lays out a place that has a board. Only the window's size decides where the board is."""

from PyQt6.QtCore import QRect
from PyQt6.QtGui import QFont, QResizeEvent
from PyQt6.QtWidgets import QWidget

from tictactoe.gui.look.forms import larger, not_none

_MOST_GROWTH = 1.4
_MARGIN = 14
_LEAST_COLUMN, _MOST_COLUMN = 15, 32
"""In lines of text, like the other measures here, so that all of it grows with the font."""
_ROOMY_BOARD = 50
_BAR_ABOVE, _STATUS_BELOW = 8, 6
_STATUS_BESIDE, _STATUS_OVER_PANEL = 11, 7.5


class BoardArea(QWidget):
    """Beside the board stand the place's bar, the sentence, and under them any pane.

    In a tall window the bar is above the board, and the sentence below it.
    """

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.column = QRect()
        """Where a notice may lie without hiding the board."""
        self._parts: tuple[QWidget, QWidget, QWidget] | None = None
        self._pane: QWidget | None = None
        self._is_panel = False

    def arrange(
        self, board: QWidget, bar: QWidget, status: QWidget, pane: QWidget | None, is_panel: bool
    ) -> None:
        """A pane that `is_panel` gets room of its own. Any other lies where there is some."""
        if (self._parts, self._pane) == ((board, bar, status), pane):
            return
        for old in {*(self._parts or ()), self._pane} - {board, bar, status, pane}:
            if old:
                old.hide()
        self._parts, self._pane, self._is_panel = (board, bar, status), pane, is_panel
        self._place()
        for part in filter(None, (bar, pane)):
            part.show()
            part.raise_()

    def resizeEvent(self, event: QResizeEvent | None) -> None:
        """Beside a large board, the words grow too."""
        window = not_none(self.window())
        lines = min(self.height(), self.width() * 0.6) / window.fontMetrics().height()
        growth = round(max(1.0, min(_MOST_GROWTH, lines / _ROOMY_BOARD)), 1)
        self.setFont(larger(window, growth, bold=False) if growth > 1 else QFont())
        self._place()

    def _place(self) -> None:
        if self._parts:
            room = self.rect().adjusted(_MARGIN // 2, _MARGIN // 2, -_MARGIN, -_MARGIN // 2)
            boxes = (self._beside if room.width() > room.height() * 1.1 else self._stacked)(room)
            for part, box in zip((*self._parts, self._pane), boxes, strict=True):
                if part:
                    part.setGeometry(box)

    def _beside(self, room: QRect) -> tuple[QRect, ...]:
        assert self._parts
        line = self.fontMetrics().height()
        width = max(room.width() - room.height() - _MARGIN, _LEAST_COLUMN * line)
        width = min(width, _MOST_COLUMN * line, round(room.width() * 0.45))
        side = min(room.height(), room.width() - width - _MARGIN)
        left = room.left() + (room.width() - side - _MARGIN - width) // 2
        column = self.column = QRect(left + side + _MARGIN, room.top(), width, room.height())
        bar = _top(column, min(self._parts[1].sizeHint().height(), round(column.height() * 0.38)))
        rest = column.adjusted(0, bar.height() + 4, 0, -_MARGIN // 2)
        wanted = round(line * (_STATUS_OVER_PANEL if self._is_panel else _STATUS_BESIDE))
        if self._pane and not self._is_panel:
            wanted = min(wanted, rest.height() * 2 // 5)
        status = _top(rest, min(wanted, rest.height()))
        pane = rest.adjusted(0, status.height() + 6, 0, 0)
        if not self._is_panel:
            pane.setTop(max(pane.top(), pane.bottom() - 14 * line))
        return QRect(left, room.top(), side, room.height()), bar, status, pane

    def _stacked(self, room: QRect) -> tuple[QRect, ...]:
        assert self._parts
        line, room = self.fontMetrics().height(), room.adjusted(_MARGIN // 2, 0, 0, 0)
        bar = _top(room, min(self._parts[1].sizeHint().height(), _BAR_ABOVE * line))
        rest = room.adjusted(0, bar.height() + 4, 0, 0)
        pane = bar.adjusted(0, 2 * line, 0, 0)
        if self._is_panel:
            pane = rest.adjusted(0, round(rest.height() * 0.68), 0, 0)
            rest.setBottom(pane.top() - 6)
        board = rest.adjusted(0, 0, 0, -_STATUS_BELOW * line)
        self.column = _top(room, bar.height())
        return board, bar, rest.adjusted(0, board.height(), 0, 0), pane


def _top(box: QRect, height: int) -> QRect:
    return QRect(box.left(), box.top(), box.width(), height)
