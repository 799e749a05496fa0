"""Try again: each of the player's mistakes as a puzzle. The game itself is never touched."""

from PyQt6.QtCore import QObject, pyqtSignal, pyqtSlot

from tictactoe.coach.review import SECONDS_PER_MOVE, GradedMove, judge
from tictactoe.gui.board.scene import Overlay, Scene
from tictactoe.gui.model import GameModel
from tictactoe.gui.reviewer import Reviewer
from tictactoe.phrases import coaching, say, tr
from tictactoe.phrases.game import sentences
from tictactoe.rules import Cell


class Practice(QObject):
    changed = pyqtSignal()

    def __init__(self, model: GameModel, reviewer: Reviewer) -> None:
        super().__init__(model)
        self._model, self._reviewer = model, reviewer
        self._faults: list[GradedMove] = []
        self._index = 0
        self._attempt: GradedMove | None = None
        self._lane = model.new_lane()
        self._lane.finished.connect(self._take_verdict)
        self._lane.failed.connect(self.changed)
        model.positionChanged.connect(self.leave)

    @property
    def active(self) -> bool:
        return bool(self._faults)

    @property
    def available(self) -> bool:
        return not self._reviewer.running and bool(self._reviewer.players_faults)

    @property
    def on_last(self) -> bool:
        return self._index + 1 == len(self._faults)

    @pyqtSlot()
    def advance(self) -> None:
        """Set up the first mistake, or the next, or leave after the last."""
        if self.on_last:
            self.leave()
        elif self.active:
            self._set_up(self._faults, self._index + 1)
        elif self.available:
            self._set_up(self._reviewer.players_faults, 0)

    @pyqtSlot()
    def leave(self) -> None:
        if self.active:
            self._set_up([], 0)

    def attempt(self, cell: Cell) -> None:
        fault = self._faults[self._index]
        if self._solved:
            self.advance()
        elif why := fault.position.refusal(cell):
            self._model.moveRefused.emit(say(why))
        else:
            self._attempt = None
            self._lane.start(lambda budget, _: judge(fault, cell, budget), SECONDS_PER_MOVE)
            self.changed.emit()

    def scene(self) -> Scene:
        position, attempt = self._faults[self._index].position, self._attempt
        if attempt and self._solved:
            return Scene(position.after(attempt.move), attempt.move)
        overlay = Overlay()
        if attempt:
            reply = attempt.refutation
            overlay = Overlay(
                lines=reply.lines if reply else (),
                expected=(attempt.move, reply.move) if reply else (attempt.move,),
                fault=(attempt.move, coaching.grade_sign(attempt.grade)),
            )
        last_move = self._model.referee.match.moves[position.ply - 1] if position.ply else None
        return Scene(position, last_move, playable=True, overlay=overlay)

    def message(self) -> str:
        fault, attempt = self._faults[self._index], self._attempt
        if self._lane.busy:
            return tr("Checking your move…")
        if attempt and self._solved:
            return sentences(tr("Well done!"), coaching.comment(attempt))
        if attempt:
            verdict = coaching.what_it_did(attempt), coaching.refutation(attempt)
            return sentences(*verdict, tr("Try another move."))
        return tr(
            "Mistake {number} of {total}: {mark} played {cell} here. Find a better move.",
            number=self._index + 1,
            total=len(self._faults),
            mark=fault.position.to_move.name,
            cell=fault.position.game.grid.name(fault.move),
        )

    @property
    def _solved(self) -> bool:
        return self._attempt is not None and not self._attempt.is_fault

    def _set_up(self, faults: list[GradedMove], index: int) -> None:
        self._lane.cancel()
        self._faults, self._index, self._attempt = faults, index, None
        self.changed.emit()

    @pyqtSlot(object)
    def _take_verdict(self, attempt: GradedMove) -> None:
        self._attempt = attempt
        self.changed.emit()
