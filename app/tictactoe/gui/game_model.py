"""The game model. Its slots are the user's verbs, and its signals tell the window what changed.

A click:    BoardWidget.cellChosen -> Places.choose -> Playing.choose -> GameModel.play
The search: GameModel._ask_worker -> Worker.run -> LevelPlayer (players/base.py)
            -> engine/player.py -> a search of engine/methods.py: on 3×3, engine/alphabeta.py
The reply:  GameModel._take_answer -> changed, of the model, of Playing and of Places in turn
            -> MainWindow.refresh -> BoardWidget.show_scene
"""

from collections import deque
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import date, datetime, time, timedelta
from random import Random

from PyQt6.QtCore import QObject, pyqtSignal, pyqtSlot

from tictactoe.coach.proofs import Proofs
from tictactoe.coach.training.course import Course
from tictactoe.coach.training.path import Duel
from tictactoe.engine import Analysis, is_unbeatable
from tictactoe.errors import IllegalMoveError, LibraryError, TicTacToeError, UnknownGameError
from tictactoe.game.game import Answer, Choices, Forfeited, Options, PlayedGame, Score
from tictactoe.game.record import GameRecord
from tictactoe.game.seats import Person, Seat
from tictactoe.game.study import Document, Study
from tictactoe.gui.common import forms
from tictactoe.gui.worker import Job, Priority, WorkerThread
from tictactoe.level import Level
from tictactoe.phrases import say, tr
from tictactoe.phrases.game import bot_name
from tictactoe.players.seating import Lineup
from tictactoe.referee import Referee
from tictactoe.rules import Cell, Mark, find_variant
from tictactoe.storage import settings_file
from tictactoe.storage.library import Library
from tictactoe.storage.progress import Progress
from tictactoe.storage.settings import Settings
from tictactoe.storage.statistics import Tally
from tictactoe.text import Text

MIN_REPLY_DELAY_MS = 350
"""The computer never replies sooner, so that the player sees it happen."""
STORE_AGAIN_MS = 500
MOST_BOT_LINES = 1000
_DELAYS_WHEN_WATCHED = 2
_CLOCK_TICK_MS = 100
_LOCK_SECONDS, _THREAD_LOCK_SECONDS = 0.005, 5.0
_DAY_CHECK_MS = 30_000
"""No timer is sure to run while the machine sleeps."""


