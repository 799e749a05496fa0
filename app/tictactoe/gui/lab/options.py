"""The sidebar that says what is searched and how: a board or numbers, and the savings."""

from pathlib import Path

from PyQt6.QtCore import QFileSystemWatcher, QSignalBlocker, QTimer, pyqtSignal, pyqtSlot
from PyQt6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QFileDialog,
    QLabel,
    QPlainTextEdit,
    QPushButton,
    QSpinBox,
    QToolButton,
    QWidget,
)

from tictactoe.gui.board.widget import BoardWidget
from tictactoe.gui.common import forms
from tictactoe.lab.experiment import DEEPEST, Evaluation, Setup, Switches
from tictactoe.lab.numbers import TEXTBOOK, random_numbers, read_numbers
from tictactoe.phrases import tr
from tictactoe.phrases.searching import evaluation_name
from tictactoe.rules import Cell, Position

_SAVING_MILLISECONDS = 300
_BOARD, _NUMBERS = range(2)
_MOST_MOVES_BY_HAND = 4


class SearchOptions(QWidget):
    changed = pyqtSignal()
    refused = pyqtSignal(str)

    sourceBox: QComboBox
    numberOptions: QWidget
    numbersEdit: QPlainTextEdit
    randomButton: QPushButton
    seedBox: QSpinBox
    boardOptions: QWidget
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
    quickBox: QCheckBox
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
        for box in (*self._switches, self.quickBox):
            box.toggled.connect(self.changed)
        self.symmetryBox.toggled.connect(self._keep_symmetry)
        # An editor saves in several goes, and often by replacing the file.
        self._watcher, self._saved = QFileSystemWatcher(self), QTimer(self)
        self._saved.setSingleShot(True)
        self._saved.setInterval(_SAVING_MILLISECONDS)
        self._watcher.fileChanged.connect(self._saved.start)
        self._saved.timeout.connect(self._apply_evaluation)
        self.practising = False
        self.x_is_max = False
        """As in a student's program, whose check has led here."""
        self.sourceBox.addItems([tr("A position"), tr("A tree of numbers")])
        self.sourceBox.currentIndexChanged.connect(self._show_what_applies)
        self.numbersEdit.setPlainText(TEXTBOOK)
        self.numbersEdit.textChanged.connect(self._forget_seed)
        self.randomButton.clicked.connect(self.seedBox.stepUp)
        self.seedBox.valueChanged.connect(self._make_up)
        self._show_what_applies()

    @property
    def setup(self) -> Setup:
        switches = Switches(*(box.isChecked() for box in self._switches))
        depth, evaluation = self.depthBox.value() or None, self._evaluations[self._chosen]
        return Setup(
            depth,
            evaluation,
            switches,
            not self.quickBox.isChecked(),
            self.practising,
            self.x_is_max,
        )

    @property
    def position(self) -> Position:
        """That of the board."""
        return self._positions[-1]

    def root(self) -> Position:
        """What is to be searched. Raises `TicTacToeError` for numbers that are no tree."""
        if self.sourceBox.currentIndex() == _BOARD:
            return self.position
        return read_numbers(self.numbersEdit.toPlainText()).start()

    def set_position(self, position: Position) -> None:
        if position != self.position:
            self._go_to([*self._positions, position])
        elif self.x_is_max:
            self.changed.emit()
        self.sourceBox.setCurrentIndex(_BOARD)

    def use_own_evaluation(self) -> None:
        """At the usual depth, which for classic is to the end of the game."""
        self.depthBox.setValue(0)
        if self._chosen:
            self._choose_evaluation(0)

    def practise(self, practising: bool) -> None:
        """A position that is too big to trace by hand gives way to the numbers."""
        if practising != self.practising:
            self.practising = practising
            if practising and len(self.position.moves()) > _MOST_MOVES_BY_HAND:
                with QSignalBlocker(self.sourceBox):
                    self.sourceBox.setCurrentIndex(_NUMBERS)
            self._show_what_applies()

    @pyqtSlot()
    def _show_what_applies(self) -> None:
        on_board = self.sourceBox.currentIndex() == _BOARD
        self.numberOptions.setVisible(not on_board)
        for widget in (self.boardOptions, self.orderBox, self.symmetryBox):
            widget.setVisible(on_board)
        for widget in (self.tableBox, self.quickBox):
            widget.setVisible(on_board and not self.practising)
        self.changed.emit()

    @pyqtSlot(int)
    def _make_up(self, seed: int) -> None:
        with QSignalBlocker(self.numbersEdit):
            self.numbersEdit.setPlainText(random_numbers(seed).name if seed else TEXTBOOK)
        self.changed.emit()

    @pyqtSlot()
    def _forget_seed(self) -> None:
        with QSignalBlocker(self.seedBox):
            self.seedBox.setValue(0)
        self.changed.emit()

    def _go_to(self, positions: list[Position]) -> None:
        self._positions = positions
        self.backButton.setEnabled(len(positions) > 1)
        self.changed.emit()

    @pyqtSlot(int)
    def _play(self, cell: Cell) -> None:
        """A move on the board, which may be showing any card, starts a new search from there."""
        if (shown := self.labBoard.scene.position).refusal(cell):
            return
        if shown.after(cell).outcome:
            self.refused.emit(tr("That move ends the game, so nothing would be left to search."))
        else:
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
