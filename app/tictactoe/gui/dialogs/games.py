"""The Games window: past games to reopen or delete, and the results so far."""

import contextlib
from functools import partial

from PyQt6.QtCore import pyqtSignal, pyqtSlot
from PyQt6.QtGui import QKeySequence, QResizeEvent
from PyQt6.QtWidgets import (
    QComboBox,
    QDialog,
    QLabel,
    QLineEdit,
    QMessageBox,
    QPushButton,
    QScrollArea,
    QTreeView,
    QWidget,
)

from tictactoe.errors import LibraryError, UnknownGameError
from tictactoe.gui.board.painter import picture
from tictactoe.gui.board.scene import Scene, shows_stones
from tictactoe.gui.desktop.storage import Storage
from tictactoe.gui.dialogs.game_list import GameList
from tictactoe.gui.dialogs.tally_chart import TallyChart
from tictactoe.gui.look import forms
from tictactoe.library.games import Filter, Results
from tictactoe.library.rows import DAMAGE
from tictactoe.phrases import say, tr
from tictactoe.phrases.game import player_name
from tictactoe.play.seats import Seats
from tictactoe.rules import PRESETS, Mark, find_variant
from tictactoe.settings import Settings

_Button = QMessageBox.StandardButton


def _is_called(text: str, seats: Seats, mark: Mark) -> bool:
    """By the names on show. What the top level is called depends on the game, so try both."""
    names = (player_name(seats, mark, variant) for variant in PRESETS[:2])
    return any(text in name.casefold() for name in names)


class GamesWindow(QDialog):
    chosen = pyqtSignal(int)

    gameFilter: QComboBox
    resultFilter: QComboBox
    nameFilter: QLineEdit
    gameList: QTreeView
    previewLabel: QLabel
    chart: TallyChart
    chartArea: QScrollArea
    messageLabel: QLabel
    openButton: QPushButton
    deleteButton: QPushButton

    def __init__(self, storage: Storage, settings: Settings, parent: QWidget | None) -> None:
        super().__init__(parent)
        forms.load(self, "games_window")
        self._storage, self._settings = storage, settings
        self._games = GameList(storage.library, settings, self)
        self._games.failed.connect(self._say)
        self.gameList.setModel(self._games)
        self._selection = forms.not_none(self.gameList.selectionModel())
        self._selection.selectionChanged.connect(self._follow_selection)
        self.gameList.activated.connect(self._open)
        self.openButton.clicked.connect(self._open)
        self.deleteButton.clicked.connect(self._ask_to_delete)
        self.deleteButton.setShortcut(QKeySequence(QKeySequence.StandardKey.Delete))
        self._fill_filters()
        self.gameFilter.currentIndexChanged.connect(self._list_games)
        self.resultFilter.currentIndexChanged.connect(self._list_games)
        self.nameFilter.textChanged.connect(self._list_games)
        self._load()
        self.gameList.setFocus()

    def resizeEvent(self, event: QResizeEvent | None) -> None:
        self.previewLabel.setFixedWidth(self.width() // 5)
        self._preview()

    def _fill_filters(self) -> None:
        self.gameFilter.addItem(tr("All games"))
        with contextlib.suppress(LibraryError):  # Listing the games will say so.
            for name in self._storage.library.game_names():
                with contextlib.suppress(UnknownGameError):
                    self.gameFilter.addItem(say(find_variant(name).title), name)
        for results, label in {
            Results.ALL: tr("Any result"),
            Results.WON: tr("Won"),
            Results.LOST: tr("Lost"),
            Results.DRAWN: tr("Drawn"),
            Results.X_WON: tr("{mark} won", mark=tr("X or Black")),
            Results.O_WON: tr("{mark} won", mark=tr("O or White")),
            Results.UNFINISHED: tr("Unfinished"),
        }.items():
            self.resultFilter.addItem(label, results.name)

    def _load(self) -> None:
        self._list_games()
        try:
            self.chart.show_tallies(self._storage.library.tallies())
        except LibraryError as error:
            self._say(say(error.text))
        self._storage.follow_up()
        self.chartArea.setAccessibleDescription(self.chart.accessibleDescription())

    @pyqtSlot()
    def _list_games(self) -> None:
        name = self.nameFilter.text().strip().casefold()
        wanted = Filter(
            self.gameFilter.currentData(),
            Results[self.resultFilter.currentData()],
            partial(_is_called, name) if name else None,
        )
        self._say("")
        self._games.reload(wanted)
        if not self._games.rowCount() and not self.messageLabel.text():
            kept = tr("Every game that you play is kept here.")
            self._say(kept if wanted == Filter() else tr("No game fits these filters."))
        self.gameList.setCurrentIndex(self._games.index(0, 0))
        for column in range(self._games.columnCount() - 1):
            self.gameList.resizeColumnToContents(column)
            self.gameList.setColumnWidth(column, self.gameList.columnWidth(column) + 8)
        self.gameList.resizeColumnToContents(self._games.columnCount() - 1)
        self._follow_selection()

    def _preview(self) -> None:
        self.previewLabel.clear()
        for index in self._selection.selectedRows()[:1]:
            with contextlib.suppress(*DAMAGE):
                record = self._games.entries[index.row()].record()
                last_move = record.moves[-1] if record.moves else None
                stones = shows_stones(self._settings, record.variant)
                scene = Scene(record.position, last_move, stones=stones)
                width, ratio = self.previewLabel.width(), self.devicePixelRatioF()
                self.previewLabel.setPixmap(picture(scene, width, ratio))

    def _selected(self) -> list[int]:
        return [self._games.entries[index.row()].id for index in self._selection.selectedRows()]

    @pyqtSlot(str)
    def _say(self, text: str) -> None:
        self.messageLabel.setText(text)
        self.messageLabel.setVisible(bool(text))

    @pyqtSlot()
    def _follow_selection(self) -> None:
        self._preview()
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
        forms.not_none(box.button(_Button.Yes)).clicked.connect(self._delete)
        forms.present(box)

    @pyqtSlot()
    def _delete(self) -> None:
        try:
            self._storage.library.delete(self._selected())
        except LibraryError as error:
            self._say(say(error.text))
        else:
            self._load()
