"""The sidebar that says what is searched and how: the board, the depth and the savings."""

from pathlib import Path

from PyQt6.QtCore import QFileSystemWatcher, QSignalBlocker, QTimer, pyqtSignal, pyqtSlot
from PyQt6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QFileDialog,
    QLabel,
    QSpinBox,
    QToolButton,
    QWidget,
)

from tictactoe.gui.board.widget import BoardWidget
from tictactoe.gui.look import forms
from tictactoe.lab.experiment import DEEPEST, Evaluation, Setup, Switches
from tictactoe.phrases import tr
from tictactoe.phrases.searching import evaluation_name
from tictactoe.rules import Cell, Position

_SAVING_MILLISECONDS = 300


class SearchOptions(QWidget):
    changed = pyqtSignal()

    labBoard: BoardWidget
    backButton: QToolButton
    clearButton: QToolButton
    summaryLabel: QLabel
    depthBox: QSpinBox
    evaluationBox: QComboBox
    pruneBox: QCheckBox
    orderBox: QCheckBox
    tableBox: QCheckBox
    symmetryBox: QCheckBox
    negamaxBox: QCheckBox

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        forms.load(self, "lab_options")
        self._positions = [self.labBoard.scene.position]
        """The position that is searched, after those that Take back returns to."""
        self.labBoard.animated = False
        self.labBoard.cellChosen.connect(self._play)
        self.backButton.clicked.connect(lambda: self._go_to(self._positions[:-1]))
        self.clearButton.clicked.connect(lambda: self.set_position(self.position.variant.start()))
        self.backButton.setEnabled(False)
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

    @property
    def position(self) -> Position:
        return self._positions[-1]

    def set_position(self, position: Position) -> None:
        if position != self.position:
            self._go_to([*self._positions, position])

    def _go_to(self, positions: list[Position]) -> None:
        self._positions = positions
        self.backButton.setEnabled(len(positions) > 1)
        self.changed.emit()

    @pyqtSlot(int)
    def _play(self, cell: Cell) -> None:
        """A move on the board, which may be showing any card, starts a new search from there."""
        if not (shown := self.labBoard.scene.position).refusal(cell):
            self.set_position(shown.after(cell))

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
