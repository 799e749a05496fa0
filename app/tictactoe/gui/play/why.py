"""Why? The one move that decided a finished game, and what it allowed."""

from PyQt6.QtCore import pyqtSlot

from tictactoe.coach.grades import GradedMove, fall_behind
from tictactoe.game.study import Document, Editor
from tictactoe.gui.board.scene import Overlay, Scene
from tictactoe.gui.coach import overlays
from tictactoe.gui.coach.reviewer import Reviewer
from tictactoe.gui.coach.service import AnalysisService
from tictactoe.gui.modes.mode import Mode, StatusButton, scene_at
from tictactoe.gui.modes.practice import Practice
from tictactoe.gui.modes.walkthrough import win_buttons
from tictactoe.phrases import coaching, tr
from tictactoe.rules import Cell, Line


class Explaining(Mode):
    def __init__(self, service: AnalysisService, editor: Editor) -> None:
        super().__init__()
        self._service, self._editor = service, editor
        self.fault: GradedMove | None = None
        self.reviewer = Reviewer(service, editor)
        self.reviewer.changed.connect(self._look_for_the_fault)

    def scene(self) -> Scene:
        overlay = overlays.of_fault(self.fault) if self.fault else Overlay()
        return scene_at(self._editor.cursor, False, overlay)

    def message(self) -> str:
        if self.fault:
            return coaching.why(self.fault)
        if self.reviewer.complete:
            return tr("The coach found no mistake by either side.")
        return tr("Looking for the move that decided the game…")

    def choose(self, cell: Cell) -> None:
        self.retry()

    def shown(self) -> tuple[Document, Line]:
        return self._editor.document, self._editor.cursor.path

    def buttons(self) -> tuple[StatusButton, ...]:
        done = StatusButton(tr("Done"), self.finished.emit, main=not self.can_retry)
        retry = (
            [StatusButton(tr("Try again"), self.retry, main=True, icon="undo")]
            if self.can_retry
            else []
        )
        return *retry, *win_buttons(self, self.fault.refutation if self.fault else None), done

    def set_visible(self, visible: bool) -> None:
        if visible:
            self.reviewer.start()
            self.reviewer.correct()
        else:
            self.reviewer.stop()

    @property
    def can_retry(self) -> bool:
        return self.fault is not None and any(
            fault.number == self.fault.number for fault in self.reviewer.faults_to_retry
        )

    def retry(self) -> None:
        if self.fault and self.can_retry:
            document, numbers = self._editor.document, [self.fault.number]
            self.opened.emit(Practice(self._service, document, self.reviewer, numbers))

    @pyqtSlot()
    def _look_for_the_fault(self) -> None:
        """The review works backwards, so it need not end to show where the loser fell behind."""
        outcome, reviewer = self._editor.record.outcome, self.reviewer
        loser = outcome.winner.other if outcome and outcome.winner else None
        early = fall_behind(reviewer.moves, loser, complete=False) if loser else None
        self.fault = reviewer.turning_point if reviewer.complete else early
        if self.fault:
            self._editor.go(self._editor.record.moves[: self.fault.number])
        self.changed.emit()
