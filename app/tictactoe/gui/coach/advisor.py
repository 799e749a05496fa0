"""The coach during play: the hint, the values and the expected line of the position on show."""

import time
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PyQt6.QtCore import QObject, pyqtSignal, pyqtSlot

from tictactoe import engine
from tictactoe.coach.advice import HINT_SECONDS, hint
from tictactoe.coach.proofs import Proofs
from tictactoe.coach.reasons import Reason
from tictactoe.engine import Analysis, Budget
from tictactoe.gui.board.scene import Overlay
from tictactoe.gui.coach.service import Priority
from tictactoe.gui.model import GameModel
from tictactoe.rules import Position

ANALYSIS_SECONDS = 6.0
_SECONDS_BETWEEN_REPORTS = 0.1


class Shown(NamedTuple):
    values: bool
    line: bool


class Advisor(QObject):
    changed = pyqtSignal()

    def __init__(self, model: GameModel) -> None:
        super().__init__(model)
        self._model, self._study = model, model.referee.study
        self.hint: Reason | None = None
        self.analysis: Analysis | None = None
        self._shown = {False: Shown(False, False), True: Shown(True, False)}
        """In play, and while analysing."""
        self._hinting = model.analysis[Priority.HINT]
        self._hinting.finished.connect(self._take_hint)
        self._hinting.failed.connect(self.changed)
        self._analysing = model.analysis[Priority.VALUES]
        self._analysing.progressed.connect(self._take_analysis)
        self._analysing.finished.connect(self._take_analysis)

    @property
    def position(self) -> Position | None:
        """What there is to advise on. Nothing while the computer thinks, which it would slow."""
        position, referee = self._study.cursor.position, self._model.referee
        over = position.outcome if self._study.active else referee.match.outcome
        return None if over or referee.computer_to_move or referee.wants_opening else position

    @property
    def shown(self) -> Shown:
        return self._shown[self._study.analysing]

    @property
    def seeking_hint(self) -> bool:
        return self._hinting.busy

    @pyqtSlot()
    def ask_for_hint(self) -> None:
        if (position := self.position) and not self.seeking_hint:
            self._model.prepare_engine()
            proofs = self._model.analysis.proofs
            self._hinting.start(lambda budget, _: hint(position, budget, proofs), HINT_SECONDS)
            self.changed.emit()

    @pyqtSlot(bool)
    def show_values(self, shown: bool) -> None:
        self._shown[self._study.analysing] = self.shown._replace(values=shown)
        self._analyse()
        self.changed.emit()

    @pyqtSlot(bool)
    def show_line(self, shown: bool) -> None:
        self._shown[self._study.analysing] = self.shown._replace(line=shown)
        self._analyse()
        self.changed.emit()

    def overlay(self) -> Overlay:
        overlay, position = Overlay(), self._study.cursor.position
        grid = position.game.grid
        if self.hint:
            overlay = Overlay(suggested=(self.hint.move,), lines=self.hint.lines)
        if self.analysis and self.shown.line:
            overlay = overlay._replace(expected=tuple(map(grid.parse, self.analysis.line)))
        if self.analysis and self.shown.values:
            shown = list(self.analysis.moves.items())[
                : engine.full_analysis(position).careful_moves
            ]
            values = {grid.parse(name): value for name, value in shown}
            overlay = overlay._replace(values=values, exact=self.analysis.exact_plies)
        return overlay

    def follow_position(self) -> None:
        self._analysing.cancel()
        self._hinting.cancel()
        self.hint = self.analysis = None
        self._analyse()

    def _analyse(self) -> None:
        if not ((position := self.position) and any(self.shown)):
            self._analysing.cancel()
            self.analysis = None
        elif not self.analysis and not self._analysing.busy:
            self._model.prepare_engine()
            job = partial(_analysis_job, self._model.analysis.proofs, position)
            self._analysing.start(job, ANALYSIS_SECONDS)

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


def _analysis_job(
    proofs: Proofs, position: Position, budget: Budget, report: Callable[[object], None]
) -> Analysis:
    last_report = time.monotonic()

    def report_now_and_then(analysis: Analysis) -> None:
        """The first depths come in a burst, which would only flicker and cost frames."""
        nonlocal last_report
        if time.monotonic() - last_report >= _SECONDS_BETWEEN_REPORTS:
            last_report = time.monotonic()
            report(analysis)

    query = engine.full_analysis(position)._replace(progress=report_now_and_then)
    return proofs.analyze(position, budget, query)
