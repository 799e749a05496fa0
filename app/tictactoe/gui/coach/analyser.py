"""The analysis of the position that is being studied. It runs until it is stopped."""

from functools import partial

from PyQt6.QtCore import QObject, pyqtSignal, pyqtSlot

from tictactoe.coach import advice
from tictactoe.engine import Analysis
from tictactoe.gui.game_model import GameModel
from tictactoe.gui.worker import Job, Priority, Work
from tictactoe.players.base import spare_cores
from tictactoe.rules import Position

FIRST_SECONDS = 3.0
"""For so long it comes before the coach's background work."""
LATER_SECONDS = 1e9
"""A time and not None, since only a search against the clock uses several cores."""


class Analyser(QObject):
    changed = pyqtSignal()

    def __init__(self, model: GameModel) -> None:
        super().__init__()
        self.analysis: Analysis | None = None
        self.stopped = False
        """By the user. It stays so from one position to the next."""
        self._positions: tuple[Position, ...] = ()
        self._proofs, self._minimised = model.proofs, False
        self._first, self._later = Job(model.worker), Job(model.worker, Priority.ENDLESS)
        self._first.finished.connect(self._go_on)
        for job in (self._first, self._later):
            job.progressed.connect(self._take)
            job.finished.connect(self._take)
            job.failed.connect(self.changed)

    @property
    def busy(self) -> bool:
        return self._first.busy or self._later.busy

    @property
    def settled(self) -> Analysis | None:
        """The analysis, once its first seconds are over."""
        return None if self._first.busy or self.stopped else self.analysis

    def follow(self, positions: tuple[Position, ...]) -> None:
        """Analyse the last of a line's positions. With none, nothing runs."""
        if positions[-1:] != self._positions[-1:]:
            self._positions, self.analysis = positions, None
            self._restart()

    def toggle(self) -> None:
        self.stopped = not self.stopped
        self._restart()
        self.changed.emit()

    def set_minimised(self, minimised: bool) -> None:
        if minimised != self._minimised:
            self._minimised = minimised
            self._restart()

    def _restart(self) -> None:
        self._later.cancel()
        self._first.cancel()
        if self._positions and not (position := self._positions[-1]).outcome:
            proofs = self._proofs
            if self.stopped or self._minimised:
                self._later.start(lambda limit, _: proofs.deepest(position))
            else:
                self._first.start(self._work(), FIRST_SECONDS)

    def _work(self) -> Work:
        return partial(advice.analyse, self._proofs, self._positions, spare_cores())

    @pyqtSlot(object)
    def _go_on(self, analysis: Analysis) -> None:
        if LATER_SECONDS and any(value.score is not None for value in analysis.moves.values()):
            self._later.start(self._work(), LATER_SECONDS)

    @pyqtSlot(object)
    def _take(self, analysis: Analysis | None) -> None:
        self.analysis = analysis
        self.changed.emit()
