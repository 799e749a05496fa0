"""A forced win, one move at a time. The game itself is never touched."""

from tictactoe.coach.why import Reason
from tictactoe.game.study import Cursor, Document
from tictactoe.gui.board.scene import Overlay, Scene
from tictactoe.gui.coach.hints import Hint
from tictactoe.gui.modes.mode import Mode, StatusButton, as_study
from tictactoe.phrases import coaching, tr
from tictactoe.phrases.game import sentences
from tictactoe.rules import Cell, Line, Position


class Walkthrough(Mode):
    """A click or Enter on the board plays the next move. So does Redo, and Undo takes it back."""

    def __init__(self, start: Position, line: Line) -> None:
        super().__init__()
        self._line = line
        self._cursor = Cursor((), (start,)).to(line[:1])

    def scene(self) -> Scene:
        cursor = self._cursor
        return Scene(cursor.position, cursor.last_move, overlay=Overlay(played=cursor.path))

    def message(self) -> str:
        path, before = self._cursor.path, self._cursor.positions[-2]
        where = tr("Step {number} of {total}.", number=len(path), total=len(self._line))
        return sentences(where, coaching.step(before, path[-1]))

    def choose(self, cell: Cell) -> None:
        self.redo()

    def shown(self) -> tuple[Document, Line]:
        return as_study(self._cursor.to(self._line))[0], self._cursor.path

    def buttons(self) -> tuple[StatusButton, ...]:
        return (
            StatusButton(tr("Back"), self.undo, enabled=self.can_undo),
            StatusButton(tr("Next move"), self.redo, main=True, enabled=self.can_redo),
            StatusButton(tr("Done"), self.finished.emit),
        )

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


def hint_buttons(mode: Mode, hint: Hint) -> tuple[StatusButton, ...]:
    """The hint's next step, if it has one."""
    if hint.reason and not hint.move_shown:
        return (StatusButton(tr("Show the move"), mode.give_hint, main=True),)
    return win_buttons(mode, hint.reason)


def win_buttons(mode: Mode, reason: Reason | None) -> tuple[StatusButton, ...]:
    if not reason or not reason.forced_win:
        return ()
    start, line = reason.position, reason.forced_win
    return (StatusButton(tr("Step through"), lambda: mode.opened.emit(Walkthrough(start, line))),)
