"""The engine's best moves in the position that is being studied, each with its value and line."""

from itertools import islice

from PyQt6.QtCore import QSize, pyqtSignal, pyqtSlot
from PyQt6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem, QWidget

from tictactoe.engine import Analysis
from tictactoe.gui.look.forms import not_none
from tictactoe.phrases import coaching

_LISTED, _IN_VIEW = 5, 3


class CandidateList(QTreeWidget):
    lineChosen = pyqtSignal(object)
    """The names of its moves."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._analysis: Analysis | None = None
        self._lines: list[tuple[str, ...]] = []
        self.setColumnCount(3)
        not_none(self.header()).setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.itemClicked.connect(self._pass_choice)
        self.itemActivated.connect(self._pass_choice)

    def sizeHint(self) -> QSize:
        return QSize(0, _IN_VIEW * (self.fontMetrics().height() + 9) + 4)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def show_analysis(self, analysis: Analysis | None) -> None:
        if analysis is self._analysis:
            return
        self._analysis, self._lines, row = analysis, [], self.currentIndex().row()
        self.clear()
        for name, value in islice(analysis.moves.items(), _LISTED) if analysis else ():
            assert analysis
            self._lines.append(line := analysis.line if analysis.line[:1] == (name,) else (name,))
            worth = coaching.cell_label(value, analysis.exact_plies, roomy=True)
            QTreeWidgetItem(self, [name, worth, " ".join(line[1:])])
        self.setCurrentItem(self.topLevelItem(row))

    @pyqtSlot(QTreeWidgetItem)
    def _pass_choice(self, item: QTreeWidgetItem) -> None:
        self.lineChosen.emit(self._lines[self.indexOfTopLevelItem(item)])
