"""Solving one puzzle after another: from the path, the collection, a file or a game."""

from collections.abc import Container
from datetime import date
from functools import partial
from random import Random

from PyQt6.QtCore import QObject, pyqtSignal, pyqtSlot

from tictactoe.coach.grades import GradedMove
from tictactoe.coach.puzzles import Judgement, Puzzle, Ruling, Task
from tictactoe.coach.puzzles.attempt import forbidden_block
from tictactoe.coach.puzzles.problems import Problem
from tictactoe.coach.training.course import Exercise
from tictactoe.coach.training.path import Duel
from tictactoe.coach.training.retry import Retry
from tictactoe.errors import IllegalMoveError
from tictactoe.game.attempts import Occasion, Success
from tictactoe.game.record import GameRecord
from tictactoe.game.study import Document, Study
from tictactoe.gui import game_model
from tictactoe.gui.board.scene import Overlay, Scene
from tictactoe.gui.coach import hints
from tictactoe.gui.coach.walkthrough import walk_button
from tictactoe.gui.common import forms
from tictactoe.gui.common.status_line import Button
from tictactoe.gui.game_model import GameModel
from tictactoe.gui.mode import Mode
from tictactoe.gui.worker import Job, Priority
from tictactoe.phrases import say, tr, training
from tictactoe.phrases.game import sentences
from tictactoe.rules import Cell, Line, Position
from tictactoe.text import Text

_JUDGING_SECONDS = 2.0
_DELAYS_BEFORE_THE_REPLY = 2
_LONGEST_LINE_AT_ONCE = 5
_TRIES_BEFORE_THE_STAR = 2
"""On the path and in Try again, where nobody should get stuck."""


