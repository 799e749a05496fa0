"""The coach after the game: the grade of each move."""

from collections.abc import Callable

from PyQt6.QtCore import QObject, pyqtSignal, pyqtSlot

from tictactoe.coach.review import SECONDS_PER_MOVE, GradedMove, review, turning_point
from tictactoe.engine import Budget
from tictactoe.gui.board.scene import Overlay
from tictactoe.gui.model import GameModel
from tictactoe.phrases import coaching


class Reviewer(QObject):
    changed = pyqtSignal()

    def __init__(self, model: GameModel) -> None:
        super().__init__(model)
        self._model = model
        self._match = model.referee.match
        self.moves: dict[int, GradedMove] = {}
        """By move number, from 1. A review that was stopped has only the later moves."""
        self._lane = model.new_lane()
        self._lane.progressed.connect(self._take_move)
        self._lane.finished.connect(self.go_to_turning_point)
        self._lane.failed.connect(self.changed)
        model.positionChanged.connect(self._drop_if_outdated)

    @property
    def available(self) -> bool:
        match = self._model.referee.match
        return bool(match.moves) and not match.computer_to_move

    @property
    def running(self) -> bool:
        return self._lane.busy

    @property
    def complete(self) -> bool:
        return 1 in self.moves

    @property
    def shown(self) -> GradedMove | None:
        """The move that led to the position on show."""
        return self.moves.get(self._model.referee.ply)

    @property
    def turning_point(self) -> GradedMove | None:
        outcome = self._model.referee.match.outcome
        return turning_point(list(self.moves.values()), outcome.winner if outcome else None)

    @property
    def players_faults(self) -> list[GradedMove]:
        moves = (self.moves[number] for number in sorted(self.moves))
        return [m for m in moves if m.is_fault and m.position.to_move is not self._match.computer]

    def overlay(self) -> Overlay | None:
        move = self.shown
        if not move or not move.is_fault:
            return None
        fault = move.move, coaching.grade_sign(move.grade)
        if not move.refutation:
            return Overlay(suggested=move.best, fault=fault)
        reply = move.refutation
        ghosts = () if reply.move in move.best else (reply.move,)
        return Overlay(move.best, reply.lines, ghosts, fault=fault)

    @pyqtSlot()
    def start(self) -> None:
        if not self.available or self.running:
            return
        match = self._match = self._model.referee.match

        def job(budget: Budget, report: Callable[[object], None]) -> None:
            for move in review(match, budget):
                report(move)

        self.moves = {}
        self._model.referee.note_help()
        self._model.prepare_engine()
        self._lane.start(job, SECONDS_PER_MOVE)
        self.changed.emit()

    @pyqtSlot()
    def stop(self) -> None:
        self._lane.cancel()
        self.changed.emit()

    @pyqtSlot()
    def go_to_turning_point(self) -> None:
        if move := self.turning_point:
            self._model.view(move.position.ply + 1)
        self.changed.emit()

    @pyqtSlot(object)
    def _take_move(self, move: GradedMove) -> None:
        self.moves[move.position.ply + 1] = move
        self.changed.emit()

    @pyqtSlot()
    def _drop_if_outdated(self) -> None:
        match = self._model.referee.match
        if match.positions is not self._match.positions and (self.moves or self.running):
            self.moves = {}
            self.stop()
