"""The engine's best moves in the position that is being studied: value, depth and line of each."""

from PyQt6.QtCore import QEvent, QSize, pyqtSignal, pyqtSlot
from PyQt6.QtGui import QFocusEvent, QKeyEvent
from PyQt6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem, QWidget

from tictactoe.engine import Analysis, Value
from tictactoe.gui.common.forms import not_none
from tictactoe.phrases import coaching, tr
from tictactoe.rules import Cell, Position
from tictactoe.rules.symmetry import representatives

_LISTED = 5


class CandidateList(QTreeWidget):
    lineChosen = pyqtSignal(object)
    """The names of its moves."""
    linePointedAt = pyqtSignal(object)
    """Likewise, by the mouse or the arrow keys. It is empty once no line is."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._analysis: Analysis | None = None
        self._lines: list[tuple[str, ...]] = []
        self._pointed_row = -1
        self.setColumnCount(4)
        self.setMouseTracking(True)
        not_none(self.header()).setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.itemClicked.connect(self._pass_choice)
        self.itemActivated.connect(self._pass_choice)
        self.itemEntered.connect(self._point_at)
        self.viewportEntered.connect(self._point_at)

    def sizeHint(self) -> QSize:
        return QSize(0, _LISTED * (self.fontMetrics().height() + 5) + 4)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint() * 0.6

    def show_analysis(self, position: Position, analysis: Analysis | None) -> None:
        """Rows are changed in place, so that the pointer and the keys keep their row."""
        if analysis is self._analysis:
            return
        self._analysis, self._lines = analysis, []
        for row, names in enumerate(_mirror_images(position, analysis) if analysis else ()):
            assert analysis
            name, value = names[0], analysis.moves[names[0]]
            self._lines.append(line := analysis.line_of(name))
            worth = coaching.cell_label(value, analysis.exact_plies, roomy=True)
            has_depth = value.value is Value.UNPROVEN and value.depth
            depth = tr("depth {depth}", depth=value.depth) if has_depth else ""
            item = self.topLevelItem(row) or QTreeWidgetItem(self)
            for column, text in enumerate((_shared(names), worth, depth, " ".join(line[1:]))):
                item.setText(column, text)
        while self.topLevelItemCount() > len(self._lines):
            self.takeTopLevelItem(len(self._lines))
        self._point_at(self.topLevelItem(self._pointed_row))

    def keyPressEvent(self, event: QKeyEvent | None) -> None:
        before = self.currentItem()
        super().keyPressEvent(event)
        if self.currentItem() is not before:
            self._point_at(self.currentItem())

    def leaveEvent(self, event: QEvent | None) -> None:
        self._point_at()

    def focusOutEvent(self, event: QFocusEvent | None) -> None:
        super().focusOutEvent(event)
        self._point_at()

    def _point_at(self, item: QTreeWidgetItem | None = None) -> None:
        self._pointed_row = self.indexOfTopLevelItem(item) if item else -1
        self.linePointedAt.emit(self._lines[self._pointed_row] if self._pointed_row >= 0 else ())

    @pyqtSlot(QTreeWidgetItem)
    def _pass_choice(self, item: QTreeWidgetItem) -> None:
        """Qt can tell of a click on a row that the click before has just taken away."""
        if item and (row := self.indexOfTopLevelItem(item)) >= 0:
            line = self._lines[row]
            self._point_at()
            self.lineChosen.emit(line)


def _mirror_images(position: Position, analysis: Analysis) -> list[list[str]]:
    """The best moves, each with those that are the same in a mirror."""
    grid, rows = position.variant.grid, dict[Cell, list[str]]()
    first = representatives(position, list(map(grid.parse, analysis.moves)))
    for name in analysis.moves:
        rows.setdefault(first[grid.parse(name)], []).append(name)
    return list(rows.values())[:_LISTED]


def _shared(names: list[str]) -> str:
    return " = ".join(names if len(names) <= 2 else [names[0], "…"])
