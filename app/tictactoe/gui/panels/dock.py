"""Opens, sizes and closes the side panel. Its contents are built when it is first opened."""

from typing import TYPE_CHECKING

from PyQt6.QtCore import QByteArray, QObject, Qt, pyqtSlot
from PyQt6.QtWidgets import QHBoxLayout, QWidget

from tictactoe.gui.desktop import settings_store
from tictactoe.gui.lab.page import LabPage
from tictactoe.gui.look.forms import not_none, refine_style

if TYPE_CHECKING:
    from tictactoe.gui.panels.tabs import SidePanel
    from tictactoe.gui.window import MainWindow

_WIDTH_IN_LINES = 24
_BOARD_PER_HEIGHT = 0.8


class PanelDock(QObject):
    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window)
        self._window, self._dock = window, window.panelDock
        self._contents: SidePanel | None = None
        self.lab = LabPage(window)
        self.lab.setWindowFlag(Qt.WindowType.Window)
        self._output_offered = False
        self._stood_aside = False
        self._gained = 0
        """How much wider the window has been made for the panel."""
        no_title = QWidget(self._dock)
        # Without a layout its height is -1, of which Qt 6.8 complains.
        QHBoxLayout(no_title).setContentsMargins(0, 0, 0, 0)
        self._dock.setTitleBarWidget(no_title)

    @property
    def contents(self) -> "SidePanel":
        if not self._contents:
            from tictactoe.gui.panels.tabs import SidePanel

            refine_style()
            self._contents = SidePanel(self._window)
            not_none(not_none(self._dock.widget()).layout()).addWidget(self._contents)
            self._contents.tabs.currentChanged.connect(self._follow_tab)
        return self._contents

    def restore(self) -> None:
        self._window.restoreState(settings_store.window_state("panels"))
        if not self._dock.isHidden():
            tabs, tab = self.contents.tabs, settings_store.window_state("tab").toInt()[0]
            tabs.setCurrentIndex(tab if tabs.isTabVisible(tab) else 0)
            self._gained = max(0, settings_store.window_state("gained").toInt()[0])

    def save(self) -> None:
        self.lab.shutdown()
        tab = self._contents.tabs.currentIndex() if self._contents else 0
        settings_store.save_window_state(
            panels=self._window.saveState(),
            tab=QByteArray.number(tab),
            gained=QByteArray.number(self._gained),
        )

    @pyqtSlot(bool)
    def set_open(self, wanted: bool) -> None:
        if wanted == self._dock.isHidden():
            if wanted:
                self.contents.show()
            self._dock.setVisible(wanted)
            self._make_room()

    def stand_aside(self, apart: bool) -> None:
        """The panel is about the game, so it closes for a puzzle and comes back afterwards."""
        if apart:
            self._stood_aside = not self._dock.isHidden()
            self.set_open(False)
        elif self._stood_aside:
            self._stood_aside = False
            self.set_open(True)

    def share_width(self) -> None:
        """The panel takes what a square board cannot use, and the Search view most of it all."""
        window = self._window
        if self._dock.isHidden():
            return
        width = window.width() - round(_BOARD_PER_HEIGHT * window.height())
        width = max(width, min(self._wanted_width(), window.width() // 2))
        window.resizeDocks([self._dock], [width], Qt.Orientation.Horizontal)

    @pyqtSlot()
    def show_moves(self) -> None:
        self._show(self.contents.movesPanel)
        self.contents.movesPanel.moveList.setFocus()

    @pyqtSlot()
    def show_analysis(self) -> None:
        """Moves, unless the user has the panel open at something else."""
        if self._dock.isHidden():
            self._show(self.contents.movesPanel)

    @pyqtSlot()
    def show_review(self) -> None:
        self._show(self.contents.coachPanel)
        self._window.stage.reviewer.start()

    @pyqtSlot()
    def show_search(self) -> None:
        if position := self._window.stage.mode.subject():
            self.lab.set_position(position)
        self.lab.show()

    @pyqtSlot()
    def offer_output(self) -> None:
        """Once: whoever closes it again does not want it."""
        if self._dock.isHidden() and not self._output_offered:
            self.show_output()

    @pyqtSlot()
    def show_output(self) -> None:
        if self._window.model.output.lines:
            self._output_offered = True
            self._show(self.contents.outputView)

    def _show(self, page: QWidget) -> None:
        self.contents.tabs.setCurrentWidget(page)
        self.set_open(True)

    def _wanted_width(self) -> int:
        return _WIDTH_IN_LINES * self._window.fontMetrics().height()

    @pyqtSlot()
    def _follow_tab(self) -> None:
        if self._dock.isVisible():
            self._make_room()

    def _make_room(self) -> None:
        """Where the screen has room the window grows, so that the board keeps its size."""
        window = self._window
        if not (window.isMaximized() or window.isFullScreen()):
            screen = not_none(window.screen()).availableGeometry()
            frame = window.frameSize().width() - window.width()
            alone = window.width() - self._gained
            wanted = 0 if self._dock.isHidden() else self._wanted_width()
            self._gained = max(0, min(wanted, screen.width() - frame - alone))
            window.resize(alone + self._gained, window.height())
            beyond = window.x() + window.width() + frame - screen.right() - 1
            if beyond > 0:
                window.move(max(screen.left(), window.x() - beyond), window.y())
        self.share_width()
