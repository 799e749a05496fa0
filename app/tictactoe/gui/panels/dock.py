"""Opens and closes the side panel. Its contents are built when it is first opened."""

from typing import TYPE_CHECKING

from PyQt6.QtCore import QByteArray, QObject, Qt, pyqtSlot
from PyQt6.QtWidgets import QDockWidget, QMainWindow, QWidget

from tictactoe.gui import settings_store
from tictactoe.gui.announcer import Announcer
from tictactoe.gui.forms import refine_style, surely
from tictactoe.gui.stage import Stage

if TYPE_CHECKING:
    from tictactoe.gui.panels.tabs import SidePanel

_WIDTH_IN_LINES = 31


class PanelDock(QObject):
    def __init__(
        self, window: QMainWindow, dock: QDockWidget, stage: Stage, announcer: Announcer
    ) -> None:
        super().__init__(window)
        self._window, self._dock, self._stage, self._announcer = window, dock, stage, announcer
        self._contents: SidePanel | None = None
        self._gained = 0
        dock.setTitleBarWidget(QWidget(dock))

    @property
    def contents(self) -> "SidePanel":
        if not self._contents:
            from tictactoe.gui.panels.tabs import SidePanel

            refine_style()
            self._contents = SidePanel(self._stage, self._announcer)
            surely(surely(self._dock.widget()).layout()).addWidget(self._contents)
        return self._contents

    def restore(self) -> None:
        self._window.restoreState(settings_store.window_state("panels"))
        if not self._dock.isHidden():
            tabs = self.contents.tabs
            tabs.setCurrentIndex(settings_store.window_state("tab").toInt()[0])

    def save(self) -> None:
        tab = self._contents.tabs.currentIndex() if self._contents else 0
        settings_store.save_window_state(
            panels=self._window.saveState(), tab=QByteArray.number(tab)
        )

    @pyqtSlot(bool)
    def set_open(self, wanted: bool) -> None:
        """Where the screen has room the window grows, so that the board keeps its size."""
        window = self._window
        if wanted != self._dock.isHidden():
            return
        if not wanted:
            self._dock.hide()
            window.resize(window.width() - self._gained, window.height())
            return
        self.contents.show()
        self._dock.show()
        width = _WIDTH_IN_LINES * window.fontMetrics().height()
        spare = surely(window.screen()).availableSize().width() - window.frameSize().width()
        self._gained = 0 if window.isMaximized() else max(0, min(width, spare))
        window.resize(window.width() + self._gained, window.height())
        window.resizeDocks(
            [self._dock], [min(width, window.width() // 2)], Qt.Orientation.Horizontal
        )

    def leave_room_for_board(self) -> None:
        """Left alone, a dock keeps its width and a shrinking window crushes the board."""
        window = self._window
        widest = window.width() - min(window.width() // 2, window.height() * 3 // 4)
        if self._dock.isVisible() and self._dock.width() > widest:
            window.resizeDocks([self._dock], [widest], Qt.Orientation.Horizontal)

    @pyqtSlot()
    def show_moves(self) -> None:
        self._show(self.contents.movesPanel, self.contents.movesPanel.moveList)

    @pyqtSlot()
    def show_review(self) -> None:
        self._show(self.contents.coachPanel, self.contents.coachPanel.reviewButton)
        self._stage.reviewer.start()

    @pyqtSlot()
    def show_search(self) -> None:
        self._show(self.contents.searchPanel, self.contents.searchPanel.tree)

    def _show(self, page: QWidget, control: QWidget) -> None:
        self.contents.tabs.setCurrentWidget(page)
        self.set_open(True)
        control.setFocus()
