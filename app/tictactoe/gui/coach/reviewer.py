"""The coach after the game: the grade of each move. The game's tree keeps them."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from itertools import takewhile
from typing import TYPE_CHECKING

from PyQt6.QtCore import QObject, pyqtSignal, pyqtSlot

from tictactoe.coach import reasons, review, verdicts
from tictactoe.engine import Limit
from tictactoe.gui.board.scene import Overlay
from tictactoe.gui.coach import overlays
from tictactoe.gui.coach.service import Priority
from tictactoe.gui.model import GameModel
from tictactoe.rules import Cell

if TYPE_CHECKING:
    from tictactoe.coach.review import GradedMove


class Reviewer(QObject):
    changed = pyqtSignal()
    finished = pyqtSignal()

    def __init__(self, model: GameModel) -> None:
        super().__init__(model)
        self._model, self._referee = model, model.referee
        self._game: object = None
        self.moves: dict[int, GradedMove] = {}
        """By move number, from 1. A review that was stopped has only the later moves."""
        self._request = model.analysis[Priority.REVIEW]
        self._request.progressed.connect(self._take_move)
        self._request.finished.connect(self.finished)
        self._request.finished.connect(self.changed)
        self._request.failed.connect(self.changed)

    @property
    def available(self) -> bool:
        return bool(self._referee.record.moves) and not self._referee.computer_to_move

    @property
    def running(self) -> bool:
        return self._request.busy

    @property
    def complete(self) -> bool:
        return 0 < len(self.moves) == len(self._referee.record.moves)

    @property
    def shown(self) -> GradedMove | None:
        """The move of the game that led to the position on show."""
        study = self._referee.study
        return self.moves.get(len(study.cursor.path)) if study.branches_at is None else None

    @property
    def turning_point(self) -> GradedMove | None:
        outcome = self._referee.record.outcome
        return review.turning_point(list(self.moves.values()), outcome.winner if outcome else None)

    @property
    def peoples_faults(self) -> list[GradedMove]:
        people = self._referee.record.seats.people
        moves = () if self.running else (self.moves[number] for number in sorted(self.moves))
        return [move for move in moves if move.is_fault and move.position.to_move in people]

    @property
    def fault(self) -> GradedMove | None:
        """The fault that the board shows. It gives way to analysis."""
        move = self.shown
        return move if move and move.is_fault and not self._referee.study.analysing else None

    def overlay(self) -> Overlay | None:
        if not (move := self.fault):
            return None
        overlay = overlays.of_fault(move)._replace(suggested=move.best)
        # A number on a star would seem to rank it. Stepping through shows the line whole.
        clear = tuple(takewhile(lambda cell: cell not in move.best, overlay.expected))
        return overlay if clear == overlay.expected else overlay._replace(expected=clear[:1])

    def play_instead(self, cell: Cell) -> bool:
        """If the cell has a star, make that move and the play that follows it a variation."""
        if not (fault := self.fault) or cell not in fault.best:
            return False
        study = self._referee.study
        before = study.cursor.path[:-1]

        def branch() -> None:
            study.go(before)
            for move in reasons.explain(fault.position, fault.analysis, cell).line:
                study.try_move(move)
            study.go((*before, cell))

        self._model.change(branch)
        return True

    @pyqtSlot()
    def start(self) -> None:
        """Grade the moves that have no grade yet."""
        if not self.available or self.running:
            return
        if self.complete:
            self.go_to_turning_point()
            return
        record, proofs, done = self._referee.record, self._model.analysis.proofs, self.moves

        def job(limit: Limit, report: Callable[[object], None]) -> None:
            # After giving way to a hint it runs again, and skips what has arrived by then.
            for move in review.review(record, limit, proofs, set(done)):
                report(move)

        self._referee.note_help()
        self._model.prepare_engine()
        self._request.start(job, review.SECONDS_PER_MOVE)
        self.changed.emit()

    @pyqtSlot()
    def stop(self) -> None:
        self._request.cancel()
        self.changed.emit()

    @pyqtSlot()
    def go_to_turning_point(self) -> None:
        if move := self.turning_point:
            self._model.go_to_move(move.number)

    @pyqtSlot(object)
    def _take_move(self, move: GradedMove) -> None:
        self.moves[move.number] = move
        path = self._referee.record.moves[: move.number]
        self._model.annotate(partial(self._referee.study.set_review, path, verdicts.write(move)))
        self.changed.emit()

    def follow_game(self) -> None:
        session = self._referee.session
        if (variant := (session.slot, session.record.moves)) != self._game:
            reviewed = any(node.review for node in session.record.tree.along(session.record.moves))
            self._game, self.moves = (
                variant,
                verdicts.graded_moves(session.record) if reviewed else {},
            )
            self._request.cancel()
