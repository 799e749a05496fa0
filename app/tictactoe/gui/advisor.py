"""The coach during play: the hint, the values and the expected line of the position on show."""

import time
from collections.abc import Callable
from functools import partial

from PyQt6.QtCore import QObject, pyqtSignal, pyqtSlot

from tictactoe import engine
from tictactoe.coach.reasons import Reason, hint
from tictactoe.engine import Analysis, Budget
from tictactoe.gui.board.scene import Overlay
from tictactoe.gui.model import GameModel
from tictactoe.rules import Position

HINT_SECONDS = 1.5
ANALYSIS_SECONDS = 6.0
_SECONDS_BETWEEN_REPORTS = 0.1


class Advisor(QObject):
    changed = pyqtSignal()

    def __init__(self, model: GameModel) -> None:
        super().__init__(model)
        self._model = model
        self.hint: Reason | None = None
        self.analysis: Analysis | None = None
        self.shows_values = False
        self.shows_line = False
        self._hinting = model.new_lane()
        self._hinting.finished.connect(self._take_hint)
        self._hinting.failed.connect(self.changed)
        self._analysing = model.new_lane()
        self._analysing.progressed.connect(self._take_analysis)
        self._analysing.finished.connect(self._take_analysis)
        model.positionChanged.connect(self._start_afresh)

    @property
    def available(self) -> bool:
        """Not while the computer thinks, since that would slow its move."""
        referee = self._model.referee
        over = referee.viewing is None and referee.match.outcome
        return not over and not referee.computer_to_move

    @property
    def seeking_hint(self) -> bool:
        return self._hinting.busy

    @pyqtSlot()
    def ask_for_hint(self) -> None:
        if self.available and not self.seeking_hint:
            position = self._model.referee.position
            self._model.prepare_engine()
            self._hinting.start(lambda budget, _: hint(position, budget), HINT_SECONDS)
            self.changed.emit()

    @pyqtSlot(bool)
    def show_values(self, shown: bool) -> None:
        self.shows_values = shown
        self._analyse()

    @pyqtSlot(bool)
    def show_line(self, shown: bool) -> None:
        self.shows_line = shown
        self._analyse()

    def overlay(self) -> Overlay:
        overlay, grid = Overlay(), self._model.referee.match.game.grid
        if self.hint:
            overlay = Overlay(suggested=(self.hint.move,), lines=self.hint.lines)
        if self.analysis and self.shows_line:
            overlay = overlay._replace(expected=tuple(map(grid.parse, self.analysis.line)))
        if self.analysis and self.shows_values:
            careful = engine.full_analysis(self._model.referee.position).careful_moves
            shown = list(self.analysis.moves.items())[:careful]
            values = {grid.parse(name): value for name, value in shown}
            overlay = overlay._replace(values=values, exact=self.analysis.exact_plies)
        return overlay

    @pyqtSlot()
    def _start_afresh(self) -> None:
        self._hinting.cancel()
        self._analysing.cancel()
        self.hint = self.analysis = None
        self._analyse()

    def _analyse(self) -> None:
        if not (self.available and (self.shows_values or self.shows_line)):
            self._analysing.cancel()
            self.analysis = None
        elif not self.analysis and not self._analysing.busy:
            job = partial(_analysis_job, self._model.referee.position)
            self._model.prepare_engine()
            self._analysing.start(job, ANALYSIS_SECONDS)
        self.changed.emit()

    @pyqtSlot(object)
    def _take_hint(self, reason: Reason) -> None:
        self.hint = reason
        self._model.referee.note_help()
        self.changed.emit()

    @pyqtSlot(object)
    def _take_analysis(self, analysis: Analysis) -> None:
        self.analysis = analysis
        self._model.referee.note_help()
        self.changed.emit()


def _analysis_job(position: Position, budget: Budget, report: Callable[[object], None]) -> Analysis:
    last_report = time.monotonic()

    def report_now_and_then(analysis: Analysis) -> None:
        """The first depths come in a burst, which would only flicker and cost frames."""
        nonlocal last_report
        if time.monotonic() - last_report >= _SECONDS_BETWEEN_REPORTS:
            last_report = time.monotonic()
            report(analysis)

    query = engine.full_analysis(position)._replace(progress=report_now_and_then)
    return engine.analyze(position, budget, query)
