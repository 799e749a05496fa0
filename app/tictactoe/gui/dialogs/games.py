"""The Games window: past games to reopen or delete, and the results so far."""

from PyQt6.QtCore import pyqtSignal, pyqtSlot
from PyQt6.QtGui import QKeySequence
from PyQt6.QtWidgets import (
    QDialog,
    QLabel,
    QMessageBox,
    QPushButton,
    QScrollArea,
    QTreeView,
    QWidget,
)

from tictactoe.errors import LibraryError
from tictactoe.gui import forms
from tictactoe.gui.dialogs.game_list import GameList
from tictactoe.gui.dialogs.tally_chart import TallyChart
from tictactoe.phrases import say, tr
from tictactoe.phrases.game import sentences
from tictactoe.referee import Referee

_Button = QMessageBox.StandardButton


class GamesWindow(QDialog):
    chosen = pyqtSignal(int)

    gameList: QTreeView
    chart: TallyChart
    chartArea: QScrollArea
    messageLabel: QLabel
    openButton: QPushButton
    deleteButton: QPushButton

    def __init__(self, referee: Referee, parent: QWidget | None) -> None:
        super().__init__(parent)
        forms.load(self, "games_window")
        self._referee = referee
        self._games = GameList(referee.library, self)
        self._games.failed.connect(self._say)
        self.gameList.setModel(self._games)
        self._selection = forms.surely(self.gameList.selectionModel())
        self._selection.selectionChanged.connect(self._enable_buttons)
        self.gameList.activated.connect(self._open)
        self.openButton.clicked.connect(self._open)
        self.deleteButton.clicked.connect(self._ask_to_delete)
        self.deleteButton.setShortcut(QKeySequence(QKeySequence.StandardKey.Delete))
        self._load()
        self.gameList.setFocus()

    def _load(self) -> None:
        self._games.reload()
        try:
            self.chart.show_tallies(self._referee.library.tallies())
        except LibraryError as error:
            self._say(say(error.text))
        else:
            empty = "" if self._games.rowCount() else tr("Every game that you play is kept here.")
            self._say(sentences(*map(say, self._referee.take_notices()), empty))
        self.chartArea.setAccessibleDescription(self.chart.accessibleDescription())
        self.gameList.setCurrentIndex(self._games.index(0, 0))
        for column in range(self._games.columnCount() - 1):
            self.gameList.resizeColumnToContents(column)
            self.gameList.setColumnWidth(column, self.gameList.columnWidth(column) + 12)
        self._enable_buttons()

    def _selected(self) -> list[int]:
        return [self._games.entries[index.row()].id for index in self._selection.selectedRows()]

    @pyqtSlot(str)
    def _say(self, text: str) -> None:
        self.messageLabel.setText(text)
        self.messageLabel.setVisible(bool(text))

    @pyqtSlot()
    def _enable_buttons(self) -> None:
        self.openButton.setEnabled(len(self._selected()) == 1)
        self.deleteButton.setEnabled(bool(self._selected()))

    @pyqtSlot()
    def _open(self) -> None:
        if len(selected := self._selected()) == 1:
            self.accept()
            self.chosen.emit(selected[0])

    @pyqtSlot()
    def _ask_to_delete(self) -> None:
        count = len(self._selected())
        question = (
            tr("Delete this game?") if count == 1 else tr("Delete {count} games?", count=count)
        )
        box = QMessageBox(QMessageBox.Icon.Question, self.windowTitle(), question, parent=self)
        box.setInformativeText(tr("This cannot be undone."))
        box.setStandardButtons(_Button.Yes | _Button.Cancel)
        box.setDefaultButton(_Button.Cancel)
        forms.surely(box.button(_Button.Yes)).clicked.connect(self._delete)
        forms.present(box)

    @pyqtSlot()
    def _delete(self) -> None:
        try:
            self._referee.library.delete(self._selected())
        except LibraryError as error:
            self._say(say(error.text))
        else:
            self._load()
