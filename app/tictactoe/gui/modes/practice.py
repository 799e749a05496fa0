"""Try again: each of the player's mistakes as a puzzle. The game itself is never touched."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from PyQt6.QtCore import pyqtSlot

from tictactoe.coach import review
from tictactoe.gui.board.scene import Overlay, Scene
from tictactoe.gui.coach import overlays
from tictactoe.gui.coach.service import Priority
from tictactoe.gui.modes.mode import Mode, Offer, scene_at
from tictactoe.phrases import coaching, say, tr
from tictactoe.phrases.game import sentences
from tictactoe.phrases.sides import side
from tictactoe.play.cursor import Cursor
from tictactoe.play.record import GameRecord
from tictactoe.rules import Cell, Line, Position

if TYPE_CHECKING:
    from tictactoe.coach.review import GradedMove
    from tictactoe.gui.modes.stage import Stage


class Practice(Mode):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._faults = stage.reviewer.peoples_faults
        self._index = 0
        self._attempt: GradedMove | None = None
        self._hinted = False
        self._request = self.model.analysis[Priority.VERDICT]
        self._request.finished.connect(self._take_verdict)
        self._request.failed.connect(self.changed)

    def scene(self) -> Scene:
        cursor = Cursor.at_end_of(self.referee.record).to(self.studied()[:-1])
        attempt = self._attempt
        if attempt and self._solved:
            return scene_at(cursor.to((*cursor.path, attempt.move)), False, Overlay())
        overlay = Overlay()
        if self._hinted:
            best = self._fault.best_reason
            overlay = overlays.of_reason(best)._replace(suggested=(best.move,))
        if attempt:
            overlay = overlays.of_fault(attempt)
            overlay = overlay._replace(expected=(attempt.move, *overlay.expected))
        return scene_at(cursor, True, overlay)

    def message(self) -> str:
        fault, attempt = self._fault, self._attempt
        if self._request.busy:
            return tr("Checking your move…")
        if attempt and self._solved:
            return sentences(tr("Well done!"), coaching.comment(attempt))
        if self._hinted:
            return coaching.reason(fault.best_reason)
        if attempt:
            verdict = coaching.what_it_did(attempt), coaching.refutation(attempt)
            return sentences(*verdict, tr("Try another move."))
        return tr(
            "Position {number} of {total}: {mark} played {cell} here. Find a better move.",
            number=self._index + 1,
            total=len(self._faults),
            mark=side(fault.position.to_move),
            cell=fault.position.variant.grid.name(fault.move),
        )

    def choose(self, cell: Cell) -> None:
        fault, proofs = self._fault, self.model.analysis.proofs
        if self._solved:
            self.advance()
        elif why := fault.position.refusal(cell):
            self.stage.refuse(say(why))
        else:
            self._attempt, self._hinted = None, False
            self._request.start(
                lambda b, _: review.judge(fault, cell, b, proofs), review.SECONDS_PER_MOVE
            )
            self.changed.emit()

    def offers(self) -> tuple[Offer, ...]:
        onward = tr("Finish") if self._on_last else tr("Next mistake")
        offers = [Offer(onward, self.advance, main=self._solved)]
        if self._solved and not self._mended().outcome:
            offers.insert(0, Offer(tr("Play from here"), self._play_on))
        return (*offers, *(() if self._on_last else super().offers()))

    def subject(self) -> Position | None:
        return self._fault.position

    @property
    def can_hint(self) -> bool:
        return not self._solved

    def hint(self) -> None:
        self._request.cancel()
        self._attempt, self._hinted = None, True
        self.changed.emit()

    def studied(self) -> Line:
        return self.referee.record.moves[: self._fault.number]

    def close(self) -> None:
        self._request.cancel()

    def advance(self) -> None:
        """Go on to the next mistake, or leave after the last."""
        if self._on_last:
            self.stage.go_back()
        else:
            self._request.cancel()
            self._index, self._attempt, self._hinted = self._index + 1, None, False
            self.changed.emit()

    def _mended(self) -> GameRecord:
        """The game up to the mistake, with the attempt in its place."""
        assert self._attempt
        return GameRecord.replay(
            self.referee.record.start, (*self.studied()[:-1], self._attempt.move)
        )

    def _play_on(self) -> None:
        mended = replace(self._mended(), seats=self.referee.record.seats)
        self.model.change(partial(self.referee.play_from, mended, self._fault.position.to_move))

    @property
    def _fault(self) -> GradedMove:
        return self._faults[self._index]

    @property
    def _on_last(self) -> bool:
        return self._index + 1 == len(self._faults)

    @property
    def _solved(self) -> bool:
        return self._attempt is not None and not self._attempt.is_fault

    @pyqtSlot(object)
    def _take_verdict(self, attempt: GradedMove) -> None:
        self._attempt = attempt
        self.changed.emit()
