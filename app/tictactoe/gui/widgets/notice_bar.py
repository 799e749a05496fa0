"""Errors and warnings, in a bar above the board instead of a box that stops the game."""

from PyQt6.QtCore import QObject, pyqtSignal, pyqtSlot
from PyQt6.QtWidgets import QFrame, QLabel, QPushButton

_MOST_NOTICES = 3


class NoticeBar(QObject):
    shown = pyqtSignal(str)
    dismissed = pyqtSignal()

    def __init__(self, frame: QFrame, label: QLabel, dismiss_button: QPushButton) -> None:
        super().__init__(frame)
        self._frame, self._label = frame, label
        self.warnings: list[str] = []
        self._remark = ""
        dismiss_button.clicked.connect(self.dismiss)

    @pyqtSlot(str)
    def warn(self, text: str) -> None:
        """Something that stays until it is dismissed."""
        if text and text not in self.warnings:
            self.warnings = [*self.warnings, text][-_MOST_NOTICES:]
            self._show(text)

    @pyqtSlot(str)
    def remark(self, text: str) -> None:
        """The outcome of what the user has just asked for. The next one, or game, replaces it."""
        self._remark = text
        self._show(text)

    @pyqtSlot()
    def clear_remark(self) -> None:
        self.remark("")

    @pyqtSlot()
    def dismiss(self) -> None:
        self.dismissed.emit()
        self.warnings = []
        self.remark("")

    def _show(self, news: str) -> None:
        text = "\n".join(filter(None, [*self.warnings, self._remark]))
        self._label.setText(text)
        self._frame.setVisible(bool(text))
        if news:
            self.shown.emit(news)
