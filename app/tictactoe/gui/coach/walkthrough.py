"""A forced win, one move at a time, against any defence that the user cares to try."""

from collections.abc import Callable
from functools import reduce

from PyQt6.QtCore import pyqtSlot

from tictactoe.coach.solver import Solver
from tictactoe.coach.why import Reason
from tictactoe.game.study import Cursor, Document, Study
from tictactoe.game.tree import Node
from tictactoe.gui.board.scene import Overlay, Scene
from tictactoe.gui.coach.hints import Hint
from tictactoe.gui.common.forms import not_none
from tictactoe.gui.common.status_line import Button
from tictactoe.gui.game_model import GameModel
from tictactoe.gui.mode import Mode
from tictactoe.gui.worker import Job, Priority
from tictactoe.phrases import coaching, puzzles, tr
from tictactoe.phrases.game import sentences
from tictactoe.phrases.sides import side
from tictactoe.rules import Cell, Line, Mark, Position

_PROVING_SECONDS = 2.0


class Walkthrough(Mode):
    """Enter plays the next move, and a click plays that cell. The game is never touched."""

    def __init__(self, model: GameModel, start: Position, line: Line, winner: Mark) -> None:
        super().__init__(model)
        self._winner, self._first_line, self._line = winner, line, line
        # The first defence, too, is the user's to choose.
        self._first_step = int(start.to_move is winner)
        self._cursor = Cursor((), (start,)).to(line[: self._first_step])
        self._seen = [self._cursor.path]
        self._unproven = False
        self.keep: Callable[[list[Line]], None] | None = None
        """Takes the lines that were stepped through, where there is a tree to keep them in."""
        self._job = Job(model.worker, Priority.JUDGING)
        self._job.finished.connect(self._take_proof)
        self._job.failed.connect(self.changed)

    def scene(self) -> Scene:
        position, last_move = self._cursor.position, self._cursor.last_move
        overlay = Overlay(played=self._cursor.path)
        return Scene(position, last_move, overlay=overlay, allowed=position.moves())

    def message(self) -> str:
        path, position = self._cursor.path, self._cursor.position
        winner = side(self._winner, position.variant)
        if not path:
            return tr("{mark} to move.", mark=side(position.to_move, position.variant))
        if self._job.busy:
            return tr("Looking for the win after that move…")
        if self._unproven:
            return tr("After that move, the search has not found a win for {mark}.", mark=winner)
        where = tr("Step {number} of {total}.", number=len(path), total=len(self._line))
        foul = puzzles.foul(self._cursor.positions[0], path) if not self.can_redo else ""
        return sentences(where, coaching.step(self._cursor.positions[-2], path[-1]), foul)

    def detail(self) -> str:
        defends = self._cursor.position.to_move is not self._winner and self.can_redo
        return tr("Click any cell to try your own defence.") if defends else ""

    def choose(self, cell: Cell) -> None:
        """After a defence, the winner answers at once."""
        path, position = (*self._cursor.path, cell), self._cursor.position
        position.check(cell)
        if self._line[: len(path)] == path:
            self._go(len(path) + (position.to_move is not self._winner))
        else:
            self._line = path
            self._go(len(path))

    def shown(self) -> tuple[Document, Line]:
        record = self._cursor.to(self._line).record
        tree = reduce(Node.with_line, self._seen, record.tree)
        return Study(record.with_tree(tree)), self._cursor.path

    def buttons(self) -> tuple[Button, ...]:
        back = Button(tr("Back"), self.undo, enabled=self.can_undo)
        onward = Button(tr("Next move"), self.redo, main=True, enabled=self.can_redo)
        keep = [Button(tr("Keep"), self._keep)] if self.keep else []
        return back, onward, *keep, Button(tr("Done"), self.finished.emit)

    def set_visible(self, visible: bool) -> None:
        self._job.cancel()
        if visible:
            self._prove_the_rest()

    @property
    def can_undo(self) -> bool:
        return len(self._cursor.path) > self._first_step

    @property
    def can_redo(self) -> bool:
        return self._cursor.path != self._line

    def undo(self) -> None:
        path = self._cursor.path[:-1]
        if self._first_line[: len(path)] == path:
            self._line = self._first_line
        self._go(len(path))

    def redo(self) -> None:
        self._go(len(self._cursor.path) + 1)

    def _go(self, moves: int) -> None:
        self._cursor, self._unproven = self._cursor.to(self._line[:moves]), False
        self._seen.append(self._cursor.path)
        self._job.cancel()
        self._prove_the_rest()
        self.changed.emit()

    def _prove_the_rest(self) -> None:
        position, winner, proofs = self._cursor.position, self._winner, self.model.proofs
        if not (self.can_redo or position.outcome):
            self._job.start(
                lambda limit, _: Solver(limit, proofs).line(position, winner), _PROVING_SECONDS
            )

    @pyqtSlot(object)
    def _take_proof(self, rest: Line) -> None:
        self._line, self._unproven = self._line + rest, not rest
        if rest and self._cursor.position.to_move is self._winner:
            self.redo()
        self.changed.emit()

    def _keep(self) -> None:
        not_none(self.keep)(self._seen)
        self.finished.emit()


def hint_buttons(mode: Mode, hint: Hint) -> tuple[Button, ...]:
    """The hint's next step, if it has one."""
    if hint.reason and not hint.move_shown:
        return (Button(tr("Show the move"), mode.give_hint, main=True),)
    return win_buttons(mode, hint.reason)


def win_buttons(mode: Mode, reason: Reason | None) -> tuple[Button, ...]:
    if not reason or not reason.forced_win:
        return ()
    return (walk_button(mode, reason.position, reason.forced_win, reason.position.to_move),)


def walk_button(mode: Mode, start: Position, line: Line, winner: Mark) -> Button:
    return Button(
        tr("Step through"), lambda: mode.opened.emit(Walkthrough(mode.model, start, line, winner))
    )
