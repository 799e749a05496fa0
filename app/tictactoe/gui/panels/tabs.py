"""The side panel's tabs."""

from typing import TYPE_CHECKING

from PyQt6.QtCore import pyqtSlot
from PyQt6.QtGui import QFontDatabase
from PyQt6.QtWidgets import QPlainTextEdit, QTabWidget, QWidget

from tictactoe.gui.desktop.bot_output import MOST_LINES
from tictactoe.gui.look import forms
from tictactoe.gui.panels.coach import CoachPanel
from tictactoe.gui.panels.moves import MovesPanel

if TYPE_CHECKING:
    from tictactoe.gui.window import MainWindow


class SidePanel(QWidget):
    tabs: QTabWidget
    movesPanel: MovesPanel
    coachPanel: CoachPanel
    outputView: QPlainTextEdit

    def __init__(self, window: "MainWindow") -> None:
        super().__init__()
        forms.load(self, "side_panel")
        self._stage = stage = window.stage
        self.movesPanel.attach(window)
        self.coachPanel.attach(stage)
        self.coachPanel.commented.connect(window.announcer.announce)
        stage.changed.connect(self._enable_panels)
        self._enable_panels()
        self.outputView.setMaximumBlockCount(MOST_LINES)
        self.outputView.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        self.tabs.setTabVisible(self.tabs.indexOf(self.outputView), False)
        if stage.model.output.lines:
            self._print("\n".join(stage.model.output.lines))
        stage.model.output.added.connect(self._print)
        stage.model.output.cleared.connect(self.outputView.clear)

    @pyqtSlot()
    def _enable_panels(self) -> None:
        # These two are about the game in progress.
        for panel in (self.movesPanel, self.coachPanel):
            panel.setEnabled(not self._stage.base.apart)

    @pyqtSlot(str)
    def _print(self, line: str) -> None:
        self.tabs.setTabVisible(self.tabs.indexOf(self.outputView), True)
        self.outputView.appendPlainText(line)
