"""The coach during play: the hint, the values and the expected line of the position on show."""

from __future__ import annotations

import time
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from PyQt6.QtCore import QObject, pyqtSignal, pyqtSlot

from tictactoe import engine
from tictactoe.coach import advice
from tictactoe.engine import Analysis, Limit, Value
from tictactoe.gui.board.scene import Overlay
from tictactoe.gui.coach import overlays
from tictactoe.gui.coach.service import Priority
from tictactoe.gui.model import GameModel
from tictactoe.phrases import coaching, tr
from tictactoe.rules import Position

if TYPE_CHECKING:
    from tictactoe.coach.proofs import Proofs
    from tictactoe.coach.why import Reason

ANALYSIS_SECONDS = 6.0
_SECONDS_BETWEEN_REPORTS = 0.1
_MOST_GUESSED_MOVES = 9
_SHARE_FOR_EACH_MOVE_OF_A_WIN = 0.05


class Shown(NamedTuple):
    values: bool
    line: bool


class Advisor(QObject):
    changed = pyqtSignal()

    def __init__(self, model: GameModel) -> None:
        super().__init__(model)
        self._model, self._study = model, model.referee.study
        self.hint: Reason | None = None
        self.idea: Reason | None = None
        """A hint whose move has not been shown yet."""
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
        over = position.outcome if self._study.active else referee.record.outcome
        return None if over or referee.computer_to_move or referee.wants_opening else position

    @property
    def shown(self) -> Shown:
        return self._shown[self._study.analysing]

    @property
    def seeking_hint(self) -> bool:
        return self._hinting.busy

    @pyqtSlot()
    def ask_for_hint(self) -> None:
        if self.idea:
            self.hint, self.idea = self.idea, None
            self.changed.emit()
        elif (position := self.position) and not (self.seeking_hint or self.hint):
            self._model.prepare_engine()
            proofs = self._model.analysis.proofs
            final = None if self._analysing.busy else self.analysis
            self._hinting.start(
                lambda b, _: advice.hint(position, b, proofs, final), advice.HINT_SECONDS
            )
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

    def message(self) -> str:
        if self.seeking_hint:
            return tr("Looking for a hint…")
        if self.idea:
            return coaching.idea(self.idea)
        return coaching.reason(self.hint) if self.hint else ""

    def scale(self) -> str:
        """What the numbers on the board mean, where some are estimates."""
        if self.message() or not (self.position and self.analysis and self.shown.values):
            return ""
        best = self.analysis.moves[self.analysis.best]
        return "" if best.score is None else coaching.scale(self.position.to_move, best)

    def overlay(self) -> Overlay:
        overlay, position, analysis = Overlay(), self._study.cursor.position, self.analysis
        if self.hint:
            overlay = overlays.of_reason(self.hint)._replace(suggested=(self.hint.move,))
        if analysis and self.shown.line and not overlay.expected:
            decided = analysis.value in (Value.WIN, Value.LOSS)
            line = analysis.line if decided else analysis.line[:_MOST_GUESSED_MOVES]
            overlay = overlay._replace(expected=tuple(map(position.variant.grid.parse, line)))
        if analysis and self.shown.values:
            overlay = overlays.with_values(overlay, position, analysis)
        return overlay

    def follow_position(self) -> None:
        self._analysing.cancel()
        self._hinting.cancel()
        self.hint = self.idea = self.analysis = None
        self._analyse()

    def _analyse(self) -> None:
        if not ((position := self.position) and any(self.shown)):
            self._analysing.cancel()
            self.analysis = None
        elif not self.analysis and not self._analysing.busy:
            self._model.prepare_engine()
            job = partial(analysis_job, self._model.analysis.proofs, position)
            self._analysing.start(job, ANALYSIS_SECONDS)

    @pyqtSlot(object)
    def _take_hint(self, reason: Reason) -> None:
        if advice.begins_with_the_idea(self._study.cursor.position):
            self.idea = reason
        else:
            self.hint = reason
        self._model.referee.note_help()
        self.changed.emit()

    @pyqtSlot(object)
    def _take_analysis(self, analysis: Analysis) -> None:
        self.analysis = analysis
        if (given := self.hint or self.idea) and advice.is_outdated(given, analysis):
            self.hint = self.idea = None
            self.ask_for_hint()
        self._model.referee.note_help()
        self.changed.emit()


def analysis_job(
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
