"""The Moves tab: the tree, the buttons that walk and edit it, and the move's comment."""

from functools import partial
from typing import TYPE_CHECKING

from PyQt6.QtCore import QEvent, QSignalBlocker, pyqtSlot
from PyQt6.QtGui import QAction, QShowEvent
from PyQt6.QtWidgets import QPlainTextEdit, QToolButton, QWidget

from tictactoe.gui.look import forms
from tictactoe.gui.panels.move_tree import MoveTree
from tictactoe.phrases import tr
from tictactoe.phrases.sides import side
from tictactoe.rules import Line, Mark

if TYPE_CHECKING:
    from tictactoe.gui.window import MainWindow


class MovesPanel(QWidget):
    moveList: MoveTree
    firstButton: QToolButton
    backButton: QToolButton
    forwardButton: QToolButton
    lastButton: QToolButton
    mainLineButton: QToolButton
    deleteButton: QToolButton
    commentEdit: QPlainTextEdit

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        forms.load(self, "moves_panel")
        self._icons: dict[QAction, str] = {}
        self._shown: object = None
        self._path: Line = ()
        self._comment = ""

    def attach(self, window: "MainWindow") -> None:
        self._stage, self._model = window.stage, window.model
        for button, action, icon in (
            (self.firstButton, window.actionFirst, "first"),
            (self.backButton, window.actionEarlier, "previous"),
            (self.forwardButton, window.actionLater, "next"),
            (self.lastButton, window.actionLast, "last"),
            (self.mainLineButton, window.actionMainLine, "promote"),
            (self.deleteButton, window.actionDeleteVariation, "delete"),
        ):
            button.setDefaultAction(action)
            self._icons[action] = icon
        self.moveList.addActions(
            [window.actionPlayFromHere, window.actionMainLine, window.actionDeleteVariation]
        )
        self._stage.changed.connect(self._refresh)
        self.moveList.pathChosen.connect(self._model.go)
        self.commentEdit.textChanged.connect(self._store_comment)
        self._dress()

    def showEvent(self, event: QShowEvent | None) -> None:
        self._refresh()

    def changeEvent(self, event: QEvent | None) -> None:
        if forms.is_restyle(event) and hasattr(self, "_icons"):
            self._dress()
        super().changeEvent(event)

    def _dress(self) -> None:
        for action, name in self._icons.items():
            action.setIcon(forms.icon(name))
            action.setIconVisibleInMenu(False)

    @pyqtSlot()
    def _refresh(self) -> None:
        if not self.isVisible():
            return
        self.setEnabled(not self._stage.mode.scene().editing)
        record, grades = self._model.referee.record, self._stage.reviewer.moves
        path = self._stage.mode.studied()
        comment = record.tree.along(path)[-1].comment
        # By identity, since comparing two big trees takes long. The list keeps the old one alive.
        shown = (
            id(record.tree),
            record.moves,
            record.undone,
            record.start,
            len(grades),
            side(Mark.X),
        )
        if shown != self._shown:
            self.moveList.show_match(record, grades, path)
        elif path != self._path:
            self.moveList.show_path(path)
        if path != self._path or comment != self._comment:
            self._comment = comment
            with QSignalBlocker(self.commentEdit):
                self.commentEdit.setPlainText(self._comment)
        self._shown, self._path = shown, path
        self.commentEdit.setPlaceholderText(
            tr("Write a comment on this move") if path else tr("Write a comment on the game")
        )

    @pyqtSlot()
    def _store_comment(self) -> None:
        self._comment = self.commentEdit.toPlainText().strip()
        study = self._model.referee.study
        self._model.annotate(partial(study.set_comment, self._path, self._comment))
