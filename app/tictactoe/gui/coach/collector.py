"""Makes puzzles of the blunders that a review finds in the user's own games."""

from datetime import date
from typing import TYPE_CHECKING

from PyQt6.QtCore import QObject, pyqtSlot

from tictactoe.coach import review
from tictactoe.engine import Limit
from tictactoe.gui.coach.reviewer import Reviewer
from tictactoe.gui.coach.service import Priority
from tictactoe.gui.model import GameModel
from tictactoe.rules import Cell, Position

if TYPE_CHECKING:
    from tictactoe.play.attempts import Blunder

_SECONDS_EACH = 30.0
"""Its searches stop at a number of nodes, so this binds only on a very slow machine."""


class Collector(QObject):
    """It works when nothing else does, and goes on after the user has left the game."""

    def __init__(self, model: GameModel, reviewer: Reviewer) -> None:
        super().__init__(model)
        self._model, self._reviewer = model, reviewer
        self._seen: set[Position] = set()
        self._waiting: list[tuple[Position, Cell, Cell | None]] = []
        """Each with the blunder, and the move before it."""
        self._request = model.analysis[Priority.BLUNDERS]
        self._request.finished.connect(self._keep)
        self._request.failed.connect(self._go_on)
        reviewer.changed.connect(self._collect)

    @property
    def busy(self) -> bool:
        return self._request.busy

    @pyqtSlot()
    def _collect(self) -> None:
        record = self._model.referee.record
        for fault in self._reviewer.peoples_faults if record.own else ():
            if fault.grade is review.Grade.BLUNDER and fault.position not in self._seen:
                self._seen.add(fault.position)
                before = record.moves[fault.number - 2] if fault.number > 1 else None
                self._waiting.append((fault.position, fault.move, before))
        self._go_on()

    @pyqtSlot()
    def _go_on(self) -> None:
        if self._waiting and not self.busy:
            position, move, before = self._waiting.pop(0)

            def job(limit: Limit, _: object) -> "Blunder | None":
                from tictactoe.coach.training.course import blunder_at

                return blunder_at(position, move, before, date.today(), limit)

            self._request.start(job, _SECONDS_EACH)

    @pyqtSlot(object)
    def _keep(self, blunder: "Blunder | None") -> None:
        if blunder:
            self._model.storage.progress.add_blunder(blunder)
            self._model.storage.follow_up()
        self._go_on()
