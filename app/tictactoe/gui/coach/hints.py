"""A hint for one position, in two steps: first the idea, and then the move."""

from PyQt6.QtCore import QObject, pyqtSignal, pyqtSlot

from tictactoe.coach import advice
from tictactoe.coach.why import Reason
from tictactoe.engine import Analysis
from tictactoe.gui.board.scene import Overlay
from tictactoe.gui.coach import overlays
from tictactoe.gui.game_model import GameModel
from tictactoe.gui.worker import Job, Priority
from tictactoe.phrases import coaching, tr
from tictactoe.rules import Position


class Hint(QObject):
    changed = pyqtSignal()
    given = pyqtSignal()

    def __init__(self, model: GameModel) -> None:
        super().__init__()
        self.reason: Reason | None = None
        self.move_shown = False
        self._proofs, self._job = model.proofs, Job(model.worker, Priority.HINT)
        self._job.finished.connect(self._take)
        self._job.failed.connect(self.changed)

    @property
    def busy(self) -> bool:
        return self._job.busy

    def ask(self, position: Position, analysis: Analysis | None = None) -> None:
        """Take the next step. With the `analysis` that is on show, the two will agree."""
        if self.reason:
            self.move_shown = True
        elif not self.busy:
            proofs = self._proofs
            self._job.start(
                lambda limit, _: advice.hint(position, limit, proofs, analysis), advice.HINT_SECONDS
            )
        self.changed.emit()

    def clear(self) -> None:
        self._job.cancel()
        self.reason, self.move_shown = None, False

    def message(self) -> str:
        if not self.reason:
            return tr("Looking for a hint…") if self.busy else ""
        return (coaching.reason if self.move_shown else coaching.idea)(self.reason)

    def overlay(self) -> Overlay:
        return overlays.of_advice(self.reason) if self.reason and self.move_shown else Overlay()

    @pyqtSlot(object)
    def _take(self, reason: Reason) -> None:
        self.reason = reason
        self.given.emit()
        self.changed.emit()