class GameModel(QObject):
    """The `Referee` applies each verb and stores the result. This adds the threads and timers."""

    changed = pyqtSignal()
    thinkingChanged = pyqtSignal()
    gameChanged = pyqtSignal()
    """Another game is in play."""
    gameEnded = pyqtSignal()
    personChanged = pyqtSignal()
    deleted = pyqtSignal(object)
    """The ids of games that the library no longer has."""
    clockTicked = pyqtSignal()
    dayChanged = pyqtSignal()
    settingsChanged = pyqtSignal()
    botPrinted = pyqtSignal(str)
    noticed = pyqtSignal(str)
    remarked = pyqtSignal(str)
    """News that holds for this game only."""

    def __init__(self, referee: Referee, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._referee, self._autosave = referee, referee.autosave
        self.people, self.library = referee.people, referee.autosave.library
        self.library.database.lock_timeout = _LOCK_SECONDS
        self.worker, self.library_worker = WorkerThread(self), WorkerThread(self)
        self.proofs = Proofs()
        """For the coach's jobs only, since it belongs to their thread."""
        self.depth = 0
        """How far ahead the computer has looked so far."""
        self._today = date.today()
        self.bot_lines: deque[str] = deque(maxlen=MOST_BOT_LINES)
        self._lineup = Lineup(
            lambda seat, text: self.botPrinted.emit(f"{bot_name(seat.bot)}: {text}")
        )
        self._ref, self._stored_settings = referee.game.ref, referee.settings
        self._progress: dict[int, Progress] = {}
        self._answer: Answer | None = None
        self._suspended = False
        self._delay = forms.timer(self, self._play_answer)
        self._ticker = forms.timer(self, self._watch_clock)
        self._midnight = forms.timer(self, self._watch_day)
        self._store_again = forms.timer(self, self._autosave.flush)
        self._search = Job(self.worker, Priority.MOVE)
        self._search.progressed.connect(self._take_depth)
        self._search.finished.connect(self._take_answer)
        self._search.failed.connect(self._stall)
        self.worker.failed.connect(self.noticed)
        self.botPrinted.connect(self.bot_lines.append)

    def start(self) -> None:
        """Once the window listens."""
        self._autosave.on_change = self._follow_storing
        self._follow_storing()
        self._watch_day()
        self._advance_turn()

    def shut_down(self) -> None:
        self._cancel()
        self._autosave.on_change = lambda: None
        self._store_again.stop()
        self.worker.shut_down()
        self.library_worker.shut_down()
        self._lineup.close()

    # What is going on

    @property
    def game(self) -> PlayedGame:
        return self._referee.game

    @property
    def options(self) -> Options:
        return self._referee.options

    @property
    def settings(self) -> Settings:
        return self._referee.settings

    @property
    def person(self) -> Person:
        return self._referee.person

    @property
    def score(self) -> Score:
        return self._referee.score

    @property
    def paused(self) -> bool:
        return self._referee.paused

    @property
    def can_undo(self) -> bool:
        return self._referee.can_undo

    @property
    def can_redo(self) -> bool:
        return self._referee.can_redo

    @property
    def thinking(self) -> bool:
        return self._search.busy or self._answer is not None

    @property
    def stalled(self) -> bool:
        """It is the computer's turn, but its search has failed."""
        return self._referee.computer_to_move and not (self.thinking or self._suspended)

    def time_left(self, mark: Mark) -> float:
        return self._referee.time_left(mark)

    # Playing

    def play(self, answer: Cell | Choices) -> None:
        """A human's move, or their choice under an opening rule. Raises `IllegalMoveError`."""
        if self.game.computer_to_move:
            raise IllegalMoveError(Text("Wait a moment: it is the computer's turn."))
        self._give(answer)

    def new_game(self, options: Options | None = None) -> None:
        with self._changing():
            self._referee.new_game(options)

    def change_options(self, options: Options) -> None:
        with self._changing():
            self._referee.change_options(options)

    def play_from(self, record: GameRecord, side: Mark | None, opponent: Seat | None) -> None:
        with self._changing():
            self._referee.play_from(record, side, opponent)

    def play_on(self, game: PlayedGame) -> None:
        with self._changing():
            self._referee.play_on(game)

    def undo(self) -> None:
        with self._changing():
            self._referee.undo()

    def redo(self) -> None:
        with self._changing():
            self._referee.redo()

    def resign(self) -> None:
        with self._changing():
            self._referee.resign()

    def pause(self, paused: bool) -> None:
        with self._changing():
            self._referee.paused = paused

    def suspend(self, suspended: bool) -> None:
        """The computer waits while the game is not on the board."""
        if suspended != self._suspended:
            with self._changing():
                self._suspended = suspended

    def move_now(self) -> None:
        """Hurry the computer. In a paused game, let it make one move."""
        if self._search.busy:
            self.worker.hurry()
        elif self.game.computer_to_move and not self.thinking:
            self._ask_worker()
            self.thinkingChanged.emit()
        self._delay.stop()
        self._play_answer()

    def note_help(self) -> None:
        self._referee.note_help()

    # People and their preferences

    def choose_person(self, person: Person) -> None:
        with self._changing():
            self._referee.choose_person(person)
        self.personChanged.emit()

    def follow_people(self) -> None:
        """After one of `people` has been added, changed or removed."""
        before = self.person.id
        with self._changing():
            self._referee.follow_people()
        if self.person.id != before:
            self.personChanged.emit()

    def change_settings(self, settings: Settings) -> None:
        if settings != self.settings:
            self._referee.settings = settings
            self._store_settings()
            self.settingsChanged.emit()

    def progress(self, person: int) -> Progress:
        if person not in self._progress:
            self._progress[person] = Progress(self._autosave, person)
            self._progress[person].refresh()
        return self._progress[person]

    def tallies(self) -> list[Tally]:
        """As far as the library can say. Storing a game tells of any trouble with it."""
        with suppress(LibraryError):
            return self.library.tallies(self.person.id)
        return []

    def course(self) -> Course:
        progress, beaten = self.progress(self.person.id), {}
        for tally in self.tallies():
            with suppress(UnknownGameError):  # A damaged row.
                duel = Duel(find_variant(tally.game), tally.level)
                draw_will_do = duel.level is Level.BEST and is_unbeatable(duel.variant)
                if day := tally.first_draw if draw_will_do else tally.first_win:
                    beaten[duel] = day
        return Course(progress.attempts, progress.blunders, date.today(), beaten)

    # The library

    def keep(self, document: Document) -> None:
        """Store an edit of any game's tree."""
        self._referee.keep(document)

    def open_file(self, study: Study) -> tuple[Study, int | None]:
        return self._referee.open_file(study)

    def open_stored(self, game_id: int) -> Document:
        """Raises `LibraryError`."""
        return self.game if game_id == self.game.ref.id else self._referee.open_stored(game_id)

    def delete(self, game_ids: list[int]) -> None:
        with self._changing():
            self._referee.delete(game_ids)
            self.deleted.emit(game_ids)

    def library_for_thread(self) -> closing[Library]:
        """A connection of its own, which can afford to wait for a lock."""

        def tell(news: Text) -> None:
            self.noticed.emit(say(news))

        return closing(
            Library(self.library.database.path, self.settings, tell, _THREAD_LOCK_SECONDS)
        )

    # The turn loop

    @contextmanager
    def _changing(self) -> Iterator[None]:
        """The computer and the clock stop, and afterwards start afresh."""
        self._cancel()
        try:
            yield
        except TicTacToeError as error:
            self.noticed.emit(say(error.text))
        finally:
            self._advance_turn()

    def _advance_turn(self) -> None:
        """Ask the computer for its move if it has the turn, and tell the window of the change."""
        self._cancel()
        game = self.game
        if game.options.clock and game.turn and not self._suspended:
            self._referee.start_clock()
            self._ticker.start(_CLOCK_TICK_MS)
        if self._referee.computer_to_move and not self._suspended:
            self._ask_worker()
        if self._ref is not game.ref:
            self._ref = game.ref
            self.bot_lines.clear()
            self.gameChanged.emit()
        self._store_settings()
        self.changed.emit()

    def _ask_worker(self) -> None:
        game, lineup, rng = self.game, self._lineup, Random(self._referee.rng.getrandbits(64))
        self._search.start(
            lambda limit, report: lineup.answer(game, limit, rng, report),
            self._referee.thinking_time,
        )
        self._delay.start(MIN_REPLY_DELAY_MS * (1 if game.seats.humans else _DELAYS_WHEN_WATCHED))

    @pyqtSlot(object)
    def _take_depth(self, analysis: Analysis) -> None:
        self.depth = analysis.depth
        self.thinkingChanged.emit()

    @pyqtSlot(object)
    def _take_answer(self, answer: Answer) -> None:
        self._referee.stop_clock()  # The delay is for the eye, and not the computer's thinking.
        self._answer = answer
        if not self._delay.isActive():
            self._play_answer()

    def _play_answer(self) -> None:
        answer, self._answer = self._answer, None
        if answer is not None:
            try:
                self._give(answer)
            except Exception:
                self._stall()  # Asking again would only fail again.
                raise

    def _give(self, answer: Answer) -> None:
        if self.game.turn or not self._ticker.isActive():  # Or time has run out this instant.
            self._referee.answer(answer)
        self._advance_turn()
        if isinstance(answer, Forfeited):
            self.remarked.emit(say(answer.cause))
        if not self.game.turn:
            self.gameEnded.emit()

    @pyqtSlot()
    def _stall(self) -> None:
        self._cancel()
        self.changed.emit()

    def _cancel(self) -> None:
        self._search.cancel()
        self._delay.stop()
        self._ticker.stop()
        self._referee.stop_clock()
        self._answer, self.depth = None, 0

    # What happens by itself

    def _watch_clock(self) -> None:
        turn = self.game.turn
        if turn and self.time_left(turn.mark):
            self._ticker.start(_CLOCK_TICK_MS)
            self.clockTicked.emit()
        else:
            self._advance_turn()  # Stopping the clock ends the game.
            self.gameEnded.emit()

    def _watch_day(self) -> None:
        left = datetime.combine(date.today() + timedelta(1), time()) - datetime.now()
        self._midnight.start(min(_DAY_CHECK_MS, max(0, left // timedelta(milliseconds=1))))
        if self._today != date.today():
            self._today = date.today()
            self.dayChanged.emit()

    def _store_settings(self) -> None:
        stored, self._stored_settings = self._stored_settings, self.settings
        if stored != self.settings and not settings_file.save(self.settings, stored):
            self.noticed.emit(
                tr("The settings could not be saved, so they hold for this run only.")
            )

    def _follow_storing(self) -> None:
        for notice in self._autosave.take_notices():
            self.noticed.emit(say(notice))
        if self._autosave.waiting:
            self._store_again.start(STORE_AGAIN_MS)
