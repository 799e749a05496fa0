"""What the window says: the sentence beside the board, notices, and the buttons under each."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PyQt6.QtCore import Qt, pyqtSignal, pyqtSlot
from PyQt6.QtGui import QIcon, QResizeEvent
from PyQt6.QtWidgets import (
    QFrame,
    QGridLayout,
    QLabel,
    QLayout,
    QPushButton,
    QScrollArea,
    QToolButton,
    QWidget,
)

from tictactoe.gui.common import forms

_MOST_BUTTONS = 4


class Button(NamedTuple):
    label: str
    action: Callable[[], object]
    main: bool = False
    """Enter presses it, while the board takes no move."""
    enabled: bool = True
    picture: str = ""
    """For those who cannot read the label."""


class ButtonRows(QWidget):
    """As many side by side as fit."""

    pressed = pyqtSignal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._shown: Sequence[Button] = ()
        self._buttons = [QPushButton(self) for _ in range(_MOST_BUTTONS)]
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        self._grid.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        for index, button in enumerate(self._buttons):
            button.hide()
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            button.setAutoDefault(True)  # So that Enter presses it, as it plays a cell.
            button.clicked.connect(partial(self._act, index))

    @property
    def buttons(self) -> list[QPushButton]:
        return self._buttons[: len(self._shown)]

    def show_buttons(self, wanted: Sequence[Button]) -> None:
        before, self._shown = self._shown, wanted[:_MOST_BUTTONS]
        for button, facts in zip(self._buttons, wanted, strict=False):
            button.setEnabled(facts.enabled)
        if [(b.label, b.main) for b in before] == [(b.label, b.main) for b in self._shown]:
            return
        if any(button.hasFocus() for button in self._buttons):
            self.pressed.emit()
        for button, facts in zip(self._buttons, wanted, strict=False):
            button.setText(facts.label.replace("&", "&&"))
            button.setProperty("picture", facts.picture)
            button.setIcon(QIcon())
            forms.set_state(button, "kind", "main" if facts.main else "")
        forms.set_icons(self)
        self.resizeEvent(None)

    def resizeEvent(self, event: QResizeEvent | None) -> None:
        widths = [button.sizeHint().width() + self._grid.spacing() for button in self.buttons]
        columns = len(widths)
        if sum(widths) > self.width():
            columns = max(1, min(2, self.width() // max(widths)))
        for index, button in enumerate(self._buttons):
            button.setVisible(index < len(widths))
            if index < len(widths):
                row, column = divmod(index, columns)
                span = columns - column if index == len(widths) - 1 else 1
                self._grid.addWidget(button, row, column, 1, span)

    def _act(self, index: int) -> None:
        action = self._shown[index].action
        self.pressed.emit()
        action()


class StatusLine(QWidget):
    """The sentence wraps, and scrolls if it must."""

    statusArea: QScrollArea
    statusLabel: QLabel
    buttonRows: ButtonRows

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        forms.load(self, "status_line")

    def show_status(self, text: str, buttons: Sequence[Button]) -> None:
        forms.set_state(self.statusLabel, "kind", self.property("kind"))
        self.statusLabel.setText(text)
        self.statusArea.setMinimumHeight(2 * self.statusLabel.fontMetrics().height())
        self.buttonRows.show_buttons(buttons)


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
