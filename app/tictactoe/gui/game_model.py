"""The game model. It takes the board's clicks, and asks the worker thread for the replies.

BoardWidget.cellChosen -> GameModel.play -> WorkerThread -> alpha-beta -> GameModel.changed
"""

from collections.abc import Callable
from functools import partial
from random import Random

from PyQt6.QtCore import QObject, QTimer, pyqtSignal, pyqtSlot

from tictactoe.engine import Analysis
from tictactoe.errors import IllegalMoveError, TicTacToeError
from tictactoe.game.game import Answer, Choices, Forfeited, Options, PlayedGame
from tictactoe.game.study import Document
from tictactoe.gui.coach.service import AnalysisService
from tictactoe.gui.desktop.bot_output import BotOutput
from tictactoe.gui.desktop.storage import Storage
from tictactoe.gui.worker import WorkerThread
from tictactoe.phrases import say
from tictactoe.players.seating import Lineup
from tictactoe.referee import Referee
from tictactoe.rules import Cell
from tictactoe.storage.settings import Settings
from tictactoe.text import Text

MIN_REPLY_DELAY_MS = 350
"""The computer never replies sooner, so that the player sees it happen."""
_DELAYS_WHEN_WATCHED = 2
_CLOCK_TICK_MS = 100


class GameModel(QObject):
    changed = pyqtSignal()
    thinkingChanged = pyqtSignal()
    gameChanged = pyqtSignal()
    """Another game is in play."""
    gameEnded = pyqtSignal()
    clockTicked = pyqtSignal()
    settingsChanged = pyqtSignal()
    noticed = pyqtSignal(str)
    remarked = pyqtSignal(str)
    """News that holds for this game only."""

    def __init__(self, referee: Referee, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._referee = referee
        self.depth = 0
        """How far ahead the computer has looked so far."""
        self.output = BotOutput(self)
        self.storage = Storage(referee, self)
        self.analysis = AnalysisService(self)
        self._lineup = Lineup(
            lambda seat, line: self.output.heard.emit(seat.bot, line),
        )
        self._ref = referee.game.ref
        self._answer: Answer | None = None
        self._suspended = False
        self._delay = QTimer(self)
        self._delay.setSingleShot(True)
        self._delay.timeout.connect(self._play_answer)
        self._ticker = QTimer(self)
        self._ticker.timeout.connect(self._watch_clock)
        self._worker = WorkerThread(self)
        self._worker.progressed.connect(self._take_depth)
        self._worker.finished.connect(self._take_answer)
        self._worker.failed.connect(self._tell_failure)
        self.analysis.failed.connect(self._tell_failure)
        self.storage.failed.connect(self.noticed)

    @property
    def game(self) -> PlayedGame:
        return self._referee.game

    @property
    def settings(self) -> Settings:
        return self._referee.settings

    @property
    def thinking(self) -> bool:
        return self._worker.busy or self._answer is not None

    @property
    def stalled(self) -> bool:
        """It is the computer's turn, but its search has failed."""
        return self._referee.computer_to_move and not (self.thinking or self._suspended)

    def start(self) -> None:
        self._advance_turn()

    def shut_down(self) -> None:
        self.analysis.shut_down()
        self._cancel()
        self._worker.shut_down()
        self._lineup.close()

    # What the user does

    def play(self, answer: Cell | Choices) -> None:
        """A human's move, or their choice under an opening rule. Raises `IllegalMoveError`."""
        if self.game.computer_to_move:
            raise IllegalMoveError(Text("Wait a moment: it is the computer's turn."))
        self._give(answer)

    def change(self, action: Callable[[], object]) -> None:
        """Have the referee do anything else. The computer stops, and then starts afresh."""
        self._cancel()
        try:
            action()
        except TicTacToeError as error:
            self.noticed.emit(say(error.text))
        finally:
            self._advance_turn()

    def new_game(self, options: Options | None = None) -> None:
        self.change(partial(self._referee.new_game, options))

    @pyqtSlot(object)
    def change_options(self, options: Options) -> None:
        if options != self._referee.options:
            self.change(partial(self._referee.change_options, options))

    @pyqtSlot(object)
    def change_settings(self, settings: Settings) -> None:
        self._referee.settings = settings
        self.storage.follow_up()
        self.settingsChanged.emit()

    def keep(self, document: Document) -> None:
        """Store an edit of any game's tree."""
        self._referee.keep(document)
        self.storage.follow_up()

    @pyqtSlot()
    def note_help(self) -> None:
        self._referee.note_help()
        self.storage.follow_up()

    def pause(self, paused: bool) -> None:
        self._referee.paused = paused
        self._advance_turn()

    def suspend(self, suspended: bool) -> None:
        """The computer waits while the game is not on the board."""
        if suspended != self._suspended:
            self._suspended = suspended
            self._advance_turn()

    @pyqtSlot()
    def move_now(self) -> None:
        """Hurry the computer. In a paused game, let it make one move."""
        if self.thinking:
            self._worker.hurry()
        elif self.game.computer_to_move:
            self._ask_worker()
            self.thinkingChanged.emit()
        self._delay.stop()
        self._play_answer()

    # The turn loop

    def _advance_turn(self) -> None:
        """Ask the computer for its move if it has the turn, and tell the window of the change."""
        self._cancel()
        game = self.game
        if game.options.clock and game.turn and not self._suspended:
            self._referee.start_clock()
            self._ticker.start(_CLOCK_TICK_MS)
        if self._referee.computer_to_move and not self._suspended:
            self._ask_worker()
        self.analysis.hold(self.thinking)
        if self._ref is not game.ref:
            self._ref = game.ref
            self.output.clear()
            self.gameChanged.emit()
        self.changed.emit()
        self.storage.follow_up()

    def _ask_worker(self) -> None:
        game, lineup, rng = self.game, self._lineup, Random(self._referee.rng.getrandbits(64))
        self._worker.start(
            lambda limit, report: lineup.answer(game, limit, rng, report),
            self._referee.thinking_time,
        )
        self._delay.start(MIN_REPLY_DELAY_MS * (1 if game.seats.humans else _DELAYS_WHEN_WATCHED))
        self.analysis.hold(True)

    @pyqtSlot(object)
    def _take_answer(self, answer: Answer) -> None:
        self._referee.stop_clock()  # The delay is for the eye, and not the computer's thinking.
        self._answer = answer
        if not self._delay.isActive():
            self._play_answer()

    @pyqtSlot()
    def _watch_clock(self) -> None:
        turn = self.game.turn
        if turn and self._referee.time_left(turn.mark):
            self.clockTicked.emit()
        else:
            self._advance_turn()  # Stopping the clock ends the game.
            self.gameEnded.emit()

    @pyqtSlot()
    def _play_answer(self) -> None:
        answer, self._answer = self._answer, None
        if answer is not None:
            try:
                self._give(answer)
            except Exception:
                # Asking again would only fail again, so show the game as it stands.
                self.changed.emit()
                raise

    def _give(self, answer: Answer) -> None:
        if self.game.turn or not self._ticker.isActive():  # Or time has run out this instant.
            self._referee.answer(answer)
        self._advance_turn()
        if isinstance(answer, Forfeited):
            self.remarked.emit(say(answer.cause))
        if not self.game.turn:
            self.gameEnded.emit()

    def _cancel(self) -> None:
        self._worker.cancel()
        self._delay.stop()
        self._ticker.stop()
        self._referee.stop_clock()
        self._answer, self.depth = None, 0

    @pyqtSlot(object)
    def _take_depth(self, analysis: Analysis) -> None:
        self.depth = analysis.depth
        self.thinkingChanged.emit()

    @pyqtSlot(str)
    def _tell_failure(self, message: str) -> None:
        if self.stalled:
            self._referee.stop_clock()
        self.analysis.hold(self.thinking)
        self.noticed.emit(message)
        self.thinkingChanged.emit()
