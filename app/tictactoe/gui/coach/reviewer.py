"""The review of one game: the grade of each move, which the game's tree keeps."""

from collections.abc import Callable

from PyQt6.QtCore import QObject, pyqtSignal, pyqtSlot

from tictactoe.coach import review, stored_review
from tictactoe.coach.review import GradedMove
from tictactoe.engine import Limit
from tictactoe.gui.coach.service import AnalysisService, Priority
from tictactoe.play.game import PlayedGame
from tictactoe.play.study import Editor
from tictactoe.rules import Mark


class Reviewer(QObject):
    changed = pyqtSignal()
    graded = pyqtSignal(object, object)
    """The document, and one `GradedMove` of it."""
    finished = pyqtSignal()

    def __init__(self, service: AnalysisService, editor: Editor) -> None:
        super().__init__()
        self.moves: dict[int, GradedMove] = {}
        """By move number, from 1. A review that was stopped has only the later moves."""
        self._game: object = None
        self._service, self._request = service, service.request(Priority.REVIEW)
        self._request.progressed.connect(self._take_move)
        self._request.finished.connect(self.finished)
        self._request.finished.connect(self.changed)
        self._request.failed.connect(self.changed)
        self.follow(editor)

    @property
    def running(self) -> bool:
        return self._request.busy

    @property
    def complete(self) -> bool:
        return 0 < len(self.moves) == len(self._editor.record.moves)

    @property
    def turning_point(self) -> GradedMove | None:
        outcome = self._editor.record.outcome
        return review.turning_point(list(self.moves.values()), outcome.winner if outcome else None)

    @property
    def faults_to_retry(self) -> list[GradedMove]:
        """In a played game, only the humans' mistakes."""
        document = self._editor.document
        sides = document.seats.humans if isinstance(document, PlayedGame) else tuple(Mark)
        moves = (self.moves[number] for number in sorted(self.moves))
        return [move for move in moves if move.is_fault and move.position.to_move in sides]

    def follow(self, editor: Editor) -> None:
        """If its main line is another, stop, and read whatever review that one has stored."""
        self._editor, record = editor, editor.record
        if (game := (editor, record.start, record.moves)) != self._game:
            reviewed = any(node.review for node in record.tree.along(record.moves))
            self._game, self.moves = game, stored_review.graded_moves(record) if reviewed else {}
            self._request.cancel()

    def start(self) -> None:
        """Grade the moves that have no grade yet."""
        record, proofs, done = self._editor.record, self._service.proofs, self.moves

        def job(limit: Limit, report: Callable[[object], None]) -> None:
            # After giving way to a hint it runs again, and skips what has arrived by then.
            for move in review.review(record, limit, proofs, set(done)):
                report(move)

        if self.complete:
            self.finished.emit()
        elif record.moves and not self.running:
            self._service.prepare_engine(record.variant)
            self._request.start(job, review.SECONDS_PER_MOVE)
        self.changed.emit()

    def stop(self) -> None:
        if self.running:
            self._request.cancel()
            self.changed.emit()

    @pyqtSlot(object)
    def _take_move(self, move: GradedMove) -> None:
        self.moves[move.number] = move
        self._editor.annotate(
            self._editor.record.moves[: move.number], review=stored_review.write(move)
        )
        self.graded.emit(self._editor.document, move)
        self.changed.emit()
