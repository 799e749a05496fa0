"""The game model: a thin Qt face on the referee, which asks the worker for the computer's moves."""

from collections.abc import Iterator
from contextlib import contextmanager
from random import Random

from PyQt6.QtCore import QObject, QTimer, pyqtSignal, pyqtSlot

from tictactoe import engine
from tictactoe.engine import Analysis
from tictactoe.errors import TicTacToeError
from tictactoe.gui import settings_store
from tictactoe.gui.worker import Lane
from tictactoe.phrases import say, tr
from tictactoe.play.match import Match
from tictactoe.referee import Referee
from tictactoe.rules import Cell
from tictactoe.settings import Settings

BEAT_MILLISECONDS = 350
"""The computer never replies sooner, so that the player sees it happen."""


class GameModel(QObject):
    positionChanged = pyqtSignal()
    thinkingChanged = pyqtSignal()
    settingsChanged = pyqtSignal()
    moveRefused = pyqtSignal(str)
    noticed = pyqtSignal(str)

    def __init__(self, referee: Referee, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.referee = referee
        self.depth = 0
        """How far ahead the computer has looked so far."""
        self.compiling: float | None = None
        self._stored = referee.saved
        self._answer: Cell | None = None
        self._kernels_wanted = False
        self._lanes: list[Lane] = []
        self._beat = QTimer(self)
        self._beat.setSingleShot(True)
        self._beat.timeout.connect(self._play_answer)
        self._preparation = self.new_lane()
        self._preparation.compiled.connect(self._show_compiling)
        self._preparation.failed.connect(self._give_up_compiling)
        self._search = self.new_lane()
        self._search.progressed.connect(self._show_depth)
        self._search.finished.connect(self._take_answer)
        self._search.failed.connect(self.thinkingChanged)

    def new_lane(self) -> Lane:
        """A worker that stops when the model does."""
        lane = Lane(self)
        lane.failed.connect(self.noticed)
        self._lanes.append(lane)
        return lane

    @property
    def thinking(self) -> bool:
        return self._search.busy or self._answer is not None

    @property
    def stalled(self) -> bool:
        """It is the computer's turn, but its search has failed."""
        return self.referee.computer_to_move and not self.thinking

    def start(self) -> None:
        self._carry_on()

    def shut_down(self) -> None:
        self._cancel()
        for lane in self._lanes:
            lane.shut_down()

    def prepare_engine(self) -> None:
        """Compile the kernels in the background, if this game has them."""
        if engine.method_for(self.referee.match.game).compiled and not self._kernels_wanted:
            self._kernels_wanted = True
            self._preparation.start(lambda budget, _: engine.prepare_kernels(budget))

    @pyqtSlot(int)
    def play(self, cell: Cell) -> None:
        before = self.referee.match
        try:
            self.referee.play(cell)
        except TicTacToeError as error:
            self.moveRefused.emit(say(error.text))
        finally:
            if self.referee.match is not before:
                self._carry_on()

    @pyqtSlot()
    def new_game(self) -> None:
        with self._changing():
            self.referee.new_game()

    @pyqtSlot()
    def play_again(self) -> None:
        with self._changing():
            self.referee.play_again()

    @pyqtSlot()
    def undo(self) -> None:
        with self._changing():
            self.referee.undo()

    @pyqtSlot()
    def redo(self) -> None:
        with self._changing():
            self.referee.redo()

    @pyqtSlot()
    def resign(self) -> None:
        with self._changing():
            self.referee.resign()

    @pyqtSlot()
    def play_from_here(self) -> None:
        with self._changing():
            self.referee.play_from_here()

    @pyqtSlot(int)
    def view(self, ply: int) -> None:
        with self._changing():
            self.referee.view(ply)

    @pyqtSlot(int)
    def reopen(self, game_id: int) -> None:
        with self._changing():
            self.referee.reopen(game_id)

    def open(self, match: Match) -> None:
        with self._changing():
            self.referee.open(match)

    @pyqtSlot(object)
    def change_settings(self, settings: Settings) -> None:
        with self._changing():
            self.referee.change_settings(settings)
        self.settingsChanged.emit()

    @pyqtSlot()
    def move_now(self) -> None:
        if self.stalled:
            self._carry_on()
            return
        self._search.hurry()
        self._beat.stop()
        self._play_answer()

    @contextmanager
    def _changing(self) -> Iterator[None]:
        self._cancel()
        try:
            yield
        except TicTacToeError as error:
            self.noticed.emit(say(error.text))
        finally:
            self._carry_on()

    def _cancel(self) -> None:
        self._search.cancel()
        self._beat.stop()
        self._answer, self.depth = None, 0

    def _carry_on(self) -> None:
        """The one place that asks the computer to move, and tells the window of a change."""
        self._cancel()
        referee = self.referee
        if referee.match.computer and not referee.match.outcome:
            self.prepare_engine()
        if referee.computer_to_move:
            position, level = referee.position, referee.match.level
            rng = Random(referee.rng.getrandbits(64))
            self._search.start(
                lambda budget, report: engine.choose_move(position, level, budget, rng, report),
                referee.settings.seconds,
            )
            self._beat.start(BEAT_MILLISECONDS)
        self.positionChanged.emit()
        self._store_settings()
        for notice in referee.take_notices():
            self.noticed.emit(say(notice))

    def _store_settings(self) -> None:
        stored, self._stored = self._stored, self.referee.saved
        if stored != self._stored and not settings_store.save(self._stored, stored):
            self.noticed.emit(
                tr("The settings could not be saved, so they hold for this run only.")
            )

    @pyqtSlot(object)
    def _take_answer(self, cell: Cell) -> None:
        self._answer = cell
        if not self._beat.isActive():
            self._play_answer()

    @pyqtSlot()
    def _play_answer(self) -> None:
        cell, self._answer = self._answer, None
        if cell is not None:
            try:
                self.referee.play_computer(cell)
            except Exception:
                # Asking again would only fail again, so show the game as it stands.
                self.positionChanged.emit()
                raise
            self._carry_on()

    @pyqtSlot(object)
    def _show_depth(self, analysis: Analysis) -> None:
        self.depth = analysis.depth
        self.thinkingChanged.emit()

    @pyqtSlot(float)
    def _show_compiling(self, fraction: float) -> None:
        self.compiling = fraction if fraction < 1 else None
        self.thinkingChanged.emit()

    @pyqtSlot()
    def _give_up_compiling(self) -> None:
        self._kernels_wanted = False
        self._show_compiling(1.0)
