"""The library as a table, read a page at a time as the user scrolls."""

from PyQt6.QtCore import QAbstractTableModel, QModelIndex, QObject, Qt, pyqtSignal

from tictactoe.errors import LibraryError
from tictactoe.level import Level
from tictactoe.library.games import Entry, Library
from tictactoe.phrases import say, tr
from tictactoe.phrases.game import computer_name, listed
from tictactoe.rules import Result, find_game
from tictactoe.text import printable

_PAGE = 100
_TOP = QModelIndex()
_DISPLAY = Qt.ItemDataRole.DisplayRole


class GameList(QAbstractTableModel):
    failed = pyqtSignal(str)

    def __init__(self, library: Library, parent: QObject) -> None:
        super().__init__(parent)
        self._library = library
        self._headings = [tr("Date"), tr("Game"), tr("Opponent"), tr("Result"), tr("Moves")]
        self.entries: list[Entry] = []
        self._rows: list[list[str]] = []
        self._more = False

    def reload(self) -> None:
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
            page = self._library.entries(self.entries[-1].id if self.entries else None, _PAGE)
        except LibraryError as error:
            page = []
            self.failed.emit(say(error.text))
        self._more = len(page) == _PAGE
        if page:
            self.beginInsertRows(_TOP, len(self._rows), len(self._rows) + len(page) - 1)
            self.entries += page
            self._rows += map(_row, page)
            self.endInsertRows()


def _row(entry: Entry) -> list[str]:
    started = printable(str(entry.started))
    try:
        game, level = find_game(entry.game), Level(entry.level)
        opponent = computer_name(level, game) if entry.computer else tr("Two players")
        moves = str(len(entry.moves.split()))
        return [started, say(game.title), opponent, _result(entry), moves]
    except (ValueError, AttributeError):
        return [started, tr("Damaged"), "", "", ""]


def _result(entry: Entry) -> str:
    if not entry.result:
        words = [tr("Unfinished")]
    elif Result(entry.result) is Result.DRAW:
        words = [tr("Drawn")]
    elif not entry.computer or not entry.own:
        words = [tr("{mark} won", mark=entry.result.upper())]
    elif entry.result == entry.computer:
        words = [tr("Resigned") if entry.resigned else tr("Lost")]
    else:
        words = [tr("Won with help") if entry.assisted else tr("Won")]
    return listed(words if entry.own else [*words, tr("not counted")])
