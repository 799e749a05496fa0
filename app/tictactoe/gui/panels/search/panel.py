"""The Search tab: traces the search of the position on show, and steps through it."""

from collections.abc import Callable

from PyQt6.QtCore import QEvent, QSignalBlocker, pyqtSignal, pyqtSlot
from PyQt6.QtGui import QHideEvent, QShowEvent
from PyQt6.QtWidgets import QCheckBox, QLabel, QSlider, QToolButton, QWidget

from tictactoe.coach.trace import ROOT, Switches, Trace, count_nodes
from tictactoe.engine import Budget
from tictactoe.gui import forms
from tictactoe.gui.board.scene import Scene
from tictactoe.gui.panels.search.view import TreeView
from tictactoe.gui.worker import Lane
from tictactoe.phrases import searching, tr
from tictactoe.rules import Position


class SearchPanel(QWidget):
    previewed = pyqtSignal(object)
    """A scene for the main board, or None to give the board back."""
    commented = pyqtSignal(str)
    traced = pyqtSignal()
    noticed = pyqtSignal(str)

    summaryLabel: QLabel
    pruneBox: QCheckBox
    orderBox: QCheckBox
    tableBox: QCheckBox
    pruneLabel: QLabel
    orderLabel: QLabel
    tableLabel: QLabel
    tree: TreeView
    firstButton: QToolButton
    previousButton: QToolButton
    nextButton: QToolButton
    stepSlider: QSlider
    zoomOutButton: QToolButton
    zoomInButton: QToolButton
    stepLabel: QLabel

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        forms.load(self, "search_panel")
        self.trace: Trace | None = None
        self._position: Position | None = None
        self._was_shown = False
        self._savings = {
            "prune": self.pruneLabel,
            "order": self.orderLabel,
            "table": self.tableLabel,
        }
        self._dress()

    def attach(self, runner: Lane) -> None:
        self._lane = runner
        self._lane.progressed.connect(self._take_news)
        self._lane.failed.connect(self.summaryLabel.clear)
        self._lane.failed.connect(self.noticed)
        for box in (self.pruneBox, self.orderBox, self.tableBox):
            box.toggled.connect(self._start_afresh)
        self.tree.nodeChosen.connect(self._describe_node)
        self.tree.stepped.connect(self._step_by)
        self.stepSlider.valueChanged.connect(self._show_step)
        self.firstButton.clicked.connect(lambda: self.stepSlider.setValue(0))
        self.previousButton.clicked.connect(lambda: self._step_by(-1))
        self.nextButton.clicked.connect(lambda: self._step_by(1))
        self.zoomOutButton.clicked.connect(lambda: self.tree.zoom_by(-1))
        self.zoomInButton.clicked.connect(lambda: self.tree.zoom_by(1))

    @pyqtSlot(object)
    def show_position(self, position: Position | None) -> None:
        """None says that there is nothing to search now."""
        self._position = position
        self._start_afresh()

    def showEvent(self, event: QShowEvent | None) -> None:
        self._was_shown = True
        self._start_afresh()

    def hideEvent(self, event: QHideEvent | None) -> None:
        if self._was_shown:
            self._lane.cancel()
            self.previewed.emit(None)

    def changeEvent(self, event: QEvent | None) -> None:
        if forms.is_restyle(event) and hasattr(self, "trace"):
            self._dress()
        super().changeEvent(event)

    def _dress(self) -> None:
        for button, name in (
            (self.firstButton, "first"),
            (self.previousButton, "previous"),
            (self.nextButton, "next"),
            (self.zoomOutButton, "zoom-out"),
            (self.zoomInButton, "zoom-in"),
        ):
            button.setIcon(forms.icon(name))
        self.stepLabel.setMinimumHeight(3 * self.fontMetrics().lineSpacing())

    @pyqtSlot()
    def _start_afresh(self) -> None:
        self._lane.cancel()
        self.trace = None
        self.tree.show_trace(None)
        for label in (*self._savings.values(), self.stepLabel):
            label.clear()
        if not self.isVisible():
            return
        self.previewed.emit(None)
        if not (position := self._position):
            self.summaryLabel.setText(tr("The tree appears when it is a person's turn to move."))
            return
        self.summaryLabel.setText(tr("Searching…"))
        switches = Switches(
            *(box.isChecked() for box in (self.pruneBox, self.orderBox, self.tableBox))
        )

        def job(budget: Budget, report: Callable[[object], None]) -> None:
            report(Trace(position, switches, budget))
            for name in reversed(Switches._fields):
                report((name, count_nodes(position, switches.flipped(name), budget)))

        self._lane.start(job)

    @pyqtSlot(object)
    def _take_news(self, news: Trace | tuple[str, int]) -> None:
        if isinstance(news, Trace):
            self._show_trace(news)
        elif self.trace:
            name, nodes = news
            is_on = getattr(self.trace.switches, name)
            text = (
                tr("{nodes:,} without it", nodes=nodes)
                if is_on
                else tr("{nodes:,} with it", nodes=nodes)
            )
            self._savings[name].setText(text)

    def _show_trace(self, trace: Trace) -> None:
        self.trace = trace
        self.traced.emit()
        self.summaryLabel.setText(searching.summary(trace))
        self.tree.show_trace(trace)
        with QSignalBlocker(self.stepSlider):
            self.stepSlider.setMaximum(len(trace.steps) - 1)
            self.stepSlider.setValue(self.stepSlider.maximum())
        self.stepLabel.setText(searching.step(trace, self.stepSlider.value()))

    @pyqtSlot(int)
    def _step_by(self, steps: int) -> None:
        """Forward from the end starts again."""
        wanted = self.stepSlider.value() + steps
        self.stepSlider.setValue(0 if wanted > self.stepSlider.maximum() else wanted)

    @pyqtSlot(int)
    def _show_step(self, step: int) -> None:
        if self.trace:
            self.tree.show_step(step)
            self._comment(self.trace, self.trace.steps[step], step)

    @pyqtSlot(int)
    def _describe_node(self, number: int) -> None:
        if self.trace:
            node = self.trace.node(number)
            finished = node.last_step <= self.stepSlider.value()
            self._comment(self.trace, number, node.last_step if finished else node.first_step)

    def _comment(self, trace: Trace, number: int, step: int) -> None:
        scene = Scene(trace.position_at(number), trace.node(number).move)
        self.previewed.emit(None if number == ROOT else scene)
        self.stepLabel.setText(searching.step(trace, step))
        self.commented.emit(self.stepLabel.text())
