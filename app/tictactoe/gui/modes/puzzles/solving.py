"""Solving one puzzle after another. The game in progress waits underneath, untouched."""

from datetime import date
from random import Random
from typing import TYPE_CHECKING

from PyQt6.QtCore import QTimer, pyqtSignal, pyqtSlot
from PyQt6.QtWidgets import QWidget

from tictactoe.coach.puzzles import Judgement, Task, Verdict
from tictactoe.coach.training.course import Course, Exercise
from tictactoe.errors import IllegalMoveError
from tictactoe.gui import model
from tictactoe.gui.board.scene import Overlay, Scene
from tictactoe.gui.coach.service import Priority
from tictactoe.gui.modes.mode import Mode, Offer
from tictactoe.gui.modes.puzzles.bar import PuzzleBar
from tictactoe.gui.modes.puzzles.exploring import Exploring
from tictactoe.phrases import say, tr, training
from tictactoe.phrases.game import sentences
from tictactoe.play.attempts import Success
from tictactoe.play.record import GameRecord
from tictactoe.rules import Cell, Line, Position, Variant

if TYPE_CHECKING:
    from tictactoe.gui.modes.stage import Stage

_JUDGING_SECONDS = 2.0
_BEATS_BEFORE_THE_REPLY = 2
_MOST_MOVES_OF_A_REFUTATION = 10
_TRIES_BEFORE_THE_STAR = 2
"""On the path, where nobody should get stuck."""


