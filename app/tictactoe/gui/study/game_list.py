"""The library as a table, read a page at a time as the user scrolls."""

from PyQt6.QtCore import QAbstractTableModel, QModelIndex, QObject, Qt, QTimer, pyqtSignal, pyqtSlot

from tictactoe.errors import LibraryError
from tictactoe.phrases import library as phrases
from tictactoe.phrases import say, tr
from tictactoe.storage.library import Filter, Library
from tictactoe.storage.rows import Entry
from tictactoe.text import excerpt

_PAGE = 100
_SEARCHED_AT_ONCE = 200
"""Looking for text reads every game, so the window gets a turn after this many."""
_TOP = QModelIndex()
_DISPLAY = Qt.ItemDataRole.DisplayRole


class GameList(QAbstractTableModel):
    failed = pyqtSignal(str)
    grown = pyqtSignal()
    """A search has gone a step further."""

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
        self._filter = Filter()
        self._before: int | None = None
        """The games below this id have not been looked at. With None, none has."""
        self._missing = 0
        self._next_step = QTimer(self)
        self._next_step.setSingleShot(True)
        self._next_step.timeout.connect(self._search_on)

    @property
    def searching(self) -> bool:
        return self._next_step.isActive()

    def reload(self, wanted: Filter) -> None:
        self._next_step.stop()
        self.beginResetModel()
        self._filter, self._before, self.entries, self._rows = wanted, 0, [], []
        self.endResetModel()
        self._before = None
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
        return bool(self._before) and not (self.searching or parent.isValid())

    def fetchMore(self, parent: QModelIndex) -> None:
        self._missing = _PAGE
        self._search_on()

    @pyqtSlot()
    def _search_on(self) -> None:
        try:
            before = self._before or self._library.newest_id() + 1
            oldest = max(0, before - _SEARCHED_AT_ONCE) if self._filter.text.strip() else 0
            page = self._library.entries(before, self._missing, self._filter, oldest)
        except LibraryError as error:
            page, oldest = [], 0
            self.failed.emit(say(error.text))
        self._missing -= len(page)
        self._before = oldest if self._missing else page[-1].id
        if self._missing and oldest:
            self._next_step.start(0)
        if page:
            self.beginInsertRows(_TOP, len(self._rows), len(self._rows) + len(page) - 1)
            self.entries += page
            self._rows += (_row(entry, self._filter.viewer) for entry in page)
            self.endInsertRows()
        self.grown.emit()


def _row(entry: Entry, viewer: int | None) -> list[str]:
    return [*phrases.row(entry, viewer), excerpt(str(entry.title))]
