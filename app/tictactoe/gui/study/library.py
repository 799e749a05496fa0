"""The library's dialog: games and studies to open or delete, and one person's results."""

import contextlib
from collections.abc import Callable

from PyQt6.QtCore import pyqtSignal, pyqtSlot
from PyQt6.QtGui import QKeySequence, QResizeEvent
from PyQt6.QtWidgets import (
    QComboBox,
    QDialog,
    QLabel,
    QLineEdit,
    QPushButton,
    QScrollArea,
    QTreeView,
    QWidget,
)

from tictactoe.errors import LibraryError, UnknownGameError
from tictactoe.game.seats import Seats
from tictactoe.gui.board.painter import picture
from tictactoe.gui.board.scene import Scene, shows_stones
from tictactoe.gui.desktop.storage import Storage
from tictactoe.gui.look import forms
from tictactoe.gui.study.game_list import GameList
from tictactoe.gui.study.tally_chart import TallyChart
from tictactoe.phrases import say, tr
from tictactoe.phrases.game import player_name
from tictactoe.rules import PRESETS, Mark, find_variant
from tictactoe.storage.rows import DAMAGE
from tictactoe.storage.search import Filter, Results
from tictactoe.storage.settings import Settings


def _name_on_show(seats: Seats, mark: Mark) -> str:
    """What the top level is called depends on the variant, so this gives both names."""
    return "\n".join(player_name(seats, mark, variant) for variant in (PRESETS[0], PRESETS[3]))


class LibraryDialog(QDialog):
    chosen = pyqtSignal(int)

    gameFilter: QComboBox
    resultFilter: QComboBox
    textFilter: QLineEdit
    gameList: QTreeView
    previewLabel: QLabel
    chart: TallyChart
    chartArea: QScrollArea
    messageLabel: QLabel
    openButton: QPushButton
    deleteButton: QPushButton

    def __init__(
        self,
        storage: Storage,
        settings: Settings,
        person: int,
        delete: Callable[[list[int]], None],
        parent: QWidget,
    ) -> None:
        super().__init__(parent)
        forms.load(self, "library_dialog")
        self._storage, self._settings, self._person, self._delete_games = (
            storage,
            settings,
            person,
            delete,
        )
        self._games = GameList(storage.library, self)
        self._games.failed.connect(self._say)
        self._games.grown.connect(self._show_first_games)
        self._if_empty, self._shows_games = "", False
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
        self.textFilter.textChanged.connect(self._list_games)
        self._load()
        self.gameList.setFocus()

    def resizeEvent(self, event: QResizeEvent | None) -> None:
        self.previewLabel.setFixedWidth(self.width() // 5)
        self._preview()

    def _fill_filters(self) -> None:
        self.gameFilter.addItem(tr("Any kind of game"))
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
            Results.STUDIES: tr("Studies"),
        }.items():
            self.resultFilter.addItem(label, results.name)

    def _load(self) -> None:
        self._list_games()
        self.chart.show_tallies(self._storage.tallies(self._person))
        self._storage.follow_up()
        self.chartArea.setAccessibleDescription(self.chart.accessibleDescription())

    @pyqtSlot()
    def _list_games(self) -> None:
        results = Results[self.resultFilter.currentData()]
        asked = Filter(self.gameFilter.currentData(), results, self.textFilter.text())
        wanted = asked._replace(viewer=self._person, name_of=_name_on_show)
        self._say("")
        kept = tr("Every game that you play is kept here.")
        self._if_empty = kept if asked == Filter() else tr("No game fits these filters.")
        self._shows_games = False
        self._games.reload(wanted)

    @pyqtSlot()
    def _show_first_games(self) -> None:
        if self._shows_games:
            return
        self._shows_games = bool(self._games.rowCount())
        if not (self._shows_games or self._games.searching or self.messageLabel.text()):
            self._say(self._if_empty)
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
                record = self._games.entries[index.row()].document().record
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
        forms.confirm(self, question, tr("This cannot be undone."), tr("Delete"), self._delete)

    @pyqtSlot()
    def _delete(self) -> None:
        try:
            self._delete_games(self._selected())
        except LibraryError as error:
            self._say(say(error.text))
        else:
            self._load()
