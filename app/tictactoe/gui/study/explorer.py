"""The explorer: what the open book and the library's games have played in this position."""

from collections.abc import Callable
from functools import partial

from PyQt6.QtCore import Qt, pyqtSignal, pyqtSlot
from PyQt6.QtGui import QColor, QShowEvent
from PyQt6.QtWidgets import QComboBox, QLineEdit, QTreeWidgetItem, QWidget

from tictactoe.engine import Limit
from tictactoe.game.record import GameRecord
from tictactoe.gui.common import forms, theme
from tictactoe.gui.common.tables import BarTree, GameTable
from tictactoe.gui.study.library import show_stored
from tictactoe.gui.study.mode import Studying
from tictactoe.gui.worker import Job
from tictactoe.phrases import library, tr
from tictactoe.phrases.sides import shows_stones, side
from tictactoe.rules import Mark, Position
from tictactoe.rules.symmetry import representatives
from tictactoe.storage import positions
from tictactoe.storage.positions import Continuation
from tictactoe.storage.search import Filter, Results
from tictactoe.text import excerpt

_MOST_GAMES = 200
_CELL = Qt.ItemDataRole.UserRole + 1


class Explorer(QWidget):
    gameChosen = pyqtSignal(int)

    textFilter: QLineEdit
    resultFilter: QComboBox
    nextMoves: BarTree
    positionGames: GameTable

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        forms.load(self, "explorer")
        forms.fill(self.resultFilter, library.results(), Results.ALL.name)
        self.nextMoves.setColumnCount(4)
        self._asked: object = None

    def follow(self, study: Studying) -> None:
        self._study, self._job = study, Job(study.model.library_worker)
        self._job.finished.connect(self._take)
        self._job.failed.connect(study.model.remarked)
        self.textFilter.textEdited.connect(self._search)
        self.resultFilter.activated.connect(self._search)
        self.nextMoves.itemClicked.connect(self._play)
        self.nextMoves.itemActivated.connect(self._play)
        self.positionGames.clicked.connect(self._open)
        self.positionGames.activated.connect(self._open)

    def showEvent(self, event: QShowEvent | None) -> None:
        self._asked = None  # The library may have changed.
        self.refresh()

    def refresh(self) -> None:
        study, model = self._study, self._study.model
        position, document, search = (
            study.editor.cursor.position,
            study.editor.document,
            study.search,
        )
        if not self.isVisible() or self._asked == (
            position,
            document.ref,
            study.book.markup,
            search,
        ):
            return
        self._asked = position, document.ref, study.book.markup, search
        if self.textFilter.text() != search.text:
            self.textFilter.setText(search.text)
        self.resultFilter.setCurrentIndex(self.resultFilter.findData(search.results.name))
        wanted = search._replace(viewer=model.person.id, translations=library.translations())
        connection = model.library_for_thread

        def work(limit: Limit, report: Callable[[object], None]) -> object:
            with connection() as stored:
                found = stored.continuations(position, wanted)
                limit.stop.check()
                return found, stored.find(wanted._replace(position=position), most=_MOST_GAMES)

        self._job.start(work)

    @pyqtSlot(object)
    def _take(self, answer: tuple[list[Continuation], list[int]]) -> None:
        found, ids = answer
        editor = self._study.editor
        if editor.document.ref.id in ids and not editor.record.result:
            # The moves that the user is only trying out are no game.
            ids.remove(editor.document.ref.id)
            found = _without(found, editor.record, editor.cursor.position)
        self._show_moves(found)
        show_stored(self.positionGames, self._study.model, ids)
        self.positionGames.hideColumn(1)  # They are all of one game.

    def _show_moves(self, found: list[Continuation]) -> None:
        position, book = self._study.editor.cursor.position, self._study.book
        variant, colours = position.variant, theme.current()
        colours = theme.on_wood(colours) if shows_stones(variant) else colours
        labels = {drawn.cell: drawn.text for drawn in book.markup}
        # A move and its mirror images share a row, under the book's name for it.
        first = representatives(position, [*book.moves, *(each.move for each in found)])
        rows = {first[each.move]: each for each in found if each.games}
        for move in book.moves:
            rows.setdefault(first[move], Continuation(move, 0, 0, 0, 0))
        self.nextMoves.clear()
        for move, (_, games, x, draw, o) in rows.items():
            note = ""
            if node := book.moves.get(move):
                note = excerpt(labels.get(move) or node.comment) or tr("in the tree")
            results = tr(
                "{x} won {x_wins}, drawn {draws}, {o} won {o_wins}",
                **{mark.value: side(mark, variant) for mark in Mark},
                x_wins=x,
                draws=draw,
                o_wins=o,
            )
            words = [
                variant.grid.name(move),
                f"{games:,}" if games else "",
                note,
                results if x + draw + o else "",
            ]
            item = self.nextMoves.add(words, (x, draw, o), (colours.x, QColor("gray"), colours.o))
            item.setData(0, _CELL, move)

    @pyqtSlot()
    def _search(self) -> None:
        results = Results[self.resultFilter.currentData()]
        self._study.set_search(Filter(results=results, text=self.textFilter.text()))

    @pyqtSlot(QTreeWidgetItem)
    def _play(self, item: QTreeWidgetItem | None) -> None:
        if item and not self._job.busy:  # Until then, the rows are those of the last position.
            self._study.change(partial(self._study.editor.try_move, item.data(0, _CELL)))

    @pyqtSlot()
    def _open(self) -> None:
        if not self._job.busy:
            for game_id in self.positionGames.chosen()[:1]:
                self.gameChosen.emit(game_id)


def _without(
    found: list[Continuation], record: GameRecord, position: Position
) -> list[Continuation]:
    """Less one game that has no result."""
    place = positions.find_in(record, position)
    if not place or place[0] == len(record.moves):
        return found
    move = place[1][record.moves[place[0]]]
    first = representatives(position, [move, *(each.move for each in found)])
    return [each._replace(games=each.games - (first[each.move] == move)) for each in found]
