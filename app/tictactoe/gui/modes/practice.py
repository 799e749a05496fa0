"""Try again: each of the player's mistakes as a puzzle. The game itself is never touched."""

from collections.abc import Sequence

from PyQt6.QtCore import pyqtSlot

from tictactoe.coach import review
from tictactoe.coach.grades import GradedMove
from tictactoe.game.game import PlayedGame
from tictactoe.game.study import Cursor, Document
from tictactoe.gui.board.scene import Overlay, Scene
from tictactoe.gui.coach import overlays
from tictactoe.gui.coach.reviewer import Reviewer
from tictactoe.gui.coach.service import AnalysisService, Priority
from tictactoe.gui.modes.mode import Mode, StatusButton, scene_at
from tictactoe.phrases import coaching, tr
from tictactoe.phrases.game import sentences
from tictactoe.phrases.sides import side
from tictactoe.rules import Cell, Line, Position

_IDEA, _MOVE = 1, 2
"""The steps of a hint."""


class Practice(Mode):
    def __init__(
        self,
        service: AnalysisService,
        document: Document,
        reviewer: Reviewer,
        numbers: Sequence[int],
    ) -> None:
        super().__init__()
        self._document, self._proofs = document, service.proofs
        self._reviewer, self._numbers = reviewer, numbers
        reviewer.changed.connect(self.changed)
        self._index = self._hints = 0
        self._attempt: GradedMove | None = None
        self._request = service.request(Priority.JUDGING)
        self._request.finished.connect(self._take_grade)
        self._request.failed.connect(self.changed)

    def scene(self) -> Scene:
        if self._attempt and self._solved:
            return scene_at(self._after(self._attempt), False, Overlay())
        overlay = Overlay(fault=(self._fault.move, "?"))
        if self._attempt:
            overlay = overlays.of_fault(self._attempt)._replace(expected=(self._attempt.move,))
        elif self._hints == _MOVE and self.can_hint:
            overlay = overlays.of_advice(self._fault.best_reason)
        return scene_at(self._cursor, True, overlay)

    def message(self) -> str:
        fault, attempt = self._fault, self._attempt
        if self._request.busy or self._reviewer.is_outdated(fault):
            return tr("Checking your move…")
        if not fault.is_fault:
            cell = fault.position.variant.grid.name(fault.move)
            return tr(
                "The coach has looked again, and knows nothing better than {cell}.", cell=cell
            )
        if attempt and self._solved:
            return sentences(tr("Well done!"), coaching.comment(attempt))
        if attempt:
            return sentences(coaching.why(attempt), tr("Try another move."))
        if self._hints:
            return (coaching.idea if self._hints == _IDEA else coaching.reason)(fault.best_reason)
        if isinstance(self._document, PlayedGame) and self._document.seats.you:
            cell = fault.position.variant.grid.name(fault.move)
            return tr("You played {cell} here. Can you do better now?", cell=cell)
        return tr(
            "{mark} played {cell} here. Find a better move.",
            mark=side(fault.position.to_move),
            cell=fault.position.variant.grid.name(fault.move),
        )

    def detail(self) -> str:
        total = len(self._numbers)
        counted = tr("Mistake {number} of {total}.", number=self._index + 1, total=total)
        return counted if total > 1 else ""

    def choose(self, cell: Cell) -> None:
        fault, proofs = self._fault, self._proofs
        if self._is_over:
            self.advance()
            return
        fault.position.check(cell)
        self._attempt = None
        self._request.start(lambda limit, _: review.judge(fault, cell, review.usual(limit), proofs))
        self.changed.emit()

    def shown(self) -> tuple[Document, Line]:
        return self._document, self._cursor.path

    def buttons(self) -> tuple[StatusButton, ...]:
        last = self._index + 1 == len(self._numbers)
        onward = StatusButton(
            tr("Done") if last else tr("Next mistake"), self.advance, self._is_over
        )
        if not (self._attempt and self._solved) or self._after(self._attempt).position.outcome:
            return (onward,)
        record, mover = self._after(self._attempt).record, self._fault.position.to_move
        play = StatusButton(tr("Play from here"), lambda: self.playWanted.emit(record, mover), last)
        return play, onward._replace(main=not last)

    def subject(self) -> Position | None:
        """Its search would give the answer away."""
        return self._fault.position if self._solved else None

    def set_visible(self, visible: bool) -> None:
        self._request.cancel()
        if visible:
            self._reviewer.correct()
        else:
            self._reviewer.stop()

    @property
    def can_hint(self) -> bool:
        return self._fault.is_fault and not (
            self._solved or self._reviewer.is_outdated(self._fault)
        )

    def give_hint(self) -> None:
        self._request.cancel()
        self._attempt, self._hints = None, min(self._hints + 1, _MOVE)
        self.changed.emit()

    def advance(self) -> None:
        """Go on to the next mistake, or leave after the last."""
        if self._index + 1 == len(self._numbers):
            self.finished.emit()
        else:
            self._request.cancel()
            self._index, self._attempt, self._hints = self._index + 1, None, 0
            self.changed.emit()

    @property
    def _fault(self) -> GradedMove:
        return self._reviewer.moves[self._numbers[self._index]]

    @property
    def _cursor(self) -> Cursor:
        return Cursor.at_end_of(self._document.record.up_to(self._fault.number - 1))

    def _after(self, attempt: GradedMove) -> Cursor:
        return self._cursor.to((*self._cursor.path, attempt.move))

    @property
    def _solved(self) -> bool:
        return self._attempt is not None and not self._attempt.is_fault

    @property
    def _is_over(self) -> bool:
        return self._solved or not self._fault.is_fault

    @pyqtSlot(object)
    def _take_grade(self, attempt: GradedMove) -> None:
        self._attempt = attempt
        self._reviewer.correct()
        self.changed.emit()
        if self._solved:
            self.celebrated.emit()
