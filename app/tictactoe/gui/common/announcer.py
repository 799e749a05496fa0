"""Makes a screen reader speak, through the focused widget. PyQt6 cannot send an announcement.

Orca reads its new description. On Windows and macOS Qt passes on only a new name.
"""

import sys

from PyQt6 import sip
from PyQt6.QtCore import QObject, pyqtSlot
from PyQt6.QtWidgets import QApplication, QWidget

BY_NAME = sys.platform in ("win32", "darwin")


class Announcer(QObject):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._speaker: QWidget | None = None
        self._own_name = self._lent_name = ""
        if isinstance(application := QApplication.instance(), QApplication):
            application.focusChanged.connect(self._focus_moved)

    @pyqtSlot(str)
    def announce(self, text: str) -> None:
        if sip.isdeleted(self._window):
            return
        self._hush()
        self._speaker = speaker = self._window.focusWidget()
        if speaker and BY_NAME:
            self._own_name = speaker.accessibleName()
            self._lent_name = f"{text} {self._own_name}".strip()
            speaker.setAccessibleName(self._lent_name)
        elif speaker:
            speaker.setAccessibleDescription(text)

    @pyqtSlot()
    def _focus_moved(self) -> None:
        """Old news must not be read out again when the focus comes back."""
        # A window that is being destroyed gives up its focus while its children still listen.
        if not sip.isdeleted(self._window) and self._window.focusWidget() is not self._speaker:
            self._hush()

    def _hush(self) -> None:
        speaker, self._speaker = self._speaker, None
        if not speaker or sip.isdeleted(speaker):
            return
        if not BY_NAME:
            speaker.setAccessibleDescription("")
        elif speaker.accessibleName() == self._lent_name:
            speaker.setAccessibleName(self._own_name)
