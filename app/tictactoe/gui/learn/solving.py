"""Solving one puzzle after another."""

from datetime import date
from random import Random

from PyQt6.QtCore import QTimer, pyqtSignal, pyqtSlot

from tictactoe.coach.puzzles import Judgement, Ruling, Task
from tictactoe.coach.training.course import Course, Exercise
from tictactoe.errors import IllegalMoveError
from tictactoe.game.attempts import Success
from tictactoe.game.record import GameRecord
from tictactoe.game.study import Document, Study
from tictactoe.gui import game_model
from tictactoe.gui.board.scene import Overlay, Scene
from tictactoe.gui.coach.service import Priority
from tictactoe.gui.modes.mode import Mode, StatusButton
from tictactoe.gui.modes.walkthrough import Walkthrough
from tictactoe.phrases import tr, training
from tictactoe.phrases.game import sentences
from tictactoe.rules import Cell, Line, Position
from tictactoe.text import Text

_JUDGING_SECONDS = 2.0
_DELAYS_BEFORE_THE_REPLY = 2
_LONGEST_LINE_AT_ONCE = 5
_TRIES_BEFORE_THE_STAR = 2
"""On the path, where nobody should get stuck."""


class Solving(Mode):
    problemWanted = pyqtSignal(object)
    """The next `Problem` of a file."""

    def __init__(self, game_model: game_model.GameModel, person: int, exercise: Exercise) -> None:
        super().__init__()
        self._model, self._progress = game_model, game_model.storage.progress(person)
        self._rng = Random()
        self._request = game_model.analysis.request(Priority.JUDGING)
        self._request.finished.connect(self._take)
        self._request.failed.connect(self.changed)
        self._pause = QTimer(self)
        self._pause.setSingleShot(True)
        self._pause.timeout.connect(self._end_pause)
        self._set(exercise)

    def _set(self, exercise: Exercise) -> None:
        self._pause.stop()
        self._request.cancel()
        self.exercise, self.attempt = exercise, exercise.begin()
        self._token, self._course_before = self._rng.getrandbits(62), self.course
        self._tried: Cell | None = None
        self._judged: Judgement | None = None
        self._before_reply: Scene | None = None
        self._tries = 0
        self._helped = self._clued = self._starred = self._given_up = False

    @property
    def course(self) -> Course:
        return Course(self._progress.attempts, self._progress.blunders, date.today())

    @property
    def done(self) -> bool:
        return self._given_up or (self.attempt.solved and not self._before_reply)

    @property
    def waiting(self) -> bool:
        """For the judge, or for the pause after a right move or after Next."""
        return self._request.busy or self._pause.isActive()

    # What is shown

    def scene(self) -> Scene:
        attempt = self.attempt
        if scene := self._before_reply:
            return scene
        return Scene(attempt.position, attempt.last_move, not self.done, self._overlay())

    def preface(self) -> str:
        words = (part(self.exercise) for part in (training.source, training.title, training.idea))
        return "\n".join(words)

    def message(self) -> str:
        if self._given_up:
            return training.answer(self.exercise, self.attempt)
        if self._request.busy:
            return tr("Checking your move…")
        if self._before_reply:
            return tr("Good move!")
        said = training.reaction(self.exercise, self._judged) if self._judged else ""
        if self._starred:
            star = tr(
                "Try the star, on {cell}.",
                cell=self.exercise.puzzle.variant.grid.name(self.attempt.line[0]),
            )
            return sentences(said, star)
        if self._clued:
            return training.clue(self.exercise, self.attempt)
        return sentences(said, self._reward()) or training.task(self.exercise)

    def buttons(self) -> tuple[StatusButton, ...]:
        start, line = self.attempt.position, self._line_on_show
        walk = StatusButton(tr("Step through"), lambda: self.opened.emit(Walkthrough(start, line)))
        long = (walk,) if len(line) > _LONGEST_LINE_AT_ONCE else ()
        if self.done:
            study = (
                ()
                if self.exercise.lesson
                else (StatusButton(tr("Study it"), self.studyWanted.emit),)
            )
            return StatusButton(tr("Next"), self.advance, main=True, icon="next"), *(long or study)
        hint = StatusButton(tr("Hint"), self.give_hint, enabled=self.can_hint, icon="hint")
        give_up = StatusButton(tr("Show me"), self._give_up, enabled=not self._before_reply)
        helps = (hint,) if self.exercise.lesson else (hint, give_up)
        if self.can_undo:
            return (
                StatusButton(tr("Try again"), self.undo, main=True, icon="undo"),
                *long,
                helps[-1],
            )
        return helps

    def shown(self) -> tuple[Document, Line]:
        played = self.attempt.played
        return Study(GameRecord.replay(self.exercise.puzzle.position, played)), played

    def to_study(self) -> tuple[Document, Line]:
        """Once it is done, from its start and with the whole solution."""
        solution = self.attempt.played + self.attempt.line
        whole = Study(GameRecord.replay(self.exercise.puzzle.position, solution))
        return (whole, ()) if self.done else self.shown()

    def subject(self) -> Position | None:
        return self.exercise.puzzle.position if self.done else self.attempt.position

    def note_help(self) -> None:
        if not self.done:
            self._slip()

    def set_visible(self, visible: bool) -> None:
        self._request.cancel()
        self._pause.stop()
        self._before_reply = None

    # What the player can do

    def choose(self, cell: Cell) -> None:
        if self._pause.isActive():
            return  # A doubled Enter must not play blind, or skip the praise.
        if self.done:
            self.advance()
            return
        attempt = self.attempt
        try:
            known = attempt.known(cell)
        except IllegalMoveError as error:
            # The refutation stays on the board, so its words must too.
            told = self.message() if self.can_undo else ""
            both = Text("{sentence} {next}", sentence=error.text, next=told)
            raise error.reworded(both if told else error.text) from None
        self._request.cancel()
        self._tried, self._judged = cell, None
        if known:
            self._take(known)
        else:
            self._request.start(lambda limit, _: attempt.judge(cell, limit), _JUDGING_SECONDS)
            self.changed.emit()

    @property
    def can_hint(self) -> bool:
        return not (self.done or self._starred or self._before_reply)

    def give_hint(self) -> None:
        """First the idea, and then the move."""
        if self._pause.isActive():
            return  # Its button lies where Next was, under a double click.
        self._request.cancel()
        self._starred = self._clued
        self._clued, self._judged = True, None
        self._slip()
        self.changed.emit()

    @property
    def can_undo(self) -> bool:
        """A refutation can be wiped off the board. Another move does that too."""
        return bool(self._judged and self._judged.refutation) and not self._given_up

    def undo(self) -> None:
        self._judged = None
        self.changed.emit()

    def advance(self) -> None:
        if self.exercise.problem:
            self.problemWanted.emit(self.exercise.problem.next)
            return
        self._set(self.course.after(self.exercise, self._model.game.record.variant, self._rng))
        self._pause.start(game_model.MIN_REPLY_DELAY_MS)
        self.changed.emit()

    # Behind the scenes

    @property
    def _line_on_show(self) -> Line:
        """The answer that was asked for, or what a wrong move leads to."""
        if self._given_up:
            return self.attempt.line
        return self._judged.refutation.line if self._judged and self._judged.refutation else ()

    def _overlay(self) -> Overlay:
        attempt, judged, line = self.attempt, self._judged, self._line_on_show
        short = line if len(line) <= _LONGEST_LINE_AT_ONCE else line[:2]
        if self._given_up:
            return Overlay(lines=_ending(attempt.position, short), expected=short)
        if self._request.busy and self._tried is not None:
            return Overlay(expected=(self._tried,))
        star = attempt.line[:1] if self._starred else ()
        if judged and line:
            # With the star on show, the rest of the refutation would only hide it.
            short = line[:1] if star else short
            threats = _ending(attempt.position, short)
            return Overlay(star, expected=short, threats=threats, fault=(judged.move, "?"))
        puzzle = attempt.puzzle
        if attempt.solved and puzzle.goal is Task.HOLD and len(attempt.played) == 1:
            return Overlay(lines=_lines_stopped(puzzle.position, attempt.played[0]))
        return Overlay(star)

    @property
    def _success(self) -> Success:
        return Success.HELPED if self._helped else Success.SOLVED

    def _reward(self) -> str:
        if not self.attempt.solved:
            return ""
        return training.reward(self.exercise, self._success, self._course_before, self.course)

    def _give_up(self) -> None:
        self._request.cancel()
        self._given_up = True
        self._record(Success.MISSED)
        self.changed.emit()

    def _slip(self) -> None:
        """Until it is solved after all, it is a miss. The path counts only finished steps."""
        self._helped = True
        if not self.exercise.lesson:
            self._record(Success.MISSED)

    def _record(self, success: Success) -> None:
        self._progress.add_attempt(self.exercise.record(self._token, date.today(), success))
        self._model.storage.follow_up()

    @pyqtSlot(object)
    def _take(self, judged: Judgement) -> None:
        before, self.attempt, self._judged = self.attempt.position, judged.attempt, judged
        self._clued = False
        if judged.ruling in (Ruling.RIGHT, Ruling.SOLVED):
            self._tries, self._starred = 0, False
            self._pause.start(_DELAYS_BEFORE_THE_REPLY * game_model.MIN_REPLY_DELAY_MS)
            if judged.reply is not None:
                after = before.after(judged.move)
                made = tuple(t.line for t in after.threats(before.to_move) if judged.move in t.line)
                self._before_reply = Scene(after, judged.move, overlay=Overlay(lines=made))
            if self.attempt.solved:
                self._record(self._success)
        else:
            self._tries += 1
            self._starred |= bool(self.exercise.lesson) and self._tries >= _TRIES_BEFORE_THE_STAR
            if judged.ruling is Ruling.WRONG:
                self._slip()
        self._tell()

    @pyqtSlot()
    def _end_pause(self) -> None:
        if self._before_reply:
            self._before_reply = None
            self._tell()

    def _tell(self) -> None:
        self.changed.emit()
        if self.done:
            self.celebrated.emit()


def _ending(position: Position, line: Line) -> tuple[Line, ...]:
    """The rows of marks that these moves end in."""
    outcome = GameRecord.replay(position, line).outcome
    return outcome.lines if outcome else ()


def _lines_stopped(position: Position, move: Cell) -> tuple[Line, ...]:
    them = position.to_move.other
    blocked = tuple(threat.line for threat in position.threats(them) if threat.cell == move)
    return blocked or position.forks(them).get(move, ())
