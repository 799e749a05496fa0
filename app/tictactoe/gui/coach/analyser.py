"""The engine's values and line for the position that is being studied."""

from functools import partial

from PyQt6.QtCore import QObject, pyqtSignal, pyqtSlot

from tictactoe.coach import advice
from tictactoe.engine import Analysis
from tictactoe.gui.coach.service import AnalysisService, Priority
from tictactoe.rules import Position

ANALYSIS_SECONDS = 6.0


class Analyser(QObject):
    changed = pyqtSignal()

    def __init__(self, service: AnalysisService) -> None:
        super().__init__()
        self.analysis: Analysis | None = None
        self._position: Position | None = None
        self._service, self._request = service, service.request(Priority.VALUES)
        self._request.progressed.connect(self._take)
        self._request.finished.connect(self._take)

    @property
    def busy(self) -> bool:
        return self._request.busy

    def follow(self, position: Position | None) -> None:
        """None stops it."""
        if position is self._position:
            return
        self._position, self.analysis = position, None
        self._request.cancel()
        if position and not position.outcome:
            self._service.prepare_engine(position.variant)
            self._request.start(
                partial(advice.analyse, self._service.proofs, position), ANALYSIS_SECONDS
            )

    @pyqtSlot(object)
    def _take(self, analysis: Analysis) -> None:
        self.analysis = analysis
        self.changed.emit()
