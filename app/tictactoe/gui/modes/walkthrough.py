"""A forced win, one move at a time. The game itself is never touched."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from tictactoe.gui.board.scene import Overlay, Scene
from tictactoe.gui.modes.mode import Mode, Offer
from tictactoe.phrases import coaching, tr
from tictactoe.phrases.game import sentences
from tictactoe.play.cursor import Cursor
from tictactoe.rules import Cell, Position

if TYPE_CHECKING:
    from tictactoe.coach.why import Reason
    from tictactoe.gui.modes.stage import Stage


class Walkthrough(Mode):
    """A click or Enter on the board plays the next move. So does Redo, and Undo takes it back."""

    def __init__(self, stage: Stage, reason: Reason) -> None:
        super().__init__(stage)
        self._line = reason.forced_win
        self._cursor = Cursor((), (reason.position,)).to(self._line[:1])

    def scene(self) -> Scene:
        cursor = self._cursor
        overlay = Overlay(played=cursor.path, expected=self._line[len(cursor.path) :])
        return Scene(cursor.position, cursor.last_move, overlay=overlay)

    def message(self) -> str:
        path, before = self._cursor.path, self._cursor.positions[-2]
        where = tr("Step {number} of {total}.", number=len(path), total=len(self._line))
        return sentences(where, coaching.step(before, path[-1]))

    def choose(self, cell: Cell) -> None:
        self.redo()

    def offers(self) -> tuple[Offer, ...]:
        return (
            Offer(tr("Previous move"), self.undo, enabled=self.can_undo),
            Offer(tr("Next move"), self.redo, main=True, enabled=self.can_redo),
            Offer(tr("Done"), self.stage.go_back),
        )

    def subject(self) -> Position | None:
        return None if self._cursor.position.outcome else self._cursor.position

    @property
    def can_undo(self) -> bool:
        return len(self._cursor.path) > 1

    @property
    def can_redo(self) -> bool:
        return self._cursor.path != self._line

    def undo(self) -> None:
        self._go(len(self._cursor.path) - 1)

    def redo(self) -> None:
        self._go(len(self._cursor.path) + 1)

    def _go(self, moves: int) -> None:
        self._cursor = self._cursor.to(self._line[:moves])
        self.changed.emit()


def hint_offers(stage: Stage) -> tuple[Offer, ...]:
    """The hint's next step, if it has one."""
    if stage.advisor.idea:
        return (Offer(tr("Show the move"), stage.advisor.ask_for_hint, main=True),)
    return win_offers(stage, stage.advisor.hint)


def win_offers(stage: Stage, reason: Reason | None) -> tuple[Offer, ...]:
    if not reason or not reason.forced_win:
        return ()
    return (Offer(tr("Step through"), partial(stage.enter, partial(Walkthrough, reason=reason))),)