class Solving(Mode):
    problemWanted = pyqtSignal(object)
    """The next `Problem` of a file."""

    def __init__(self, model: game_model.GameModel, exercise: Exercise) -> None:
        super().__init__(model)
        self._progress = model.progress(model.person.id)
        self._rng = Random()
        self._job = Job(model.worker, Priority.JUDGING)
        self._job.finished.connect(self._take)
        self._job.failed.connect(self.changed)
        self._pause = forms.timer(self, self._end_pause)
        self._set(exercise)

    def _set(self, exercise: Exercise) -> None:
        self._pause.stop()
        self._job.cancel()
        self.exercise, self.attempt = exercise, exercise.begin()
        self._token = self._rng.getrandbits(62)
        self.course = self._course_before = self.model.course()
        self._tried: Cell | None = None
        self._judged: Judgement | None = None
        self._before_reply: Scene | None = None
        self._tries = 0
        self._helped = self._clued = self._starred = self._given_up = False

    @property
    def done(self) -> bool:
        return self._given_up or (self.attempt.solved and not self._before_reply)

    @property
    def waiting(self) -> bool:
        """For the judge, or for the pause after a right move or after Next."""
        return self._job.busy or self._pause.isActive()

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
        if self._job.busy:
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

    def buttons(self) -> tuple[Button, ...]:
        start, line = self.attempt.position, self._line_on_show
        winner = start.to_move if self._given_up else start.to_move.other
        long = (
            (walk_button(self, start, line, winner),) if len(line) > _LONGEST_LINE_AT_ONCE else ()
        )
        if self.done and isinstance(self.attempt, Retry):
            return self._buttons_after(self.attempt)
        if self.done:
            study = () if self.exercise.lesson else (Button(tr("Study it"), self.studyWanted.emit),)
            return Button(tr("Next"), self.advance, main=True, picture="next"), *(long or study)
        hint = Button(tr("Hint"), self.give_hint, enabled=self.can_hint, picture="hint")
        give_up = Button(tr("Show me"), self._give_up, enabled=not self._before_reply)
        helps = (hint,) if self.exercise.lesson else (hint, give_up)
        if self.exercise.retries:
            return hint, self._onward
        if self.can_undo:
            return (
                Button(tr("Try again"), self.undo, main=True, picture="undo"),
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
        self._job.cancel()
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
        self._job.cancel()
        self._tried, self._judged = cell, None
        if known:
            self._take(known)
        else:
            self._job.start(lambda limit, _: attempt.judge(cell, limit), _JUDGING_SECONDS)
            self.changed.emit()

    @property
    def can_hint(self) -> bool:
        return not (self.done or self._starred or self._before_reply)

    def give_hint(self) -> None:
        """First the idea, and then the move."""
        if self._pause.isActive():
            return  # Its button lies where Next was, under a double click.
        self._job.cancel()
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
        done = self.exercise
        if done.problem:
            self.problemWanted.emit(done.problem.next)
        elif len(done.retries) == 1:
            self.finished.emit()
        elif done.retries:
            self._go_on(Exercise.of_faults(done.retries[1:]))
        else:
            self._go_on(self.model.course().after(done, self.model.game.record.variant, self._rng))

    def _go_on(self, following: Exercise | Duel) -> None:
        if isinstance(following, Duel):
            self.stepWanted.emit(following)
        else:
            self._set(following)
            self._pause.start(game_model.MIN_REPLY_DELAY_MS)
            self.changed.emit()

    # Behind the scenes

    @property
    def _onward(self) -> Button:
        label = tr("Next mistake") if self.exercise.retries[1:] else tr("Done")
        return Button(label, self.advance, main=self.done)

    def _buttons_after(self, retry: Retry) -> tuple[Button, ...]:
        if retry.position.outcome:
            return (self._onward,)
        moves = retry.game.moves[: retry.fault.number - 1] + retry.played
        record, mover = GameRecord.replay(retry.game.start, moves), retry.puzzle.position.to_move
        return self._onward, Button(
            tr("Play from here"), partial(self.playWanted.emit, record, mover)
        )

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
            foul = _foul_overlay(attempt.position, short)
            return foul._replace(lines=_ending(attempt.position, short), expected=short)
        if self._job.busy and self._tried is not None:
            return Overlay(expected=(self._tried,))
        star = attempt.line[:1] if self._starred else ()
        if judged and line:
            # With the star on show, the rest of the refutation would only hide it.
            short = line[:1] if star else short
            threats = _ending(attempt.position, short)
            return Overlay(star, expected=short, threats=threats, fault=(judged.move, "?"))
        puzzle = attempt.puzzle
        if attempt.solved and puzzle.goal is Task.WIN:
            return _foul_overlay(puzzle.position, attempt.played)
        if isinstance(attempt, Retry) and not attempt.solved:
            if judged and judged.graded:
                return hints.of_fault(judged.graded)._replace(
                    suggested=star, expected=(judged.move,)
                )
            if isinstance(attempt.fault, GradedMove):  # A child would take the sign for a hint.
                return Overlay(star, fault=(puzzle.tempting.line[0], "?"))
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
        self._job.cancel()
        self._given_up = True
        self._record(Success.MISSED)
        self.changed.emit()

    def _slip(self) -> None:
        """Until it is solved after all, it is a miss. The path counts only finished steps."""
        self._helped = True
        if not self.exercise.lesson:
            self._record(Success.MISSED)

    def _record(self, success: Success) -> None:
        if not self.exercise.retries:
            self._progress.add_attempt(self.exercise.record(self._token, date.today(), success))
            self.course = self.model.course()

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
            is_guided = bool(self.exercise.lesson or self.exercise.retries)
            self._starred |= is_guided and self._tries >= _TRIES_BEFORE_THE_STAR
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


def _foul_overlay(position: Position, line: Line) -> Overlay:
    """The cell where the defender was forbidden to block, and the lines that forbade it."""
    found = forbidden_block(position, line)
    return Overlay(points=(found[0],), threats=found[1].lines) if found else Overlay()


def _lines_stopped(position: Position, move: Cell) -> tuple[Line, ...]:
    them = position.to_move.other
    blocked = tuple(threat.line for threat in position.threats(them) if threat.cell == move)
    return blocked or position.forks(them).get(move, ())


class ProblemSetter(QObject):
    """Makes puzzles of the problems in a user's file, one at a time and in the coach's thread."""

    ready = pyqtSignal(object)
    """An `Exercise`."""
    ended = pyqtSignal()
    remarked = pyqtSignal(str)

    def __init__(self, model: GameModel) -> None:
        super().__init__(model)
        self.job = Job(model.worker, Priority.JUDGING)
        self.job.progressed.connect(self._pass_over)
        self.job.finished.connect(self._take)
        self._passed_over = ""

    def set(self, problem: Problem, solved: Container[str] = ()) -> None:
        """The first from `problem` on that is not `solved`. If all are, the first of them."""
        self._passed_over = ""
        self.remarked.emit(tr("Working out the next problem…"))
        self.job.start(
            lambda limit, report: (
                problem.first_from_here(limit, report, solved)
                or (problem.first_from_here(limit, report) if solved else None)
            )
        )

    @pyqtSlot(object)
    def _pass_over(self, cause: Text) -> None:
        self._passed_over = say(cause)
        self.remarked.emit(self._passed_over)

    @pyqtSlot(object)
    def _take(self, found: tuple[Problem, Puzzle] | None) -> None:
        if found:
            self.ready.emit(Exercise(Occasion.FILE, found[1], problem=found[0]))
        else:
            self.ended.emit()
        last = "" if found else tr("That was the last problem in the file.")
        self.remarked.emit(sentences(self._passed_over, last))
