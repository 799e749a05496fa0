"""The move list. Choosing a row only looks; it changes nothing."""

from PyQt6.QtCore import QSignalBlocker, pyqtSlot
from PyQt6.QtWidgets import QListWidget, QPushButton, QWidget

from tictactoe.gui import forms
from tictactoe.gui.stage import Stage
from tictactoe.phrases import coaching, tr
from tictactoe.rules import Mark


class MovesPanel(QWidget):
    moveList: QListWidget
    playFromHereButton: QPushButton

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        forms.load(self, "moves_panel")
        self._rows: list[str] = []

    def attach(self, stage: Stage) -> None:
        self._stage = stage
        stage.model.positionChanged.connect(self._refresh)
        stage.reviewer.changed.connect(self._refresh)
        self.moveList.currentRowChanged.connect(stage.model.view)
        self.playFromHereButton.clicked.connect(stage.model.play_from_here)
        self._refresh()

    @pyqtSlot()
    def _refresh(self) -> None:
        referee = self._stage.model.referee
        names = referee.match.game.grid.names(referee.match.moves)
        rows = [tr("Start"), *(self._row(number, name) for number, name in enumerate(names, 1))]
        with QSignalBlocker(self.moveList):
            if rows != self._rows:
                self._rows = rows
                self.moveList.clear()
                self.moveList.addItems(rows)
            self.moveList.setCurrentRow(referee.ply)
        self.playFromHereButton.setEnabled(referee.viewing is not None)

    def _row(self, number: int, name: str) -> str:
        row = f"{number}.  {Mark.X.after(number - 1).name}  {name}"
        if graded := self._stage.reviewer.moves.get(number):
            row += f"{coaching.grade_sign(graded.grade)}   {coaching.grade_name(graded.grade)}"
        return row
