"""The controls that change the search: its depth, its evaluation and its savings."""

from pathlib import Path

from PyQt6.QtCore import QFileSystemWatcher, QSignalBlocker, QTimer, pyqtSignal, pyqtSlot
from PyQt6.QtWidgets import (
    QBoxLayout,
    QCheckBox,
    QComboBox,
    QFileDialog,
    QHBoxLayout,
    QSpinBox,
    QWidget,
)

from tictactoe.gui.look import forms
from tictactoe.lab.experiment import DEEPEST, Evaluation, Setup, Switches
from tictactoe.phrases import tr
from tictactoe.phrases.searching import evaluation_name

_SAVING_MILLISECONDS = 300


def lay(layout: QBoxLayout, upright: bool) -> None:
    directions = QBoxLayout.Direction
    layout.setDirection(directions.TopToBottom if upright else directions.LeftToRight)


class SearchOptions(QWidget):
    changed = pyqtSignal()

    optionsLayout: QHBoxLayout
    choicesLayout: QHBoxLayout
    switchesLayout: QHBoxLayout
    depthBox: QSpinBox
    evaluationBox: QComboBox
    pruneBox: QCheckBox
    orderBox: QCheckBox
    tableBox: QCheckBox
    symmetryBox: QCheckBox
    negamaxBox: QCheckBox

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        forms.load(self, "search_options")
        self._evaluations: list[Evaluation | Path] = list(Evaluation)
        self._chosen = 0
        self._symmetry_follows = True
        self._switches = self.pruneBox, self.orderBox, self.tableBox, self.symmetryBox
        self.depthBox.setMaximum(DEEPEST)
        self.evaluationBox.addItems([*map(evaluation_name, Evaluation), tr("Your file…")])
        self.evaluationBox.activated.connect(self._choose_evaluation)
        self.depthBox.valueChanged.connect(self.changed)
        for box in self._switches:
            box.toggled.connect(self.changed)
        self.symmetryBox.toggled.connect(self._keep_symmetry)
        # An editor saves in several goes, and often by replacing the file.
        self._watcher, self._saved = QFileSystemWatcher(self), QTimer(self)
        self._saved.setSingleShot(True)
        self._saved.setInterval(_SAVING_MILLISECONDS)
        self._watcher.fileChanged.connect(self._saved.start)
        self._saved.timeout.connect(self._apply_evaluation)

    @property
    def setup(self) -> Setup:
        switches = Switches(*(box.isChecked() for box in self._switches))
        return Setup(self.depthBox.value() or None, self._evaluations[self._chosen], switches)

    def fit_to(self, width: int) -> bool:
        """Takes one row, or two, or else a column. Returns whether it is a column."""
        for layout in (self.choicesLayout, self.switchesLayout):
            lay(layout, upright=False)
        rows = [layout.sizeHint().width() for layout in (self.choicesLayout, self.switchesLayout)]
        lay(self.optionsLayout, sum(rows) + self.optionsLayout.spacing() > width)
        for layout in (self.choicesLayout, self.switchesLayout):
            lay(layout, max(rows) > width)
        return max(rows) > width

    @pyqtSlot(str)
    def use_file(self, name: str) -> None:
        path = Path(name)
        if path not in self._evaluations:
            self.evaluationBox.insertItem(len(self._evaluations), evaluation_name(path))
            self._evaluations.append(path)
        self._choose_evaluation(self._evaluations.index(path))

    @pyqtSlot(int)
    def _choose_evaluation(self, index: int) -> None:
        if index < len(self._evaluations):
            self._chosen = index
            if self._symmetry_follows:
                # Open lines are the textbook's example, which is drawn without mirror images.
                with QSignalBlocker(self.symmetryBox):
                    self.symmetryBox.setChecked(self._evaluations[index] is Evaluation.OPEN_LINES)
            self._apply_evaluation()
        else:
            title = tr("Choose a file with evaluate(position). It will run with your rights.")
            dialog = QFileDialog(self, title, "", tr("Python files") + " (*.py)")
            dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
            dialog.fileSelected.connect(self.use_file)
            forms.present(dialog)
        self.evaluationBox.setCurrentIndex(self._chosen)

    @pyqtSlot()
    def _keep_symmetry(self) -> None:
        self._symmetry_follows = False

    @pyqtSlot()
    def _apply_evaluation(self) -> None:
        if watched := self._watcher.files():
            self._watcher.removePaths(watched)
        if isinstance(path := self.setup.evaluation, Path) and path.exists():
            self._watcher.addPath(str(path))
        self.changed.emit()
