"""Errors and warnings, in a bar beside the board instead of a box that stops the game."""

from collections.abc import Sequence

from PyQt6.QtCore import pyqtSignal, pyqtSlot
from PyQt6.QtWidgets import QFrame, QLabel, QToolButton, QWidget

from tictactoe.gui.common import forms
from tictactoe.gui.common.status_line import Button, ButtonRows

_MOST_NOTICES = 3


class NoticeBar(QFrame):
    """It lies over the page, so that nothing moves when it comes or goes."""

    shown = pyqtSignal(str)
    dismissed = pyqtSignal()

    noticeLabel: QLabel
    dismissButton: QToolButton
    buttonRows: ButtonRows

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        forms.load(self, "notice_bar")
        self.warnings: list[str] = []
        self._remark = ""
        self.dismissButton.clicked.connect(self.dismiss)
        self.buttonRows.pressed.connect(self.dismissed)
        self.clear_remark()

    @pyqtSlot(str)
    def warn(self, text: str) -> None:
        """Something that stays until it is dismissed."""
        if text and text not in self.warnings:
            self.warnings = [*self.warnings, text][-_MOST_NOTICES:]
            self._show(text)

    def remark(self, text: str, buttons: Sequence[Button] = ()) -> None:
        """The outcome of what the user has just asked for. It goes when they move on."""
        self._remark = text
        self.buttonRows.show_buttons(buttons)
        self.buttonRows.setVisible(bool(buttons))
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
        self.noticeLabel.setText(text)
        self.setVisible(bool(text))
        if news:
            self.shown.emit(news)
