"""The library as a table, read a page at a time as the user scrolls."""

from PyQt6.QtCore import QAbstractTableModel, QModelIndex, QObject, Qt, pyqtSignal

from tictactoe.errors import LibraryError
from tictactoe.library.games import Filter, Library
from tictactoe.library.rows import Entry
from tictactoe.phrases import library as phrases
from tictactoe.phrases import say, tr
from tictactoe.text import excerpt

_PAGE = 100
_TOP = QModelIndex()
_DISPLAY = Qt.ItemDataRole.DisplayRole


class GameList(QAbstractTableModel):
    failed = pyqtSignal(str)

    def __init__(self, library: Library, parent: QObject) -> None:
        super().__init__(parent)
        self._library = library
        self._headings = [
            tr("Date"),
            tr("Game"),
            tr("X or Black"),
            tr("O or White"),
            tr("Result"),
            tr("Moves"),
            tr("Title"),
        ]
        self.entries: list[Entry] = []
        self._rows: list[list[str]] = []
        self._more = False
        self._filter = Filter()

    def reload(self, wanted: Filter) -> None:
        self._filter = wanted
        self.beginResetModel()
        self.entries, self._rows = [], []
        self.endResetModel()
        self.fetchMore(_TOP)

    def rowCount(self, parent: QModelIndex = _TOP) -> int:
        return 0 if parent.isValid() else len(self._rows)

    def columnCount(self, parent: QModelIndex = _TOP) -> int:
        return len(self._headings)

    def data(self, index: QModelIndex, role: int = _DISPLAY) -> str | None:
        return self._rows[index.row()][index.column()] if role == _DISPLAY else None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = _DISPLAY
    ) -> str | None:
        is_heading = role == _DISPLAY and orientation is Qt.Orientation.Horizontal
        return self._headings[section] if is_heading else None

    def canFetchMore(self, parent: QModelIndex) -> bool:
        return self._more and not parent.isValid()

    def fetchMore(self, parent: QModelIndex) -> None:
        try:
            last = self.entries[-1].id if self.entries else None
            page = self._library.entries(last, _PAGE, self._filter)
        except LibraryError as error:
            page = []
            self.failed.emit(say(error.text))
        self._more = len(page) == _PAGE
        if page:
            self.beginInsertRows(_TOP, len(self._rows), len(self._rows) + len(page) - 1)
            self.entries += page
            self._rows += (_row(entry, self._filter.viewer) for entry in page)
            self.endInsertRows()


def _row(entry: Entry, viewer: int | None) -> list[str]:
    return [*phrases.row(entry, viewer), excerpt(str(entry.title))]
