"""Placing marks freely, to play or study the position that they make."""

from PyQt6.QtCore import pyqtSignal

from tictactoe.errors import IllegalPositionError
from tictactoe.game.draft import Draft
from tictactoe.game.record import GameRecord
from tictactoe.game.study import Document, Study
from tictactoe.game.undo import UndoStack
from tictactoe.gui.board.scene import Scene
from tictactoe.gui.modes.mode import Mode, StatusButton
from tictactoe.phrases import game as phrases
from tictactoe.phrases import say, tr
from tictactoe.rules import Cell, Line, Mark, Position


class SetUp(Mode):
    accepted = pyqtSignal(object)
    """With the `Study` of the position."""

    def __init__(self, position: Position, corrected: Study | None = None) -> None:
        """`corrected` is a study that starts there, and keeps its moves and its side to move."""
        super().__init__()
        self.corrected = corrected
        self.tool: Mark | None = Mark.X
        """What a chosen cell gets. None erases."""
        self._edits: UndoStack[Draft] = UndoStack()
        draft = Draft.of(position)
        self._take(draft._replace(side=position.to_move) if corrected else draft)

    def scene(self) -> Scene:
        return Scene(self._position or self.draft.sketch(), editing=True)

    def message(self) -> str:
        if not self._position:
            return self._problem
        if outcome := self._position.outcome:
            return phrases.sentences(phrases.ending(outcome), tr("Erase a mark to play on."))
        ages = tr("Oldest marks first.") if self.draft.variant.marks_age else ""
        if self.corrected:
            return phrases.sentences(
                tr("Correct the set-up. Moves that stay legal are kept."), ages
            )
        return phrases.sentences(tr("Set up a position on the board."), ages)

    def choose(self, cell: Cell) -> None:
        self.put(cell, None if self.draft.mark_at(cell) is self.tool else self.tool)

    def put(self, cell: Cell, mark: Mark | None) -> None:
        self.edit(self.draft.with_mark(cell, mark))

    def shown(self) -> tuple[Document, Line]:
        """Raises `IllegalPositionError`."""
        return Study(GameRecord.replay(self.draft.position())), ()

    def buttons(self) -> tuple[StatusButton, ...]:
        ready = self._is_playable()
        return (
            StatusButton(tr("Study it"), self.accept, main=True, enabled=ready),
            StatusButton(tr("Play it"), self._play, enabled=ready),
            StatusButton(tr("Cancel"), self.finished.emit),
        )

    def _is_playable(self) -> bool:
        return self._position is not None and not self._position.outcome

    def subject(self) -> Position | None:
        return super().subject() if self._position else None

    @property
    def can_undo(self) -> bool:
        return self._edits.can_undo

    @property
    def can_redo(self) -> bool:
        return self._edits.can_redo

    def undo(self) -> None:
        self._take(self._edits.undo(self.draft))

    def redo(self) -> None:
        self._take(self._edits.redo(self.draft))

    def edit(self, draft: Draft) -> None:
        if draft != self.draft:
            self._edits.push(self.draft)
            self._take(draft)

    def accept(self) -> None:
        if self._is_playable():
            study = self.corrected and self.corrected.with_start(self.draft.position())
            self.accepted.emit(study or self.shown()[0])

    def _play(self) -> None:
        self.playWanted.emit(self.shown()[0].record, None)

    def _take(self, draft: Draft) -> None:
        self.draft, self._problem = draft, ""
        self._position: Position | None = None
        try:
            self._position = draft.position()
        except IllegalPositionError as error:
            self._problem = say(error.text)
        self.changed.emit()
