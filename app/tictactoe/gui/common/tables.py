"""The window's lists: tiles, the table of games, and bars of wins, draws and losses."""

import math
from collections.abc import Callable, Sequence
from functools import lru_cache

from PyQt6.QtCore import (
    QAbstractTableModel,
    QEvent,
    QModelIndex,
    QObject,
    QRectF,
    QSize,
    Qt,
    pyqtSignal,
)
from PyQt6.QtGui import QColor, QIcon, QPainter, QPixmap, QResizeEvent
from PyQt6.QtWidgets import (
    QHeaderView,
    QListWidget,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from tictactoe.gui.common import forms, theme
from tictactoe.gui.common.forms import not_none
from tictactoe.gui.common.pen import LEFT, inset, outline, write
from tictactoe.phrases.game import listed

_TOP = QModelIndex()
_DISPLAY, _COUNTS = Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.UserRole
_ROWS_MEASURED = 30
_WIDEST_COLUMN = 14
"""In lines of text."""


class _Games(QAbstractTableModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.headings: Sequence[str] = ()
        self.keys: Sequence[int] = ()
        self.row_of: Callable[[int], Sequence[str]] = lambda _: ()

    def rowCount(self, parent: QModelIndex = _TOP) -> int:
        return 0 if parent.isValid() else len(self.keys)

    def columnCount(self, parent: QModelIndex = _TOP) -> int:
        return len(self.headings)

    def data(self, index: QModelIndex, role: int = _DISPLAY) -> str | None:
        return self.row_of(self.keys[index.row()])[index.column()] if role == _DISPLAY else None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = _DISPLAY
    ) -> str | None:
        is_heading = role == _DISPLAY and orientation is Qt.Orientation.Horizontal
        return self.headings[section] if is_heading else None


class GameTable(QTableView):
    """A row is read only when it comes into view, so any number of games costs the same."""

    selected = pyqtSignal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._games = _Games(self)
        self.setModel(self._games)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setTabKeyNavigation(False)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.header = not_none(self.horizontalHeader())
        self.header.setHighlightSections(False)
        self.header.setDefaultAlignment(LEFT)
        self.header.setStretchLastSection(True)
        self.header.setResizeContentsPrecision(_ROWS_MEASURED)
        not_none(self.verticalHeader()).hide()
        not_none(self.selectionModel()).selectionChanged.connect(self.selected)

    def show_games(
        self, headings: Sequence[str], keys: Sequence[int], row_of: Callable[[int], Sequence[str]]
    ) -> None:
        games = self._games
        games.beginResetModel()
        games.headings, games.keys, games.row_of = headings, keys, lru_cache(1000)(row_of)
        games.endResetModel()
        self._fit()
        self.selected.emit()

    def changeEvent(self, event: QEvent | None) -> None:
        super().changeEvent(event)
        if event and event.type() is QEvent.Type.FontChange and self._games.keys:
            self._fit()

    def _fit(self) -> None:
        line = self.fontMetrics().height()
        not_none(self.verticalHeader()).setDefaultSectionSize(line + 9)
        self.header.setMaximumSectionSize(_WIDEST_COLUMN * line)
        self.resizeColumnsToContents()

    def chosen(self) -> list[int]:
        """The keys of the selected rows."""
        ranges = not_none(self.selectionModel()).selection()
        spans = (ranges[index] for index in range(len(ranges)))
        return [key for span in spans for key in self._games.keys[span.top() : span.bottom() + 1]]


class BarTree(QTreeWidget):
    """Rows of words, whose last column is a bar in three parts, each with its count."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setItemDelegate(_BarPainter(self))
        self.setRootIsDecorated(False)
        self.setAllColumnsShowFocus(True)
        not_none(self.header()).setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)

    def add(
        self, words: Sequence[str], counts: Sequence[int] = (), inks: Sequence[QColor] = ()
    ) -> QTreeWidgetItem:
        """The last of the words stands for the bar, for a screen reader."""
        item = QTreeWidgetItem(self, words)
        if sum(counts):
            item.setData(len(words) - 1, _COUNTS, tuple(zip(counts, inks, strict=True)))
            item.setToolTip(len(words) - 1, words[-1])
        return item


class _BarPainter(QStyledItemDelegate):
    def initStyleOption(self, option: QStyleOptionViewItem | None, index: QModelIndex) -> None:
        super().initStyleOption(option, index)
        if option and index.data(_COUNTS):
            option.text = ""

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex) -> QSize:
        least = QSize(0, round(1.4 * option.fontMetrics.height()))
        return super().sizeHint(option, index).expandedTo(least)

    def paint(
        self, painter: QPainter | None, option: QStyleOptionViewItem, index: QModelIndex
    ) -> None:
        super().paint(painter, option, index)
        if not (painter and (parts := index.data(_COUNTS))):
            return
        box = inset(QRectF(option.rect), 3)
        unit = box.width() / sum(count for count, _ in parts)
        painter.save()
        for count, colour in parts:
            box.setWidth(count * unit)
            painter.fillRect(box, colour)
            outline(painter, box, theme.current().grid, 1, 0)
            if box.width() > option.fontMetrics.horizontalAdvance(f"{count:,}"):
                ink = QColor("black" if colour.lightnessF() > 0.5 else "white")
                write(painter, box, f"{count:,}", ink, box.height() * 0.8)
            box.moveLeft(box.right())
        painter.restore()


_LEAST_WIDTH, _PICTURE, _WORDS = 5.6, 3.8, 3.6
"""In lines of text, so that a tile grows with the font."""


class TileList(QListWidget):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setViewMode(QListWidget.ViewMode.IconMode)
        self.setMovement(QListWidget.Movement.Static)
        self.setWordWrap(True)
        self.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def add(self, picture: QPixmap, words: str) -> None:
        self.addItem("")
        self.change(self.count() - 1, picture, words)
        self._fit()

    def change(self, row: int, picture: QPixmap, words: str, spoken: str = "") -> None:
        item, icon = forms.not_none(self.item(row)), QIcon(picture)
        icon.addPixmap(picture, QIcon.Mode.Selected)  # Qt would tint it.
        item.setIcon(icon)
        item.setText(words)
        said = listed(filter(None, (*words.splitlines(), spoken)))
        item.setData(Qt.ItemDataRole.AccessibleTextRole, said)

    def resizeEvent(self, event: QResizeEvent | None) -> None:
        self._fit()
        super().resizeEvent(event)

    def _fit(self) -> None:
        line, room = self.fontMetrics().height(), self.width() - 2
        most = max(1, int(room / (_LEAST_WIDTH * line)))
        rows = max(1, math.ceil(self.count() / most))
        columns = max(1, math.ceil(self.count() / rows))
        size = QSize(room // columns, round((_PICTURE + _WORDS) * line))
        self.setIconSize(QSize(line, line) * _PICTURE)
        self.setGridSize(size)
        for row in range(self.count()):
            forms.not_none(self.item(row)).setSizeHint(size)
        self.setFixedHeight(rows * size.height() + 2)
