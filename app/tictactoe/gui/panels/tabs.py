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
        for panel in (self.movesPanel, self.coachPanel):
            panel.attach(stage)
        self._stage = stage
        self.searchPanel.attach(stage.model.new_lane())
        self.searchPanel.previewed.connect(stage.preview)
        self.searchPanel.traced.connect(self._note_help)
        self.searchPanel.noticed.connect(stage.model.noticed)
        stage.model.positionChanged.connect(self._offer_position)
        self._offer_position()
        self.coachPanel.commented.connect(announcer.announce)
        self.searchPanel.commented.connect(announcer.announce)

    def _offer_position(self) -> None:
        position = self._stage.model.referee.position
        self.searchPanel.show_position(position if self._stage.advisor.available else None)

    def _note_help(self) -> None:
        self._stage.model.referee.note_help()