class Solving(Mode):
    apart = True
    progressed = pyqtSignal()
    """There is another puzzle, or this one has been recorded or finished."""

    def __init__(self, stage: "Stage") -> None:
        super().__init__(stage)
        self.rng, self._progress = Random(), self.model.storage.progress
        self._request = self.model.analysis[Priority.PUZZLE]
        self._request.finished.connect(self._take)
        self._request.failed.connect(self.changed)
        self._beat = QTimer(self)
        self._beat.setSingleShot(True)
        self._beat.timeout.connect(self._end_beat)
        self._progress.refresh()
        self.model.storage.follow_up()
        self._set(self.course.first(self.referee.record.variant, self.rng))
        self.model.suspend()

    def _set(self, exercise: Exercise) -> None:
        self._beat.stop()
        self._request.cancel()
        self.exercise, self.attempt = exercise, exercise.begin()
        self._token, self._course_before = self.rng.getrandbits(62), self.course
        self._tried: Cell | None = None
        self._judged: Judgement | None = None
        self._before_reply: Scene | None = None
        self._tries = 0
        self._helped = self._clued = self._starred = self._given_up = False
        self.model.prepare_engine(exercise.puzzle.variant)

    @property
    def course(self) -> Course:
        return Course(self._progress.attempts, self._progress.blunders, date.today())

    @property
    def finished(self) -> bool:
        return self._given_up or (self.attempt.solved and not self._before_reply)

    @property
    def waiting(self) -> bool:
        """For the judge, or for the pause after a right move or after Next."""
        return self._request.busy or self._beat.isActive()

    # What is shown

    def variant(self) -> Variant:
        return self.exercise.puzzle.variant

    def scene(self) -> Scene:
        attempt = self.attempt
        if scene := self._before_reply:
            return scene
        return Scene(attempt.position, attempt.last_move, not self.finished, self._overlay())

    def preface(self) -> str:
        words = (part(self.exercise) for part in (training.source, training.title, training.idea))
        return "\n".join(words)

    def message(self) -> str:
        if self._given_up:
            return training.answer(self.attempt)
        if self._request.busy:
            return tr("Checking your move…")
        if self._before_reply:
            return tr("Good move!")
        said = training.reaction(self.exercise, self._judged) if self._judged else ""
        if self._starred:
            star = tr(
                "Try the star, on {cell}.", cell=self.variant().grid.name(self.attempt.line[0])
            )
            return sentences(said, star)
        if self._clued:
            return training.clue(self.exercise, self.attempt)
        return sentences(said, self._reward()) or training.task(self.exercise)

    def offers(self) -> tuple[Offer, ...]:
        if self.finished:
            return Offer(tr("Next"), self.advance, main=True), Offer(tr("Analyse"), self.analyse)
        hint = Offer(tr("Hint"), self.hint, enabled=self.can_hint)
        give_up = Offer(tr("Show me"), self._give_up, enabled=not self._before_reply)
        helps = (hint,) if self.exercise.lesson else (hint, give_up)
        return (Offer(tr("Try again"), self.undo, main=True), helps[-1]) if self.can_undo else helps

    def make_bar(self) -> QWidget:
        return PuzzleBar(self)

    def subject(self) -> Position | None:
        return self.exercise.puzzle.position if self.finished else None

    def record(self) -> GameRecord:
        return GameRecord.replay(self.exercise.puzzle.position, self.attempt.played)

    # What the player can do

    def choose(self, cell: Cell) -> None:
        if self._beat.isActive():
            return  # A doubled Enter must not play blind, or skip the praise.
        if self.finished:
            self.advance()
            return
        attempt = self.attempt
        try:
            known = attempt.known(cell)
        except IllegalMoveError as error:
            # The refutation stays on the board, so its words must too.
            told = self.message() if self.can_undo else ""
            self.stage.refuse(sentences(say(error.text), told))
            return
        self._request.cancel()
        self._tried, self._judged = cell, None
        if known:
            self._take(known)
        else:
            self._request.start(lambda limit, _: attempt.judge(cell, limit), _JUDGING_SECONDS)
            self.changed.emit()

    @property
    def can_hint(self) -> bool:
        return not (self.finished or self._starred or self._before_reply)

    def hint(self) -> None:
        """First the idea, where there is one to tell, and then the move."""
        if self._beat.isActive():
            return  # Its button lies where Next was, under a double click.
        self._request.cancel()
        self._starred = self._clued or not training.clue(self.exercise, self.attempt)
        self._clued, self._judged = True, None
        self._slip()
        self.changed.emit()

    @property
    def can_analyse(self) -> bool:
        return self.finished

    def analyse(self) -> None:
        solution = self.attempt.played + self.attempt.line
        self.stage.lay_over(Exploring(self.stage, self.exercise.puzzle.position, solution))

    @property
    def can_undo(self) -> bool:
        """A refutation can be wiped off the board. Another move does that too."""
        return bool(self._judged and self._judged.refutation) and not self._given_up

    def undo(self) -> None:
        self._judged = None
        self.changed.emit()

    @property
    def can_redo(self) -> bool:
        return False

    def advance(self) -> None:
        self.begin(self.course.after(self.exercise, self.referee.record.variant, self.rng))
        self._beat.start(model.BEAT_MILLISECONDS)

    def begin(self, exercise: Exercise) -> None:
        self.stage.uncover()
        self._set(exercise)
        self.changed.emit()
        self.progressed.emit()
        self.stage.entered.emit()

    def close(self) -> None:
        self._beat.stop()
        self._request.cancel()
        self._request.finished.disconnect(self._take)

    # Behind the scenes

    def _overlay(self) -> Overlay:
        attempt, judged = self.attempt, self._judged
        if self._given_up:
            return _played_out(attempt.position, attempt.line)
        if self._request.busy and self._tried is not None:
            return Overlay(expected=(self._tried,))
        star = attempt.line[:1] if self._starred else ()
        if judged and judged.refutation:
            # With the star on show, the rest of the refutation would only hide it.
            line = judged.refutation.line[: 1 if star else _MOST_MOVES_OF_A_REFUTATION]
            shown = _played_out(attempt.position, line)
            return shown._replace(suggested=star, fault=(judged.move, "?"))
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
        self.model.storage.follow_up()
        self.progressed.emit()

    @pyqtSlot(object)
    def _take(self, judged: Judgement) -> None:
        before, self.attempt, self._judged = self.attempt.position, judged.attempt, judged
        self._clued = False
        if judged.verdict in (Verdict.RIGHT, Verdict.SOLVED):
            self._tries, self._starred = 0, False
            self._beat.start(_BEATS_BEFORE_THE_REPLY * model.BEAT_MILLISECONDS)
            if judged.reply is not None:
                after = before.after(judged.move)
                made = tuple(t.line for t in after.threats(before.to_move) if judged.move in t.line)
                self._before_reply = Scene(after, judged.move, overlay=Overlay(lines=made))
            if self.attempt.solved:
                self._record(self._success)
        else:
            self._tries += 1
            self._starred |= bool(self.exercise.lesson) and self._tries >= _TRIES_BEFORE_THE_STAR
            if judged.verdict is Verdict.WRONG:
                self._slip()
        self._tell()

    @pyqtSlot()
    def _end_beat(self) -> None:
        if self._before_reply:
            self._before_reply = None
            self._tell()

    def _tell(self) -> None:
        self.changed.emit()
        if self.finished:
            self.progressed.emit()
            self.stage.solved.emit()


def _played_out(position: Position, line: Line) -> Overlay:
    """Numbered marks, and the line that they end in."""
    outcome = GameRecord.replay(position, line).outcome
    return Overlay(lines=outcome.lines if outcome else (), expected=line)


def _lines_stopped(position: Position, move: Cell) -> tuple[Line, ...]:
    them = position.to_move.other
    blocked = tuple(threat.line for threat in position.threats(them) if threat.cell == move)
    return blocked or position.forks(them).get(move, ())
