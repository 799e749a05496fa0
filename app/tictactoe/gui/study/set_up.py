"""Placing marks freely, to play or study the position that they make."""

from functools import partial

from PyQt6.QtCore import pyqtSignal, pyqtSlot
from PyQt6.QtGui import QIcon
from PyQt6.QtWidgets import QComboBox, QToolButton, QWidget

from tictactoe.errors import IllegalPositionError
from tictactoe.game.draft import Draft
from tictactoe.game.record import GameRecord
from tictactoe.game.study import Document, Study
from tictactoe.game.undo import UndoStack
from tictactoe.gui.board.pictures import side_picture
from tictactoe.gui.board.scene import Scene
from tictactoe.gui.common import forms
from tictactoe.gui.common.status_line import Button
from tictactoe.gui.game_model import GameModel
from tictactoe.gui.mode import Mode
from tictactoe.phrases import game as phrases
from tictactoe.phrases import say, tr
from tictactoe.phrases.sides import side
from tictactoe.rules import Cell, Line, Mark, Position


class SetUp(Mode):
    accepted = pyqtSignal(object)
    """With the `Study` of the position."""

    def __init__(
        self, model: GameModel, position: Position, corrected: Study | None = None
    ) -> None:
        """`corrected` is a study that starts there, and keeps its moves and its side to move."""
        super().__init__(model)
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
            return phrases.sentences(
                phrases.ending(outcome, self.draft.variant), tr("Erase a mark to play on.")
            )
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

    def buttons(self) -> tuple[Button, ...]:
        ready = self._is_playable()
        return (
            Button(tr("Study it"), self.accept, main=True, enabled=ready),
            Button(tr("Play it"), self._play, enabled=ready),
            Button(tr("Cancel"), self.finished.emit),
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
            if not study:
                self.model.keep(study := Study(self.shown()[0].record, listed=True))
            self.accepted.emit(study)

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


class SetUpSide(QWidget):
    """The tools: which mark to place, who moves, and where."""

    crossButton: QToolButton
    noughtButton: QToolButton
    eraseButton: QToolButton
    clearButton: QToolButton
    sideBox: QComboBox
    regionBox: QComboBox

    def __init__(self, mode: SetUp, parent: QWidget) -> None:
        super().__init__(parent)
        forms.load(self, "set_up_side")
        self.mode, variant = mode, mode.draft.variant
        self._tools = {Mark.X: self.crossButton, Mark.O: self.noughtButton, None: self.eraseButton}
        for tool, button in self._tools.items():
            button.setChecked(tool is mode.tool)
            button.toggled.connect(partial(self._choose_tool, tool))
        for mark in Mark:
            self._tools[mark].setIcon(QIcon(side_picture(mark, variant)))
            self._tools[mark].setText(side(mark, variant))
            self._tools[mark].setToolTip(
                tr("{mark} (also the key {key})", mark=side(mark, variant), key=mark.name)
            )
            self.sideBox.addItem(tr("{mark} to move", mark=side(mark, variant)), mark.value)
        regions = variant.start().regions()
        self.regionBox.setVisible(bool(regions))
        self.regionBox.addItem(tr("in any open board"))
        for region in regions:
            middle = region.cells[len(region.cells) // 2]
            self.regionBox.addItem(tr("in {board}", board=say(region.name)), middle)
        self.sideBox.activated.connect(self._choose_side)
        self.regionBox.activated.connect(self._choose_region)
        self.clearButton.clicked.connect(self._clear)
        mode.changed.connect(self._refresh)
        self._refresh()

    def _choose_tool(self, tool: Mark | None, checked: bool) -> None:
        if checked:
            self.mode.tool = tool

    @pyqtSlot()
    def _refresh(self) -> None:
        draft = self.mode.draft
        self.sideBox.setCurrentIndex(self.sideBox.findData(draft.to_move.value))
        self.regionBox.setCurrentIndex(max(0, self.regionBox.findData(draft.region)))

    @pyqtSlot()
    def _choose_side(self) -> None:
        self.mode.edit(self.mode.draft._replace(side=Mark(self.sideBox.currentData())))

    @pyqtSlot()
    def _choose_region(self) -> None:
        self.mode.edit(self.mode.draft._replace(region=self.regionBox.currentData()))

    @pyqtSlot()
    def _clear(self) -> None:
        self.mode.edit(self.mode.draft._replace(marks=(), side=None, region=None))
