"""Analysing a finished puzzle. Unlike a game's analysis, nothing of it is stored."""

from functools import partial
from typing import TYPE_CHECKING

from PyQt6.QtCore import pyqtSlot

from tictactoe.engine import Analysis
from tictactoe.gui.board.scene import Overlay, Scene
from tictactoe.gui.coach import overlays
from tictactoe.gui.coach.advisor import ANALYSIS_SECONDS, analysis_job
from tictactoe.gui.coach.service import Priority
from tictactoe.gui.modes.mode import Mode, Offer, scene_at
from tictactoe.phrases import say, tr
from tictactoe.phrases.game import ending, sentences
from tictactoe.phrases.sides import side
from tictactoe.play.cursor import Cursor
from tictactoe.play.record import GameRecord
from tictactoe.rules import Cell, Line, Position

if TYPE_CHECKING:
    from tictactoe.gui.modes.stage import Stage


class Exploring(Mode):
    """Undo and Redo walk along the solution, or along the moves that were tried last."""

    apart = True

    def __init__(self, stage: "Stage", start: Position, solution: Line) -> None:
        super().__init__(stage)
        self._cursor, self._line = Cursor((), (start,)), solution
        self.analysis: Analysis | None = None
        self._request = self.model.analysis[Priority.PUZZLE_VALUES]
        self._request.progressed.connect(self._take_analysis)
        self._request.finished.connect(self._take_analysis)
        self._go(())

    def scene(self) -> Scene:
        position, overlay = self._cursor.position, Overlay()
        if self.analysis:
            overlay = overlays.with_values(overlay, position, self.analysis)
        return scene_at(self._cursor, not position.outcome, overlay)

    def message(self) -> str:
        position = self._cursor.position
        if position.outcome:
            return ending(position.outcome)
        turn = tr("{mark} to move.", mark=side(position.to_move))
        return sentences(tr("Try moves for both sides."), turn)

    def choose(self, cell: Cell) -> None:
        if outcome := self._cursor.position.outcome:
            self.stage.refuse(ending(outcome))
        elif why := self._cursor.position.refusal(cell):
            self.stage.refuse(say(why))
        else:
            self._go((*self._cursor.path, cell))

    def offers(self) -> tuple[Offer, ...]:
        return (
            Offer(tr("Previous move"), self.undo, enabled=self.can_undo),
            Offer(tr("Next move"), self.redo, enabled=self.can_redo),
            Offer(tr("Done"), self.stage.go_back, main=True),
        )

    def subject(self) -> Position | None:
        return None if self._cursor.position.outcome else self._cursor.position

    def record(self) -> GameRecord:
        return GameRecord.replay(self._cursor.positions[0], self._cursor.path)

    def analyse(self) -> None:
        self.stage.go_back()

    @property
    def can_undo(self) -> bool:
        return bool(self._cursor.path)

    @property
    def can_redo(self) -> bool:
        return self._cursor.path != self._line

    def undo(self) -> None:
        self._go(self._cursor.path[:-1])

    def redo(self) -> None:
        self._go(self._line[: len(self._cursor.path) + 1])

    def close(self) -> None:
        self._request.cancel()
        self._request.progressed.disconnect(self._take_analysis)
        self._request.finished.disconnect(self._take_analysis)

    def _go(self, path: Line) -> None:
        self._cursor, self.analysis = self._cursor.to(path), None
        if self._line[: len(path)] != path:
            self._line = path
        self._request.cancel()
        if position := self.subject():
            job = partial(analysis_job, self.model.analysis.proofs, position)
            self._request.start(job, ANALYSIS_SECONDS)
        self.changed.emit()

    @pyqtSlot(object)
    def _take_analysis(self, analysis: Analysis) -> None:
        self.analysis = analysis
        self.changed.emit()
