"""The library as a table, read a page at a time as the user scrolls."""

from PyQt6.QtCore import QAbstractTableModel, QModelIndex, QObject, Qt, pyqtSignal

from tictactoe.errors import LibraryError
from tictactoe.gui.board.scene import shows_stones
from tictactoe.library.games import Filter, Library
from tictactoe.library.rows import DAMAGE, Entry
from tictactoe.phrases import say, tr
from tictactoe.phrases.game import listed, player_name
from tictactoe.phrases.sides import side
from tictactoe.rules import Ending, Mark, Result, Variant, find_variant
from tictactoe.settings import Settings
from tictactoe.text import printable

_PAGE = 100
_TOP = QModelIndex()
_DISPLAY = Qt.ItemDataRole.DisplayRole


class GameList(QAbstractTableModel):
    failed = pyqtSignal(str)

    def __init__(self, library: Library, settings: Settings, parent: QObject) -> None:
        super().__init__(parent)
        self._library, self._settings = library, settings
        self._headings = [
            tr("Date"),
            tr("Game"),
            tr("X or Black"),
            tr("O or White"),
            tr("Result"),
            tr("Moves"),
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
            self._rows += (_row(entry, self._settings) for entry in page)
            self.endInsertRows()


def _row(entry: Entry, settings: Settings) -> list[str]:
    started = printable(str(entry.started))
    try:
        variant = find_variant(entry.game)
        names = (player_name(entry.seats, mark, variant) for mark in Mark)
        result = _result(entry, variant, shows_stones(settings, variant))
        return [started, say(variant.title), *names, result, str(len(entry.moves.split()))]
    except DAMAGE:
        return [started, tr("Damaged"), "", "", "", ""]


def _result(entry: Entry, variant: Variant, stones: bool) -> str:
    you = entry.seats.you if entry.own else None
    if not entry.result:
        words = [tr("Unfinished")]
    elif Result(entry.result) is Result.DRAW:
        words = [tr("Drawn")]
    elif not you:
        winner = Mark(entry.result)
        named = entry.seats.of(winner).name or entry.seats.you
        name = player_name(entry.seats, winner, variant) if named else side(winner, stones)
        words = [tr("{mark} won", mark=name)]
    elif entry.result != you:
        words = [tr("Resigned") if entry.decision == Ending.RESIGNATION else tr("Lost")]
    else:
        words = [tr("Won with help") if entry.assisted else tr("Won")]
    how = {
        Ending.TIME: tr("on time"),
        Ending.FORFEIT: tr("by forfeit"),
        Ending.AGREEMENT: tr("by agreement"),
        Ending.FOUL: tr("by a foul"),
    }
    words += [text for ending, text in how.items() if ending == entry.decision]
    return listed(words if entry.own or not entry.result else [*words, tr("not counted")])
