"""The Lab, as one page of the window. It knows nothing of the game in progress."""

import sys
from functools import partial

from PyQt6.QtCore import QEvent, Qt, pyqtSignal, pyqtSlot
from PyQt6.QtGui import QHideEvent, QKeyEvent, QKeySequence, QShortcut
from PyQt6.QtWidgets import QStackedWidget, QTabBar, QWidget

from tictactoe.gui.common import forms
from tictactoe.gui.common.announcer import Announcer
from tictactoe.gui.lab.bots import BotsPage
from tictactoe.gui.lab.lesson import LessonView
from tictactoe.gui.lab.search import SearchPage
from tictactoe.phrases import tr
from tictactoe.rules import Position

_SEARCH, _PRACTICE, _BOTS, _LESSON = range(4)
_CONTROL = "Meta" if sys.platform == "darwin" else "Ctrl"
"""On macOS, Qt's Ctrl is Command, and the system takes Command+Tab."""


class LabPage(QWidget):
    botChosen = pyqtSignal(str, object)
    """The user wants to play against the bot in this file, at this variant."""
    presenting = pyqtSignal(bool)
    """The frame should hide its bars and fill the screen, or go back."""

    header: QWidget
    tabs: QTabBar
    pages: QStackedWidget
    search: SearchPage
    bots: BotsPage
    lesson: LessonView

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        forms.load(self, "lab_page")
        self._announcer = Announcer(self)
        for title in (tr("Search"), tr("Practice"), tr("Bots"), tr("Lesson")):
            self.tabs.addTab(title)
        self.tabs.setDrawBase(False)
        self.tabs.currentChanged.connect(self._show_tab)
        self.search.commented.connect(self._announcer.announce)
        self.search.presentButton.clicked.connect(self.toggle_presenting)
        QShortcut(Qt.Key.Key_F11, self).activated.connect(self.toggle_presenting)
        for key, step in ((f"{_CONTROL}+Tab", 1), (f"{_CONTROL}+Shift+Tab", -1)):
            QShortcut(QKeySequence(key), self).activated.connect(partial(self._step_tab, step))
        self.bots.botChosen.connect(self.botChosen)
        self.bots.treeWanted.connect(self._show_tree)
        self.bots.commented.connect(self._announcer.announce)
        self._show_tab(_SEARCH)

    def set_position(self, position: Position, x_is_max: bool = False) -> None:
        """Show this position's search. Nothing is searched while the Lab is hidden."""
        self.tabs.setCurrentIndex(_SEARCH)
        self.search.options.x_is_max = x_is_max
        self.search.options.set_position(position)

    @pyqtSlot()
    def show_lesson(self) -> None:
        self.tabs.setCurrentIndex(_LESSON)
        self.lesson.start()
        self.lesson.setFocus()

    def shutdown(self) -> None:
        """Ends the Lab's threads. It must be called before the page is destroyed."""
        self.search.worker.shut_down()
        self.bots.worker.shut_down()

    @pyqtSlot()
    def toggle_presenting(self) -> None:
        presenting = not self.search.presenting
        self.header.setVisible(not presenting)
        self.search.present(presenting)
        self.presenting.emit(presenting)
        self.setFocus()

    def event(self, event: QEvent | None) -> bool:
        """Esc ends a presentation before it leaves the Lab."""
        if isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Escape:  # noqa: SIM102
            if self.search.presenting:
                if event.type() is QEvent.Type.KeyPress:
                    self.toggle_presenting()
                event.accept()
                return True
        return super().event(event)

    def hideEvent(self, event: QHideEvent | None) -> None:
        if self.search.presenting and event and not event.spontaneous():
            self.toggle_presenting()

    @pyqtSlot(int)
    def _show_tab(self, tab: int) -> None:
        if tab in (_SEARCH, _PRACTICE):
            self.search.options.practise(tab == _PRACTICE)
        self.pages.setCurrentWidget({_BOTS: self.bots, _LESSON: self.lesson}.get(tab, self.search))
        self.setFocusProxy(self.pages.currentWidget())

    def _step_tab(self, step: int) -> None:
        self.tabs.setCurrentIndex((self.tabs.currentIndex() + step) % self.tabs.count())
        self.setFocus()

    @pyqtSlot(object)
    def _show_tree(self, position: Position) -> None:
        self.search.options.use_own_evaluation()
        self.search.options.orderBox.setChecked(False)  # As a student's search tries the moves.
        self.set_position(position, x_is_max=True)
        self.setFocus()
