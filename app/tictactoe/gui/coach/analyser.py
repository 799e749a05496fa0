"""The engine's values and line for the position that is being studied."""

import time
from collections.abc import Callable
from functools import partial

from PyQt6.QtCore import QObject, pyqtSignal, pyqtSlot

from tictactoe import engine
from tictactoe.coach import advice
from tictactoe.coach.proofs import Proofs
from tictactoe.engine import Analysis, Limit, Value
from tictactoe.gui.coach.service import AnalysisService, Priority
from tictactoe.rules import Position

ANALYSIS_SECONDS = 6.0
_SECONDS_BETWEEN_REPORTS = 0.1
_SHARE_FOR_EACH_MOVE_OF_A_WIN = 0.05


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
            self._request.start(partial(_analyse, self._service.proofs, position), ANALYSIS_SECONDS)

    @pyqtSlot(object)
    def _take(self, analysis: Analysis) -> None:
        self.analysis = analysis
        self.changed.emit()


def _analyse(
    proofs: Proofs, position: Position, limit: Limit, report: Callable[[object], None]
) -> Analysis:
    last_report = time.monotonic()

    def report_now_and_then(analysis: Analysis) -> None:
        """The first depths come in a burst, which would only flicker and cost frames."""
        nonlocal last_report
        if time.monotonic() - last_report >= _SECONDS_BETWEEN_REPORTS:
            last_report = time.monotonic()
            report(analysis)

    query = engine.full_analysis(position)._replace(progress=report_now_and_then)
    analysis = proofs.analyze(position, limit, query)
    if analysis.value in (Value.WIN, Value.LOSS) and engine.method_for(position.variant).compiled:
        report(analysis)
        share = limit.scaled(_SHARE_FOR_EACH_MOVE_OF_A_WIN)
        return advice.played_out(position, analysis, share, proofs)
    return analysis
