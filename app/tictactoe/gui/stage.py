"""Decides what the board and the status line show, and who gets a chosen cell.

A preview from the Search view comes first, then a Try again puzzle, then the game.
"""

from PyQt6.QtCore import QObject, pyqtSignal, pyqtSlot

from tictactoe.gui.advisor import Advisor
from tictactoe.gui.board.scene import Scene
from tictactoe.gui.model import GameModel
from tictactoe.gui.practice import Practice
from tictactoe.gui.reviewer import Reviewer
from tictactoe.phrases import coaching, tr
from tictactoe.phrases import game as phrases
from tictactoe.rules import Cell


class Stage(QObject):
    changed = pyqtSignal()
    refused = pyqtSignal()

    def __init__(self, model: GameModel) -> None:
        super().__init__(model)
        self.model = model
        self.advisor = Advisor(model)
        self.reviewer = Reviewer(model)
        self.practice = Practice(model, self.reviewer)
        self._preview: Scene | None = None
        self._refusal = ""
        model.positionChanged.connect(self._clear)
        model.moveRefused.connect(self._refuse)
        self.practice.changed.connect(self._clear)
        self.advisor.changed.connect(self._advised)
        self.reviewer.changed.connect(self.changed)

    @property
    def aside(self) -> bool:
        """Whether the board shows something that is not part of the game."""
        return self._preview is not None or self.practice.active

    def scene(self) -> Scene:
        if self._preview:
            return self._preview
        if self.practice.active:
            return self.practice.scene()
        referee = self.model.referee
        position, ply = referee.position, referee.ply
        playable = self.advisor.available and position.to_move is not referee.match.computer
        overlay = (None if self.advisor.hint else self.reviewer.overlay()) or self.advisor.overlay()
        return Scene(position, referee.match.moves[ply - 1] if ply else None, playable, overlay)

    def message(self) -> str:
        referee = self.model.referee
        if self._refusal:
            return self._refusal
        if self._preview:
            return tr("This position is from the search tree.")
        if self.practice.active:
            return self.practice.message()
        if self.advisor.seeking_hint:
            return tr("Looking for a hint…")
        if self.advisor.hint:
            return coaching.reason(self.advisor.hint)
        if self.model.stalled:
            return tr("The computer could not move. Choose Move now to let it try again.")
        return phrases.status(referee.match, referee.ply)

    @pyqtSlot(int)
    def choose(self, cell: Cell) -> None:
        if self._preview:
            self._clear()
        elif self.practice.active:
            self.practice.attempt(cell)
        else:
            self.model.play(cell)

    @pyqtSlot(object)
    def preview(self, scene: Scene | None) -> None:
        self._preview, self._refusal = scene, ""
        self.changed.emit()

    @pyqtSlot()
    def back_to_game(self) -> None:
        if self.aside:
            self.practice.leave()
            self._clear()
        else:
            self.model.view(len(self.model.referee.match.moves))

    @pyqtSlot()
    def _clear(self) -> None:
        self.preview(None)

    @pyqtSlot()
    def _advised(self) -> None:
        if self.advisor.seeking_hint:
            self._refusal = ""
        self.changed.emit()

    @pyqtSlot(str)
    def _refuse(self, why: str) -> None:
        referee = self.model.referee
        # A stray click or a doubled Enter must not wipe the result.
        if referee.match.outcome and referee.viewing is None and not self.aside:
            why = phrases.sentences(
                phrases.result(referee.match, referee.match.outcome), tr("The game is over.")
            )
        self._refusal = why
        self.refused.emit()
        self.changed.emit()
