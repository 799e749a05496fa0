"""The game model: a thin Qt face on the referee, which asks the worker for the computer's moves."""

from collections.abc import Callable
from functools import partial
from random import Random

from PyQt6.QtCore import QObject, QTimer, pyqtSignal, pyqtSlot

from tictactoe import engine
from tictactoe.engine import Analysis, Limit
from tictactoe.errors import TicTacToeError
from tictactoe.gui.coach.service import AnalysisService, Priority
from tictactoe.gui.desktop.bot_output import BotOutput
from tictactoe.gui.desktop.storage import Storage
from tictactoe.gui.worker import WorkerThread
from tictactoe.library.autosave import Autosave
from tictactoe.phrases import say, tr
from tictactoe.play.referee import Referee
from tictactoe.play.session import Session
from tictactoe.players import Forfeit
from tictactoe.players.lineup import Lineup
from tictactoe.rules import Cell, Line, Variant
from tictactoe.settings import Settings

BEAT_MILLISECONDS = 350
"""The computer never replies sooner, so that the player sees it happen."""
_BEATS_WHEN_WATCHED = 2

Answer = Cell | Line | Forfeit
"""The computer's move, an opening, or why a bot has no move."""


class GameModel(QObject):
    positionChanged = pyqtSignal()
    treeChanged = pyqtSignal()
    """A comment or a grade has changed, and nothing else."""
    gameChanged = pyqtSignal()
    thinkingChanged = pyqtSignal()
    settingsChanged = pyqtSignal()
    personWon = pyqtSignal()
    moveRefused = pyqtSignal(str)
    noticed = pyqtSignal(str)
    remarked = pyqtSignal(str)
    """News that holds for this game only."""
    botFailed = pyqtSignal()

    def __init__(self, referee: Referee, autosave: Autosave, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.referee = referee
        self.depth = 0
        """How far ahead the computer has looked so far."""
        self.compiling: float | None = None
        self.output = BotOutput(self)
        self.storage = Storage(referee, autosave, self)
        self.analysis = AnalysisService(self)
        self._lineup = Lineup(
            lambda seat, line: self.output.heard.emit(seat.bot, line),
            wait_for_compile=referee.seeded,
        )
        self._game = referee.session.slot
        self._answer: Answer | None = None
        self._suspended = self._kernels_wanted = False
        self._beat = QTimer(self)
        self._beat.setSingleShot(True)
        self._beat.timeout.connect(self._play_answer)
        self._search = WorkerThread(self)
        self._search.progressed.connect(self._show_depth)
        self._search.finished.connect(self._take_answer)
        for lane in (self._search, self.analysis.lane):
            lane.compiled.connect(self._show_compiling)
            lane.failed.connect(self._show_failure)
        self.storage.failed.connect(self.noticed)
        self.gameChanged.connect(self.output.clear)

    @property
    def thinking(self) -> bool:
        return self._search.busy or self._answer is not None

    @property
    def stalled(self) -> bool:
        """It is the computer's turn, but its search has failed."""
        due = self.referee.computer_to_move or self.referee.wants_opening
        return due and not (self.thinking or self._suspended)

    def start(self) -> None:
        self._carry_on()

    def shut_down(self) -> None:
        self.analysis.shut_down()
        self._cancel()
        self._search.shut_down()
        self._lineup.close()

    def prepare_engine(self, variant: Variant | None = None) -> None:
        """Compile the kernels in the background, if the game (by default this one) has them."""
        if (
            engine.method_for(variant or self.referee.record.variant).compiled
            and not self._kernels_wanted
        ):
            self._kernels_wanted = True
            self.analysis[Priority.COMPILING].start(lambda limit, _: engine.prepare_kernels(limit))

    def change(self, action: Callable[[], None]) -> None:
        """Do something to the game or the cursor. The computer stops, and then starts afresh."""
        self._cancel()
        try:
            action()
        except TicTacToeError as error:
            self.noticed.emit(say(error.text))
        finally:
            self._carry_on()

    def annotate(self, action: Callable[[], None]) -> None:
        """Change what is said about the game. The computer thinks on."""
        action()
        self.treeChanged.emit()
        self.storage.follow_up()

    def suspend(self) -> None:
        """Stop the computer while the board is used for something else, until the next change."""
        self._cancel()
        self._suspended = True
        self.analysis.hold(False)

    def end_suspension(self) -> None:
        if self._suspended:
            self._carry_on()

    @pyqtSlot(int)
    def play(self, cell: Cell) -> None:
        """A person's move: in the game, or as a variation while looking through it."""
        referee = self.referee
        trying = referee.study.active
        try:
            (referee.study.try_move if trying else referee.play)(cell)
        except TicTacToeError as error:
            self.moveRefused.emit(say(error.text))
            return
        self._carry_on()
        if not trying:
            self._cheer()

    @pyqtSlot()
    def new_game(self) -> None:
        self.change(self.referee.new_game)

    @pyqtSlot()
    def play_again(self) -> None:
        self.change(self.referee.play_again)

    @pyqtSlot()
    def play_from_here(self) -> None:
        self.change(self.referee.play_from_here)

    @pyqtSlot()
    def resign(self) -> None:
        self.change(self.referee.resign)

    @pyqtSlot(int)
    def go_to_move(self, number: int) -> None:
        self.change(partial(self.referee.study.go_to_move, number))

    def go(self, path: Line) -> None:
        self.change(partial(self.referee.study.go, path))

    @pyqtSlot()
    def make_main_line(self) -> None:
        before = self.referee.session.slot
        self.change(self.referee.study.make_main_line)
        if self.referee.session.slot is not before:
            self.remarked.emit(
                tr(
                    "This is a copy, with the new main line. "
                    "Past games has the game as you played it."
                )
            )

    def open(self, session: Session) -> None:
        self.change(partial(self.referee.open, session))

    @pyqtSlot(int)
    def reopen(self, game_id: int) -> None:
        self.change(lambda: self.referee.open(self.storage.library.reopen(game_id)))

    @pyqtSlot(object)
    def change_settings(self, settings: Settings) -> None:
        apply = partial(self.referee.change_settings, settings)
        if settings.affects_play_after(self.referee.settings_in_force):
            self.change(apply)
        else:
            self.annotate(apply)
        self.settingsChanged.emit()

    @pyqtSlot(bool)
    def pause(self, paused: bool) -> None:
        self.referee.paused = paused
        self._carry_on()

    @pyqtSlot()
    def move_now(self) -> None:
        """Hurry the computer. In a paused game, let it make one move."""
        if not self.thinking and not self.referee.study.active:
            self._think()
            self.thinkingChanged.emit()
        else:
            self._search.hurry()
        self._beat.stop()
        self._play_answer()

    def _cancel(self) -> None:
        self._search.cancel()
        self._beat.stop()
        self._answer, self.depth, self._suspended = None, 0, False

    def _carry_on(self) -> None:
        """The one place that lets the computer go on, and tells the window of a change."""
        self._cancel()
        referee = self.referee
        if any(seat.level for seat in referee.record.seats) and not referee.record.outcome:
            self.prepare_engine()
        if referee.computer_to_move or referee.wants_opening:
            self._think()
        self.analysis.hold(self.thinking)
        if self._game is not referee.session.slot:
            self._game = referee.session.slot
            self.gameChanged.emit()
        self.positionChanged.emit()
        self.storage.follow_up()

    def _think(self) -> None:
        referee, lineup = self.referee, self._lineup
        session, rng = referee.session, Random(referee.rng.getrandbits(64))

        def move(limit: Limit, report: Callable[[object], None]) -> Answer:
            try:
                return lineup.choose_move(session, limit, rng, report)
            except Forfeit as failure:
                return failure

        if referee.wants_opening:
            variant = session.record.variant
            self._search.start(lambda limit, _: engine.balanced_opening(variant, rng, limit))
        elif session.record.computer_to_move:
            self._search.start(move, referee.settings.seconds)
            beats = 1 if session.record.seats.people else _BEATS_WHEN_WATCHED
            self._beat.start(beats * BEAT_MILLISECONDS)
        self.analysis.hold(self.thinking)

    def _cheer(self) -> None:
        record = self.referee.record
        if record.outcome and record.outcome.winner in record.seats.people:
            self.personWon.emit()

    @pyqtSlot(object)
    def _take_answer(self, answer: Answer) -> None:
        self._answer = answer
        if not self._beat.isActive():
            self._play_answer()

    @pyqtSlot()
    def _play_answer(self) -> None:
        answer, self._answer = self._answer, None
        if answer is None:
            return
        try:
            if isinstance(answer, Forfeit):
                self.referee.forfeit()
            elif isinstance(answer, tuple):
                self.referee.play_opening(answer)
            else:
                self.referee.play_computer(answer)
        except Exception:
            # Asking again would only fail again, so show the game as it stands.
            self.positionChanged.emit()
            raise
        self._carry_on()
        if isinstance(answer, Forfeit):
            self.remarked.emit(say(answer.text))
            self.botFailed.emit()
        else:
            self._cheer()

    @pyqtSlot(object)
    def _show_depth(self, analysis: Analysis) -> None:
        self.depth = analysis.depth
        self.thinkingChanged.emit()

    @pyqtSlot(float)
    def _show_compiling(self, fraction: float) -> None:
        self.compiling = fraction if fraction < 1 else None
        self.thinkingChanged.emit()

    @pyqtSlot(str)
    def _show_failure(self, message: str) -> None:
        self._kernels_wanted = False
        self.analysis.hold(self.thinking)
        self.noticed.emit(message)
        self._show_compiling(1.0)
