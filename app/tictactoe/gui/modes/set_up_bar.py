"""The tools for setting up: which mark to place, who moves, and where."""

from functools import partial
from typing import TYPE_CHECKING

from PyQt6.QtCore import QEvent, pyqtSlot
from PyQt6.QtGui import QIcon, QResizeEvent
from PyQt6.QtWidgets import QBoxLayout, QComboBox, QHBoxLayout, QToolButton, QWidget

from tictactoe.gui.look import forms
from tictactoe.gui.widgets.scoreboard import side_picture
from tictactoe.phrases import say, tr
from tictactoe.phrases.sides import side
from tictactoe.rules import Mark

if TYPE_CHECKING:
    from tictactoe.gui.modes.set_up import SetUp


class SetUpBar(QWidget):
    barLayout: QHBoxLayout
    toolsLayout: QHBoxLayout
    choicesLayout: QHBoxLayout
    crossButton: QToolButton
    noughtButton: QToolButton
    eraseButton: QToolButton
    clearButton: QToolButton
    sideBox: QComboBox
    regionBox: QComboBox

    def __init__(self, mode: "SetUp") -> None:
        super().__init__()
        forms.refine_style()
        forms.load(self, "set_up_bar")
        self._mode = mode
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
        self._dress()

    def changeEvent(self, event: QEvent | None) -> None:
        if forms.is_restyle(event) and hasattr(self, "_tools"):
            self._dress()
        super().changeEvent(event)

    def resizeEvent(self, event: QResizeEvent | None) -> None:
        needed = self.toolsLayout.sizeHint().width() + self.choicesLayout.sizeHint().width() + 12
        direction = QBoxLayout.Direction
        narrow = self.width() < needed
        self.barLayout.setDirection(direction.TopToBottom if narrow else direction.LeftToRight)

    def _dress(self) -> None:
        for mark in Mark:
            self._tools[mark].setIcon(QIcon(side_picture(mark, self._mode.stage.stones)))
        self.eraseButton.setIcon(forms.icon("erase"))
        self.clearButton.setIcon(forms.icon("delete"))

    def _choose_tool(self, tool: Mark | None, checked: bool) -> None:
        if checked:
            self._mode.tool = tool

    @pyqtSlot()
    def _refresh(self) -> None:
        draft = self._mode.draft
        self.sideBox.setCurrentIndex(self.sideBox.findData(draft.to_move.value))
        self.regionBox.setCurrentIndex(max(0, self.regionBox.findData(draft.region)))
        self.clearButton.setEnabled(bool(draft.marks))

    @pyqtSlot()
    def _choose_side(self) -> None:
        self._mode.edit(self._mode.draft._replace(side=Mark(self.sideBox.currentData())))

    @pyqtSlot()
    def _choose_region(self) -> None:
        self._mode.edit(self._mode.draft._replace(region=self.regionBox.currentData()))

    @pyqtSlot()
    def _clear(self) -> None:
        self._mode.edit(self._mode.draft._replace(marks=(), side=None, region=None))
        self._mode.stage.entered.emit()
