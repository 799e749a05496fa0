"""Placing marks freely, to play, analyse or search the position that they make."""

from functools import partial
from typing import TYPE_CHECKING

from PyQt6.QtWidgets import QWidget

from tictactoe.errors import IllegalPositionError
from tictactoe.gui.board.scene import Scene
from tictactoe.gui.modes.mode import Mode, Offer
from tictactoe.phrases import game as phrases
from tictactoe.phrases import say, tr
from tictactoe.play.draft import Draft
from tictactoe.play.record import GameRecord
from tictactoe.rules import Cell, Mark, Position

if TYPE_CHECKING:
    from tictactoe.gui.modes.stage import Stage


class SetUp(Mode):
    def __init__(self, stage: "Stage") -> None:
        super().__init__(stage)
        self.model.suspend()
        self.tool: Mark | None = Mark.X
        """What a chosen cell gets. None erases."""
        self._earlier: list[Draft] = []
        self._later: list[Draft] = []
        self._take(Draft.of(stage.mode.scene().position))

    def scene(self) -> Scene:
        return Scene(self._position or self.draft.sketch(), editing=True)

    def message(self) -> str:
        if not self._position:
            return self._problem
        if outcome := self._position.outcome:
            return phrases.sentences(phrases.ending(outcome), tr("Erase a mark to play on."))
        ages = tr("Oldest marks first.") if self.draft.variant.marks_age else ""
        return phrases.sentences(tr("Set up a position on the board."), ages)

    def choose(self, cell: Cell) -> None:
        self.put(cell, None if self.draft.mark_at(cell) is self.tool else self.tool)

    def put(self, cell: Cell, mark: Mark | None) -> None:
        self.edit(self.draft.with_mark(cell, mark))

    def offers(self) -> tuple[Offer, ...]:
        ready = self.subject() is not None
        return (
            Offer(tr("Play it"), self._play, main=True, enabled=ready),
            Offer(tr("Analyse"), self.analyse, enabled=ready),
            Offer(tr("Search"), self._search, enabled=ready),
            Offer(tr("Cancel"), self.stage.go_back),
        )

    def subject(self) -> Position | None:
        return None if not self._position or self._position.outcome else self._position

    def record(self) -> GameRecord:
        return GameRecord.replay(self.draft.position())

    def make_bar(self) -> QWidget:
        from tictactoe.gui.modes.set_up_bar import SetUpBar

        return SetUpBar(self)

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    @property
    def can_redo(self) -> bool:
        return bool(self._later)

    def undo(self) -> None:
        self._later.append(self.draft)
        self._take(self._earlier.pop())

    def redo(self) -> None:
        self._earlier.append(self.draft)
        self._take(self._later.pop())

    def edit(self, draft: Draft) -> None:
        if draft != self.draft:
            self._earlier.append(self.draft)
            self._later.clear()
            self._take(draft)

    def analyse(self) -> None:
        if position := self.subject():
            self.model.change(partial(self.referee.analyse_apart, position))

    def _play(self) -> None:
        if position := self.subject():
            self.model.change(partial(self.referee.play_from, GameRecord.replay(position)))

    def _search(self) -> None:
        self.analyse()
        self.stage.searchWanted.emit()

    def _take(self, draft: Draft) -> None:
        self.draft, self._problem = draft, ""
        self._position: Position | None = None
        try:
            self._position = draft.position()
        except IllegalPositionError as error:
            self._problem = say(error.text)
        self.changed.emit()
