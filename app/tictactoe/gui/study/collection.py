"""A file of many games as a list, from which one is opened or all go into the library."""

from collections.abc import Callable, Iterator
from pathlib import Path

from PyQt6.QtCore import pyqtSignal, pyqtSlot
from PyQt6.QtGui import QHideEvent
from PyQt6.QtWidgets import (
    QDialog,
    QLabel,
    QLineEdit,
    QProgressBar,
    QPushButton,
    QWidget,
)

from tictactoe.engine import Limit
from tictactoe.errors import TicTacToeError
from tictactoe.formats.files import Collection, read_game
from tictactoe.formats.parsed import ListedGame
from tictactoe.game.study import Study
from tictactoe.gui.common import forms
from tictactoe.gui.common.tables import GameTable
from tictactoe.gui.game_model import GameModel
from tictactoe.gui.worker import Job
from tictactoe.phrases import library as phrases
from tictactoe.phrases import say, tr
from tictactoe.phrases.game import sentences
from tictactoe.storage.origins import study_of
from tictactoe.text import Text, excerpt, folded

_COLUMNS = "X", "O", "Players", "Result", "Date", "Event", "Title"
_GAMES_PER_REPORT, _MOST_NOTES = 50, 3


class CollectionDialog(QDialog):
    chosen = pyqtSignal(int)
    """The game of this number is to be opened."""

    textFilter: QLineEdit
    fileGameList: GameTable
    messageLabel: QLabel
    importBar: QProgressBar
    openButton: QPushButton
    importButton: QPushButton

    def __init__(self, collection: Collection, model: GameModel, parent: QWidget) -> None:
        super().__init__(parent)
        forms.load(self, "collection_dialog")
        self._collection, self._model, self._job = collection, model, Job(model.library_worker)
        used = {name for game in collection.games for name, value in game.tags.items() if value}
        self._columns, total = [name for name in _COLUMNS if name in used], collection.total
        part = tr(
            "These are the first {count:,}. Add them all to the library to search the rest.",
            count=len(collection.games),
        )
        holds = tr("It holds {count:,} games.", count=total)
        self.messageLabel.setText(sentences(holds, "" if collection.is_whole else part))
        self.importBar.setMaximum(total)
        self._find("")
        self.fileGameList.setFocus()
        self.textFilter.textChanged.connect(self._find)
        self.fileGameList.activated.connect(self._open)
        self.openButton.clicked.connect(self._open)
        self.importButton.clicked.connect(self._start_import)
        self._job.progressed.connect(self.importBar.setValue)
        self._job.finished.connect(self._end_import)
        self._job.failed.connect(self._end_import)

    def hideEvent(self, event: QHideEvent | None) -> None:
        """What has been added stays, and a second try goes on from there."""
        if not (event and event.spontaneous()):
            self._job.cancel()

    @pyqtSlot(str)
    def _find(self, text: str) -> None:
        games, columns, words = self._collection.games, self._columns, folded(text).split()

        def fits(game: ListedGame) -> bool:
            said = folded(" ".join(game.tags.values())) if words else ""
            return all(word in said for word in words)

        def row_of(number: int) -> list[str]:
            return [
                str(number),
                *(excerpt(games[number - 1].tags.get(name, "")) for name in columns),
            ]

        numbers = [number for number, game in enumerate(games, start=1) if fits(game)]
        self.fileGameList.show_games(list(map(phrases.tag_name, ["", *columns])), numbers, row_of)
        self.fileGameList.selectRow(0)
        self.openButton.setEnabled(bool(numbers))

    @pyqtSlot()
    def _open(self) -> None:
        if not (self.isVisible() and (chosen := self.fileGameList.chosen())):
            return
        number = chosen[0]
        try:
            self._collection.read(number=number)
        except TicTacToeError as error:
            self.messageLabel.setText(say(error.text))  # The list stays, for another choice.
        else:
            self.accept()
            self.chosen.emit(number)

    @pyqtSlot()
    def _start_import(self) -> None:
        self.importButton.setEnabled(False)
        self.importBar.show()
        self._job.start(self._import)

    def _import(self, limit: Limit, report: Callable[[object], None]) -> str:
        """Runs in the worker thread."""
        damaged: list[Text] = []
        notes: dict[str, Text] = {}

        def studies() -> Iterator[Study]:
            for number, game in enumerate(self._collection.every_game(), start=1):
                limit.stop.check()
                if not number % _GAMES_PER_REPORT:
                    report(number)
                try:
                    found = read_game(game, None, number)
                except TicTacToeError as error:
                    damaged.append(error.text)
                else:
                    notes.update((str(note), note) for note in found.notes)
                    yield study_of(found.record, self._collection.title)

        source = Path(self._collection.file).name if self._collection.file else tr("the clipboard")
        with self._model.library_for_thread() as stored:
            counts = stored.add_studies(studies(), source)
        return sentences(
            phrases.imported(*counts),
            tr("Damaged, and left out: {count}.", count=len(damaged)) if damaged else "",
            *map(say, [*damaged[:_MOST_NOTES], *list(notes.values())[:_MOST_NOTES]]),
        )

    def _end_import(self, message: object) -> None:
        self.importBar.hide()
        self.importButton.setEnabled(True)
        self.messageLabel.setText(str(message))
