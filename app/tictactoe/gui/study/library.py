"""The library's dialog: games and studies to find, sort, open or delete."""

import contextlib
from collections.abc import Callable
from functools import partial

from PyQt6.QtCore import QSignalBlocker, Qt, pyqtSignal, pyqtSlot
from PyQt6.QtGui import QKeySequence, QResizeEvent
from PyQt6.QtWidgets import QComboBox, QDialog, QLabel, QLineEdit, QPushButton, QWidget

from tictactoe.engine import Limit
from tictactoe.errors import LibraryError, UnknownGameError
from tictactoe.gui.board.painter import picture
from tictactoe.gui.board.scene import scene_of
from tictactoe.gui.common import forms
from tictactoe.gui.common.tables import GameTable
from tictactoe.gui.game_model import GameModel
from tictactoe.gui.worker import Job, Priority
from tictactoe.phrases import library as phrases
from tictactoe.phrases import say, tr
from tictactoe.phrases.game import sentences
from tictactoe.rules import find_variant
from tictactoe.storage.rows import DAMAGE
from tictactoe.storage.search import Filter, Order, Results, Whose
from tictactoe.text import excerpt

_ORDERS = Order.DATE, Order.GAME, Order.X, Order.O, Order.EVENT, Order.RESULT, Order.MOVES
_DELETED_AT_ONCE = 1000


def show_stored(table: GameTable, model: GameModel, ids: list[int]) -> None:
    headings, viewer = phrases.headings(), model.person.id

    def row_of(game_id: int) -> list[str]:
        with contextlib.suppress(LibraryError):
            for entry in model.library.entries([game_id]):
                return phrases.row(entry, viewer)
        return [""] * len(headings)

    table.show_games(headings, ids, row_of)


