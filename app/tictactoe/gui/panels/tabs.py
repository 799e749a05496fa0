"""The side panel's three tabs."""

from PyQt6.QtWidgets import QTabWidget, QWidget

from tictactoe.gui import forms
from tictactoe.gui.announcer import Announcer
from tictactoe.gui.panels.coach import CoachPanel
from tictactoe.gui.panels.moves import MovesPanel
from tictactoe.gui.panels.search import SearchPanel
from tictactoe.gui.stage import Stage


class SidePanel(QWidget):
    tabs: QTabWidget
    movesPanel: MovesPanel
    coachPanel: CoachPanel
    searchPanel: SearchPanel

    def __init__(self, stage: Stage, announcer: Announcer) -> None:
        super().__init__()
        forms.load(self, "side_panel")
        for panel in (self.movesPanel, self.coachPanel, self.searchPanel):
            panel.attach(stage)
        self.coachPanel.commented.connect(announcer.announce)
        self.searchPanel.commented.connect(announcer.announce)
