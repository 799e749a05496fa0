"""Moves through the steps of a traced search, by hand or by the clock."""

from PyQt6.QtCore import QObject, QSignalBlocker, QTimer, pyqtSignal, pyqtSlot
from PyQt6.QtWidgets import QPushButton, QSlider

from tictactoe.lab.trace import Event, Trace
from tictactoe.phrases import tr

STEP_MILLISECONDS = 1100
_CUT_BEATS = 3


class Playback(QObject):
    """The slider holds the current step."""

    stepped = pyqtSignal(int)

    def __init__(self, slider: QSlider, button: QPushButton) -> None:
        super().__init__(slider)
        self._slider, self._button = slider, button
        self.labels = button.text(), tr("Pause")
        self._trace: Trace | None = None
        self._clock = QTimer(self)
        self._clock.timeout.connect(self._advance)
        slider.valueChanged.connect(self.stepped)
        slider.sliderPressed.connect(self.pause)

    def load(self, trace: Trace | None) -> None:
        """A search is first shown finished."""
        self.pause()
        self._trace = trace
        with QSignalBlocker(self._slider):
            self._slider.setMaximum(trace.last_step if trace else 0)
            self._slider.setValue(self._slider.maximum())

    @pyqtSlot()
    def play_or_pause(self) -> None:
        if self._clock.isActive():
            self.pause()
            return
        self._button.setText(self.labels[1])
        self._clock.start(STEP_MILLISECONDS)
        self._advance()

    @pyqtSlot()
    def pause(self) -> None:
        self._clock.stop()
        self._button.setText(self.labels[0])

    @pyqtSlot()
    def forward(self) -> None:
        self.pause()
        self._advance()

    @pyqtSlot()
    def back(self) -> None:
        self.go_to(self._slider.value() - 1)

    @pyqtSlot()
    def to_start(self) -> None:
        self.go_to(0)

    @pyqtSlot()
    def to_end(self) -> None:
        self.go_to(self._slider.maximum())

    @pyqtSlot()
    def to_next_cut(self) -> None:
        if self._trace and (cut := self._trace.next_cut(self._slider.value())):
            self.go_to(cut)

    @pyqtSlot()
    def _advance(self) -> None:
        """Forward from the end starts again. Playing lingers on a cut, and stops at the end."""
        step = (self._slider.value() + 1) % (self._slider.maximum() + 1)
        self._slider.setValue(step)
        if not self._trace or step == self._trace.last_step:
            self.pause()
        else:
            beats = _CUT_BEATS if self._trace.step(step).event is Event.CUT else 1
            self._clock.setInterval(beats * STEP_MILLISECONDS)

    def go_to(self, step: int) -> None:
        """Tells of the step even if it is the current one, since another card may be chosen."""
        self.pause()
        with QSignalBlocker(self._slider):
            self._slider.setValue(step)
        self.stepped.emit(self._slider.value())