class LibraryDialog(QDialog):
    chosen = pyqtSignal(int, list)
    """A game's id, and the words that were looked for."""
    searched = pyqtSignal(object)

    whoseFilter: QComboBox
    gameFilter: QComboBox
    resultFilter: QComboBox
    textFilter: QLineEdit
    gameList: GameTable
    previewLabel: QLabel
    messageLabel: QLabel
    openButton: QPushButton
    deleteButton: QPushButton
    removeButton: QPushButton

    def __init__(self, model: GameModel, search: Filter, parent: QWidget) -> None:
        super().__init__(parent)
        forms.load(self, "library_dialog")
        self._model, self._ids = model, list[int]()
        self._job, self._deleting = (
            Job(model.library_worker),
            Job(model.library_worker, Priority.MOVE),
        )
        self._job.finished.connect(self._show_games)
        self._deleting.finished.connect(model.deleted)
        self._deleting.finished.connect(self._reload)
        for job in (self._job, self._deleting):
            job.failed.connect(self.messageLabel.setText)
        self._fill_filters(Whose.EVERYONES if search.words else Whose.OWN)
        forms.fill(self.resultFilter, phrases.results(), search.results.name)
        self.textFilter.setText(search.text)
        header = self.gameList.header
        header.setSortIndicator(-1, Qt.SortOrder.DescendingOrder)
        header.setSortIndicatorShown(True)
        header.sortIndicatorChanged.connect(self._list_games)
        for box in (self.whoseFilter, self.gameFilter, self.resultFilter):
            box.currentIndexChanged.connect(self._list_games)
        self.textFilter.textChanged.connect(self._list_games)
        self.gameList.selected.connect(self._follow_selection)
        self.gameList.activated.connect(self._open)
        self.openButton.clicked.connect(self._open)
        self.deleteButton.clicked.connect(lambda: self._ask_to_delete(self.gameList.chosen()))
        self.deleteButton.setShortcut(QKeySequence(QKeySequence.StandardKey.Delete))
        self.removeButton.clicked.connect(lambda: self._ask_to_delete(self._ids))
        self._list_games()
        self.gameList.setFocus()

    def resizeEvent(self, event: QResizeEvent | None) -> None:
        self.previewLabel.setFixedWidth(self.width() // 6)
        self._follow_selection()

    @property
    def _wanted(self) -> Filter:
        whose, _, source = self.whoseFilter.currentData().partition(" ")
        results, game = (
            Results[self.resultFilter.currentData()],
            self.gameFilter.currentData() or None,
        )
        facts = self.textFilter.text(), self._model.person.id, Whose[whose], source
        return Filter(game, results, *facts, translations=phrases.translations())

    def _fill_filters(self, whose: Whose) -> None:
        owners = {Whose.OWN.name: tr("My games"), Whose.EVERYONES.name: tr("All games")}
        games = {"": tr("Any kind of game")}
        with contextlib.suppress(LibraryError):  # Listing the games will say so.
            for source in self._model.library.sources():
                owners[f"{Whose.IMPORTED.name} {source}"] = tr("From {file}", file=excerpt(source))
            for name in self._model.library.game_names():
                with contextlib.suppress(UnknownGameError):
                    games[name] = say(find_variant(name).title)
        with QSignalBlocker(self.whoseFilter), QSignalBlocker(self.gameFilter):
            forms.fill(self.whoseFilter, owners, whose.name)
            forms.fill(self.gameFilter, games, self.gameFilter.currentData())

    @pyqtSlot()
    def _list_games(self) -> None:
        wanted, header, connection = (
            self._wanted,
            self.gameList.header,
            self._model.library_for_thread,
        )
        column = header.sortIndicatorSection()
        order = _ORDERS[column] if column >= 0 else Order.ADDED
        descending = header.sortIndicatorOrder() is Qt.SortOrder.DescendingOrder

        def work(limit: Limit, report: Callable[[object], None]) -> list[int]:
            with connection() as stored:
                return stored.find(wanted, order, descending)

        self.removeButton.hide()
        self._job.start(work)
        self.searched.emit(Filter(results=wanted.results, text=wanted.text))

    @pyqtSlot(object)
    def _show_games(self, ids: list[int]) -> None:
        self._ids, wanted = ids, self._wanted
        show_stored(self.gameList, self._model, ids)
        self.gameList.selectRow(0)
        self.removeButton.setVisible(wanted.whose is Whose.IMPORTED and bool(ids))
        message = tr("Games: {count:,}.", count=len(ids))
        if not ids:
            is_narrowed = wanted.game or wanted.words or wanted.results is not Results.ALL
            kept = tr("Every game that you play is kept here.")
            message = tr("No game fits these filters.") if is_narrowed else kept
        if wanted.whose is Whose.OWN and self.whoseFilter.count() > 2:
            message = sentences(message, tr("Imported games are under All games."))
        self.messageLabel.setText(message)

    @pyqtSlot()
    def _follow_selection(self) -> None:
        chosen = self.gameList.chosen()
        self.openButton.setEnabled(len(chosen) == 1)
        self.deleteButton.setEnabled(bool(chosen))
        self.previewLabel.clear()
        with contextlib.suppress(LibraryError, *DAMAGE):
            record = self._model.library.entries(chosen[:1])[0].document().record
            scene = scene_of(record.position, record.moves[-1] if record.moves else None)
            width, ratio = self.previewLabel.width(), self.devicePixelRatioF()
            self.previewLabel.setPixmap(picture(scene, width, ratio))

    @pyqtSlot()
    def _open(self) -> None:
        if len(chosen := self.gameList.chosen()) == 1:
            self.accept()
            self.chosen.emit(chosen[0], self._wanted.words)

    def _ask_to_delete(self, ids: list[int]) -> None:
        several = tr("Delete {count:,} games?", count=len(ids))
        question = tr("Delete this game?") if len(ids) == 1 else several
        answers = {tr("Delete"): partial(self._delete, ids)}
        forms.ask(self, question, tr("This cannot be undone."), answers)

    def _delete(self, ids: list[int]) -> None:
        model = self._model

        def work(limit: Limit, report: Callable[[object], None]) -> list[int]:
            with model.library_for_thread() as stored:
                for start in range(0, len(ids), _DELETED_AT_ONCE):
                    limit.stop.check()
                    stored.delete(ids[start : start + _DELETED_AT_ONCE])
            return ids

        if len(ids) <= _DELETED_AT_ONCE:
            model.delete(ids)
            self._reload()
        else:
            model.delete([game_id for game_id in ids if game_id == model.game.ref.id])
            self.messageLabel.setText(tr("Deleting…"))
            self._deleting.start(work)

    @pyqtSlot()
    def _reload(self) -> None:
        whose = self._wanted.whose
        self._fill_filters(Whose.OWN if whose is Whose.OWN else Whose.EVERYONES)
        self._list_games()
