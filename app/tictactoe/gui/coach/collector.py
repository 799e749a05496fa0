"""Makes puzzles of the blunders that a review finds in people's own games."""

from datetime import date

from PyQt6.QtCore import QObject, pyqtSlot

from tictactoe.coach.grades import Grade, GradedMove
from tictactoe.coach.training.course import blunder_at
from tictactoe.game.attempts import Blunder
from tictactoe.game.game import PlayedGame
from tictactoe.game.study import Document
from tictactoe.gui.game_model import GameModel
from tictactoe.gui.worker import Job, Priority
from tictactoe.rules import Cell, Position

_SECONDS_EACH = 30.0
"""Its searches stop at a number of nodes, so this binds only on a very slow machine."""


class Collector(QObject):
    """It works when nothing else does, and goes on after the user has left the game."""

    def __init__(self, model: GameModel) -> None:
        super().__init__(model)
        self._model = model
        self._waiting: list[tuple[int, Position, Cell, Cell | None]] = []
        """Each with its person, the blunder, and the move before it."""
        self._job = Job(model.worker, Priority.BLUNDERS)
        self._job.finished.connect(self._keep)
        self._job.failed.connect(self._go_on)

    @property
    def busy(self) -> bool:
        return self._job.busy

    @pyqtSlot(object, object)
    def collect(self, game: Document, move: GradedMove) -> None:
        if isinstance(game, PlayedGame) and game.counts and move.grade is Grade.BLUNDER:
            person = game.seats.of(move.position.to_move).person
            before = game.record.moves[move.number - 2] if move.number > 1 else None
            if person and move.number > game.record.unchosen:
                self._waiting.append((person, move.position, move.move, before))
                self._go_on()

    @pyqtSlot()
    def _go_on(self) -> None:
        if self._waiting and not self.busy:
            person, position, move, before = self._waiting.pop(0)
            self._job.start(
                lambda limit, _: (person, blunder_at(position, move, before, date.today(), limit)),
                _SECONDS_EACH,
            )

    @pyqtSlot(object)
    def _keep(self, found: tuple[int, Blunder | None]) -> None:
        person, blunder = found
        if blunder:
            self._model.progress(person).add_blunder(blunder)
        self._go_on()
