"""A file of many games as a list, from which one is opened or all go into the library."""

from collections.abc import Callable, Iterator
from contextlib import closing

from PyQt6.QtCore import QAbstractTableModel, QModelIndex, QObject, Qt, pyqtSignal, pyqtSlot
from PyQt6.QtGui import QHideEvent
from PyQt6.QtWidgets import (
    QDialog,
    QLabel,
    QLineEdit,
    QProgressBar,
    QPushButton,
    QTreeView,
    QWidget,
)

from tictactoe.engine import Limit
from tictactoe.errors import LibraryError, TicTacToeError
from tictactoe.formats.files import Collection, distinct
from tictactoe.game.study import Study
from tictactoe.gui.desktop.storage import Storage
from tictactoe.gui.look import forms
from tictactoe.gui.worker import WorkerThread
from tictactoe.phrases import library as phrases
from tictactoe.phrases import say, tr
from tictactoe.phrases.game import sentences
from tictactoe.rules import Variant
from tictactoe.storage.origins import study_of
from tictactoe.text import Text, excerpt

_TOP = QModelIndex()
_DISPLAY = Qt.ItemDataRole.DisplayRole
_GAMES_PER_REPORT, _MOST_NOTES = 50, 3


class _ListedGames(QAbstractTableModel):
    def __init__(self, collection: Collection, parent: QObject) -> None:
        super().__init__(parent)
        self._games = collection.games
        self.numbers = list(range(1, len(self._games) + 1))
        """Of the games on show."""
        names = "X", "O", "Players", "Result", "Date", "Event", "Title"
        used = {name for game in self._games for name, value in game.tags.items() if value}
        self._columns = ["", *(name for name in names if name in used)]

    def find(self, text: str) -> None:
        self.beginResetModel()
        words = (" ".join(game.tags.values()).casefold() for game in self._games)
        wanted = text.strip().casefold()
        self.numbers = [number for number, said in enumerate(words, start=1) if wanted in said]
        self.endResetModel()

    def rowCount(self, parent: QModelIndex = _TOP) -> int:
        return 0 if parent.isValid() else len(self.numbers)

    def columnCount(self, parent: QModelIndex = _TOP) -> int:
        return len(self._columns)

    def data(self, index: QModelIndex, role: int = _DISPLAY) -> str | None:
        if role != _DISPLAY:
            return None
        number, name = self.numbers[index.row()], self._columns[index.column()]
        return excerpt(self._games[number - 1].tags.get(name, "")) if name else str(number)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = _DISPLAY
    ) -> str | None:
        is_heading = role == _DISPLAY and orientation is Qt.Orientation.Horizontal
        return phrases.tag_name(self._columns[section]) if is_heading else None


class CollectionDialog(QDialog):
    chosen = pyqtSignal(int)
    """The game of this number is to be opened."""

    textFilter: QLineEdit
    fileGameList: QTreeView
    messageLabel: QLabel
    importBar: QProgressBar
    openButton: QPushButton
    importButton: QPushButton

    def __init__(
        self, collection: Collection, variant: Variant, storage: Storage, parent: QWidget
    ) -> None:
        """`variant` is for the games that name none."""
        super().__init__(parent)
        forms.load(self, "collection_dialog")
        self._collection, self._variant, self._storage = collection, variant, storage
        self._games, self._worker = _ListedGames(collection, self), WorkerThread(self)
        self.fileGameList.setModel(self._games)
        forms.not_none(self.fileGameList.header()).setResizeContentsPrecision(50)
        for column in range(self._games.columnCount()):
            self.fileGameList.resizeColumnToContents(column)
            self.fileGameList.setColumnWidth(column, self.fileGameList.columnWidth(column) + 12)
        self.messageLabel.setText(tr("It holds {count:,} games.", count=len(collection.games)))
        self.importBar.setMaximum(len(collection.games))
        self.fileGameList.setCurrentIndex(self._games.index(0, 0))
        self.fileGameList.setFocus()
        self.textFilter.textChanged.connect(self._find)
        self.fileGameList.activated.connect(self._open)
        self.openButton.clicked.connect(self._open)
        self.importButton.clicked.connect(self._start_import)
        self._worker.progressed.connect(self.importBar.setValue)
        self._worker.finished.connect(self._end_import)
        self._worker.failed.connect(self._end_import)

    def hideEvent(self, event: QHideEvent | None) -> None:
        """What has been added stays, and a second try goes on from there."""
        if not (event and event.spontaneous()):
            self._worker.shut_down()

    @pyqtSlot(str)
    def _find(self, text: str) -> None:
        self._games.find(text)
        self.fileGameList.setCurrentIndex(self._games.index(0, 0))
        self.openButton.setEnabled(bool(self._games.numbers))

    @pyqtSlot()
    def _open(self) -> None:
        if not (self.isVisible() and (index := self.fileGameList.currentIndex()).isValid()):
            return
        number = self._games.numbers[index.row()]
        try:
            self._collection.read(self._variant, number=number)
        except TicTacToeError as error:
            self.messageLabel.setText(say(error.text))  # The list stays, for another choice.
        else:
            self.accept()
            self.chosen.emit(number)

    @pyqtSlot()
    def _start_import(self) -> None:
        self.importButton.setEnabled(False)
        self.importBar.show()
        self._worker.start(self._import)

    def _import(self, limit: Limit, report: Callable[[object], None]) -> str:
        """Runs in the worker thread."""
        damaged: list[Text] = []
        notes: list[Text] = []

        def studies() -> Iterator[Study]:
            for done, found in enumerate(self._collection.read_all(self._variant)):
                limit.stop.check()
                if not done % _GAMES_PER_REPORT:
                    report(done)
                if isinstance(found, TicTacToeError):
                    damaged.append(found.text)
                else:
                    notes.extend(found.notes)
                    yield study_of(found.record, self._collection.title)

        try:
            with closing(self._storage.library_for_thread()) as library:
                counts = library.add_studies(studies())
        except LibraryError as error:
            return say(error.text)
        return sentences(
            phrases.imported(*counts),
            tr("Damaged, and left out: {count}.", count=len(damaged)) if damaged else "",
            *map(say, [*damaged[:_MOST_NOTES], *distinct(notes)[:_MOST_NOTES]]),
        )

    def _end_import(self, message: object) -> None:
        self.importBar.hide()
        self.importButton.setEnabled(True)
        self.messageLabel.setText(str(message))
