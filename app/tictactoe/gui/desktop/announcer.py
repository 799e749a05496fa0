"""Makes a screen reader speak. Orca ignores labels, but reads the focused widget's description."""

from PyQt6 import sip
from PyQt6.QtCore import QObject, pyqtSlot
from PyQt6.QtWidgets import QApplication, QWidget


class Announcer(QObject):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._speaker: QWidget | None = None
        if isinstance(application := QApplication.instance(), QApplication):
            application.focusChanged.connect(self._focus_moved)

    @pyqtSlot(str)
    def announce(self, text: str) -> None:
        if sip.isdeleted(self._window):
            return
        self._hush()
        self._speaker = self._window.focusWidget()
        if self._speaker:
            self._speaker.setAccessibleDescription(text)

    @pyqtSlot()
    def _focus_moved(self) -> None:
        """Old news must not be read out again when the focus comes back."""
        # A window that is being destroyed gives up its focus while its children still listen.
        if not sip.isdeleted(self._window) and self._window.focusWidget() is not self._speaker:
            self._hush()

    def _hush(self) -> None:
        if self._speaker and not sip.isdeleted(self._speaker):
            self._speaker.setAccessibleDescription("")
        self._speaker = None
