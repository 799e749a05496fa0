"""Errors and warnings, in a bar beside the board instead of a box that stops the game."""

from PyQt6.QtCore import QRect, QRectF, pyqtSignal, pyqtSlot
from PyQt6.QtGui import QPainter, QPaintEvent
from PyQt6.QtWidgets import QFrame, QLabel, QToolButton, QWidget

from tictactoe.gui.look import forms, theme
from tictactoe.gui.look.pen import fill, inset, outline

_MOST_NOTICES = 3


class NoticeBar(QFrame):
    """It lies over the page, so that nothing moves when it comes or goes."""

    shown = pyqtSignal(str)
    dismissed = pyqtSignal()

    noticeLabel: QLabel
    dismissButton: QToolButton

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        forms.load(self, "notice_bar")
        self.warnings: list[str] = []
        self._remark, self._room = "", QRect()
        self.dismissButton.clicked.connect(self.dismiss)
        forms.keep_styled(self, lambda: self.dismissButton.setIcon(forms.icon("close")))
        self.hide()

    def place_in(self, room: QRect) -> None:
        """At its foot."""
        self._room, margins = room, self.dismissButton.sizeHint().width() + 32
        height = self.noticeLabel.heightForWidth(room.width() - margins) + 28
        top = max(room.top(), room.bottom() - height)
        self.setGeometry(room.left(), top, room.width(), height)
        self.raise_()

    @pyqtSlot(str)
    def warn(self, text: str) -> None:
        """Something that stays until it is dismissed."""
        if text and text not in self.warnings:
            self.warnings = [*self.warnings, text][-_MOST_NOTICES:]
            self._show(text)

    @pyqtSlot(str)
    def remark(self, text: str) -> None:
        """The outcome of what the user has just asked for. It goes when they move on."""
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

    def paintEvent(self, event: QPaintEvent | None) -> None:
        colours, box = theme.current(), inset(QRectF(self.rect()), 1)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            fill(painter, box, colours.glow, 10)
            outline(painter, box, colours.grid, 1, 10)

    def _show(self, news: str) -> None:
        text = "\n".join(filter(None, [*self.warnings, self._remark]))
        self.noticeLabel.setText(text)
        self.place_in(self._room)
        self.setVisible(bool(text))
        if news:
            self.shown.emit(news)
