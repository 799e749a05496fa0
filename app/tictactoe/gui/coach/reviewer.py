"""The review of one game, and the puzzles that are made of its blunders."""

from collections.abc import Callable
from datetime import date

from PyQt6.QtCore import QObject, pyqtSignal, pyqtSlot

from tictactoe import engine
from tictactoe.coach import grades, review, stored_review
from tictactoe.coach.grades import Grade, GradedMove
from tictactoe.coach.training.course import blunder_at
from tictactoe.engine import Limit
from tictactoe.game.attempts import Blunder
from tictactoe.game.game import PlayedGame
from tictactoe.game.opening_rules import stones_set_out
from tictactoe.game.study import Document, Editor
from tictactoe.gui.game_model import GameModel
from tictactoe.gui.worker import Job, Priority
from tictactoe.phrases import coaching, tr
from tictactoe.rules import Cell, Mark, Position


class Reviewer(QObject):
    changed = pyqtSignal()
    graded = pyqtSignal(object, object)
    """The document, and one `GradedMove` of it."""
    finished = pyqtSignal()

    def __init__(self, model: GameModel, editor: Editor) -> None:
        super().__init__()
        self.moves: dict[int, GradedMove] = {}
        """By move number, from 1. A review that was stopped has only the later moves."""
        self._game: object = None
        self._proofs, self._job = model.proofs, Job(model.worker, Priority.REVIEW)
        self._correction = Job(model.worker, Priority.CORRECTING)
        self._resume_at, self._effort = 0, 1
        self._checked = -1
        """The count of proofs that the moves were last held against."""
        for job in (self._job, self._correction):
            job.progressed.connect(self._take_moves)
            job.failed.connect(self.changed)
        self._correction.progressed.connect(self._note_corrected)
        self._correction.finished.connect(self._end_correction)
        self._job.finished.connect(self.correct)
        self._job.finished.connect(self.finished)
        self._job.finished.connect(self.changed)
        self.follow(editor)

    @property
    def running(self) -> bool:
        return self._job.busy

    @property
    def complete(self) -> bool:
        return review.is_complete(self.editor.record, self.moves)

    @property
    def correcting(self) -> bool:
        return self._correction.busy

    def is_outdated(self, move: GradedMove) -> bool:
        """Whether it is about to be corrected, and so should not be shown."""
        return self.correcting and review.is_contradicted(move, self._proofs)

    @property
    def can_deepen(self) -> bool:
        """A game that is solved outright has nothing deeper."""
        is_solved = engine.method_for(self.editor.record.variant).solver is not None
        return self.complete and not is_solved and review.effort_of(self.moves) < review.MOST_EFFORT

    @property
    def turning_point(self) -> GradedMove | None:
        return grades.turning_point(self.moves, self._winner)

    @property
    def slide(self) -> int | None:
        return grades.slide(self.moves, self._winner) if self.complete else None

    def verdict(self) -> str:
        return coaching.turning_point(self.turning_point, self.slide)

    def progress(self) -> str:
        done = sum(move.effort >= self._effort for move in self.moves.values())
        return tr(
            "Reviewed: {done} of {total} moves.", done=done, total=len(self.editor.record.moves)
        )

    def can_retry(self, number: int) -> bool:
        """In a played game, only a human's move."""
        document = self.editor.document
        sides = document.seats.humans if isinstance(document, PlayedGame) else tuple(Mark)
        return document.record.positions[number - 1].to_move in sides

    @property
    def faults_to_retry(self) -> list[GradedMove]:
        return [
            move for n, move in sorted(self.moves.items()) if move.is_fault and self.can_retry(n)
        ]

    def follow(self, editor: Editor) -> None:
        """If its main line is another, stop, and read whatever review that one has stored."""
        self.editor, record = editor, editor.record
        if (game := (editor, record.start, record.moves, stones_set_out(record))) != self._game:
            reviewed = any(node.review for node in record.tree.along(record.moves))
            self._game, self.moves = game, stored_review.graded_moves(record) if reviewed else {}
            self._checked, self._resume_at = -1, 0
            self._job.cancel()
            self._correction.cancel()

    def start(self, deeper: bool = False) -> None:
        """Grade the moves that have no grade yet, or all of them again with longer searches."""
        record, proofs, done = self.editor.record, self._proofs, self.moves
        effort = min(review.effort_of(done) * (review.DEEPER if deeper else 1), review.MOST_EFFORT)

        def work(limit: Limit, report: Callable[[object], None]) -> None:
            # After giving way to a hint it runs again, and skips what has arrived by then.
            for changed in review.review(record, review.usual(limit), dict(done), effort):
                for move in changed.values():
                    proofs.add(move.position, {move.move: move.value})
                report(changed)

        if self.complete and not deeper:
            self.finished.emit()
        elif record.moves and not self.running:
            self._correction.cancel()
            self._effort = effort
            self._job.start(work)
        self.changed.emit()

    @pyqtSlot()
    def correct(self) -> None:
        """Grade again whatever a proof from any other search contradicts."""
        record, proofs, done = self.editor.record, self._proofs, self.moves

        def work(limit: Limit, report: Callable[[object], None]) -> None:
            usual, resume_at = review.usual(limit), self._resume_at
            for changed in review.correct(record, usual, dict(done), proofs, resume_at):
                report(changed)

        if self._checked != proofs.count and not (self.running or self.correcting):
            self._checked = proofs.count
            if self._resume_at or review.needs_correcting(done, proofs):
                self._correction.start(work)
                self.changed.emit()

    def stop(self) -> None:
        if self.running or self.correcting:
            self._checked = -1
            self._job.cancel()
            self._correction.cancel()
            self.changed.emit()

    @property
    def _winner(self) -> Mark | None:
        return self.editor.record.outcome.winner if self.editor.record.outcome else None

    @pyqtSlot(object)
    def _note_corrected(self, changed: review.Moves) -> None:
        self._resume_at = min(changed) - 1

    @pyqtSlot()
    def _end_correction(self) -> None:
        self._resume_at = 0
        self.correct()
        self.changed.emit()

    @pyqtSlot(object)
    def _take_moves(self, changed: review.Moves) -> None:
        self.moves.update(changed)
        for number, move in changed.items():
            path = self.editor.record.moves[:number]
            self.editor.annotate(path, review=stored_review.write(move))
            self.graded.emit(self.editor.document, move)
        self.changed.emit()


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
