"""The game tree as rows. A variation stands under the move that it replaces, and folds away.

Only what is unfolded is built, so a tree of any size costs no more than what is on show.
"""

from collections.abc import Mapping

from PyQt6.QtCore import QSignalBlocker, Qt, pyqtSignal, pyqtSlot
from PyQt6.QtGui import QResizeEvent
from PyQt6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem, QWidget

from tictactoe.coach.grades import GradedMove
from tictactoe.game.record import GameRecord
from tictactoe.game.study import shared_length
from tictactoe.game.tree import Node
from tictactoe.gui.common.forms import not_none
from tictactoe.phrases import coaching, tr
from tictactoe.phrases.sides import side
from tictactoe.rules import Line
from tictactoe.text import printable

_UNFOLDED_WHOLE = 200
_LONGEST_PREVIEW = 80
_TAGS_SHOWN = ("Players", "Title", "Event")
_DEEPEST = 200
"""Qt recurses on the depth of its rows."""


class Row(QTreeWidgetItem):
    """The move that ends `line[:ply]`. A whole line shares one tuple, however long it is."""

    def __init__(self, line: Line, ply: int, node: Node, branches: bool = False) -> None:
        super().__init__()
        self.line, self.ply, self.node = line, ply, node
        self.unbuilt = branches and bool(node.children)
        if self.unbuilt:
            self.setChildIndicatorPolicy(QTreeWidgetItem.ChildIndicatorPolicy.ShowIndicator)
        self.branches = branches

    @property
    def path(self) -> Line:
        return self.line[: self.ply]


class MoveTree(QTreeWidget):
    pathChosen = pyqtSignal(object)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._record: GameRecord | None = None
        self._grades: Mapping[int, GradedMove] = {}
        self._undone: Line = ()
        self.setColumnCount(2)
        not_none(self.header()).setSectionResizeMode(0, QHeaderView.ResizeMode.ResizeToContents)
        self.itemExpanded.connect(self._build_variation)
        self.currentItemChanged.connect(self._pass_choice)

    def show_record(
        self, record: GameRecord, undone: Line, grades: Mapping[int, GradedMove], path: Line
    ) -> None:
        self._record, self._undone, self._grades = record, undone, grades
        bar = not_none(self.verticalScrollBar())
        scrolled = bar.value()
        with QSignalBlocker(self):
            self.clear()
            start = Row((), 0, record.tree)
            start.setText(0, tr("Start"))
            about = (record.tag(name) for name in _TAGS_SHOWN)
            start.setText(1, _preview(" · ".join(filter(None, [*about, record.tree.comment]))))
            self.addTopLevelItem(start)
            self._add_rows(not_none(self.invisibleRootItem()), record.moves, 0, record.tree)
            self._unfold_to(path)
        self.executeDelayedItemsLayout()
        bar.setValue(scrolled)
        self.show_path(path)

    def show_path(self, path: Line) -> None:
        """Unfold the way to this move, and select it."""
        with QSignalBlocker(self):
            found = self._unfold_to(path)
            self.setCurrentItem(found)
        if found:
            self.scrollToItem(found)

    def resizeEvent(self, e: QResizeEvent | None) -> None:
        super().resizeEvent(e)
        self.scrollToItem(self.currentItem())

    def _unfold_to(self, path: Line) -> Row | None:
        parent, found = not_none(self.invisibleRootItem()), None
        for _ in range(_DEEPEST):
            rows = (parent.child(index) for index in range(parent.childCount()))
            leads = [
                row
                for row in rows
                if isinstance(row, Row)
                and (row.ply == len(path) or row.branches)
                and shared_length(row.line, path) >= row.ply
            ]
            found = leads[-1] if leads else found
            if not leads or leads[-1].ply == len(path):
                break
            parent = leads[-1]
            self._unfold(leads[-1])
        return found

    def _add_rows(self, parent: QTreeWidgetItem, line: Line, start: int, node: Node) -> None:
        """The rest of a line, from the `node` that is `start` moves along it."""
        assert self._record
        rows = []
        for ply in range(start + 1, len(line) + 2):
            own = node.child(line[ply - 1]) if ply <= len(line) else None
            rows += [Row(line, ply, own)] if own else []
            for other in node.children:
                if other is not own:
                    rows.append(Row((*line[: ply - 1], other.move), ply, other, branches=True))
            node = own or node
        for row in rows:
            self._label(row, self._record)
        parent.addChildren(rows)
        for row in rows if self._record.tree.size <= _UNFOLDED_WHOLE else ():
            if row.branches:
                self._unfold(row)

    def _label(self, row: Row, record: GameRecord) -> None:
        mover, cell = (
            record.start.to_move.after(row.ply - 1),
            record.variant.grid.name(row.node.move),
        )
        text, notes = (
            f"{row.ply}.  {side(mover, record.variant)}  {cell}",
            [_preview(row.node.comment)],
        )
        if row.line is not record.moves:
            font = row.font(0)
            font.setItalic(True)
            row.setFont(0, font)
        elif (graded := self._grades.get(row.ply)) and graded.chosen:
            text += coaching.grade_sign(graded.grade)
            notes.insert(0, coaching.grade_name(graded.grade))
        if row.branches:
            row.setData(0, Qt.ItemDataRole.AccessibleTextRole, tr("Variation: {move}", move=text))
            if self._undone and row.line == (*record.moves, self._undone[0]):
                notes.insert(0, tr("undone"))
        row.setText(0, f"↳ {text}" if row.branches else text)
        row.setText(1, " · ".join(filter(None, notes)))

    def _unfold(self, row: Row) -> None:
        if not row.isExpanded():
            # Or each fold on the way to a move would measure every row again.
            self.scheduleDelayedItemsLayout()
            self._build_variation(row)
            row.setExpanded(True)

    @pyqtSlot(QTreeWidgetItem)
    def _build_variation(self, row: QTreeWidgetItem) -> None:
        if isinstance(row, Row) and row.unbuilt:
            row.unbuilt = False
            self._add_rows(row, row.line + row.node.mainline(), row.ply, row.node)

    @pyqtSlot()
    def _pass_choice(self) -> None:
        if isinstance(row := self.currentItem(), Row):
            self.pathChosen.emit(row.path)


def _preview(comment: str) -> str:
    return printable(comment[:_LONGEST_PREVIEW])
