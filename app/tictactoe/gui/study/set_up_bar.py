"""The tools for setting up: which mark to place, who moves, and where."""

from functools import partial

from PyQt6.QtCore import pyqtSlot
from PyQt6.QtGui import QIcon
from PyQt6.QtWidgets import QComboBox, QToolButton, QWidget

from tictactoe.gui.look import forms
from tictactoe.gui.play.scoreboard import side_picture
from tictactoe.gui.study.set_up import SetUp
from tictactoe.phrases import say, tr
from tictactoe.phrases.sides import side
from tictactoe.rules import Mark


class SetUpBar(QWidget):
    crossButton: QToolButton
    noughtButton: QToolButton
    eraseButton: QToolButton
    clearButton: QToolButton
    sideBox: QComboBox
    regionBox: QComboBox

    def __init__(self, mode: SetUp, stones: bool, parent: QWidget) -> None:
        super().__init__(parent)
        forms.load(self, "set_up_bar")
        self.mode, self._stones = mode, stones
        self._tools = {Mark.X: self.crossButton, Mark.O: self.noughtButton, None: self.eraseButton}
        for tool, button in self._tools.items():
            button.setChecked(tool is mode.tool)
            button.toggled.connect(partial(self._choose_tool, tool))
        for mark in Mark:
            self._tools[mark].setText(side(mark))
            self._tools[mark].setToolTip(
                tr("{mark} (also the key {key})", mark=side(mark), key=mark.name)
            )
            self.sideBox.addItem(tr("{mark} to move", mark=side(mark)), mark.value)
        regions = mode.draft.variant.start().regions()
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
        forms.keep_styled(self, self._set_icons)

    def _set_icons(self) -> None:
        for mark in Mark:
            self._tools[mark].setIcon(QIcon(side_picture(mark, self._stones)))
        self.eraseButton.setIcon(forms.icon("erase"))
        self.clearButton.setIcon(forms.icon("delete"))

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
