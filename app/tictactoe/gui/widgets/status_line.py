"""The line under the board: what happened, what is next, and the mode's few buttons."""

from PyQt6.QtCore import QEvent, Qt, pyqtSignal, pyqtSlot
from PyQt6.QtGui import QResizeEvent
from PyQt6.QtWidgets import (
    QBoxLayout,
    QGridLayout,
    QHBoxLayout,
    QProgressBar,
    QPushButton,
    QWidget,
)

from tictactoe.gui.look import forms
from tictactoe.gui.modes.mode import Offer
from tictactoe.gui.modes.stage import Stage
from tictactoe.gui.widgets.buttons import InvitingButton, QuietButton
from tictactoe.gui.widgets.sentence_label import SentenceLabel
from tictactoe.phrases import game as phrases

_SMALLEST_POINTS = 11.5
_MESSAGE_IN_LINES = 13
"""The least width that leaves the message beside the buttons."""


class StatusLine(QWidget):
    messageChanged = pyqtSignal(str)
    focusReleased = pyqtSignal()
    buttonsChanged = pyqtSignal()

    statusLayout: QHBoxLayout
    offersLayout: QGridLayout
    statusLabel: SentenceLabel
    compileBar: QProgressBar

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        forms.load(self, "status_line")
        self._message = ""
        self._offers: tuple[Offer, ...] = ()
        self.buttons: list[QPushButton] = []
        # The buttons fold when they must, so they never hold the window wide.
        self.setMinimumWidth(1)
        self._dress()

    def attach(self, stage: Stage) -> None:
        self._stage = stage
        stage.changed.connect(self._refresh)
        self.statusLabel.cellPointed.connect(stage.cellPointed)
        self.statusLabel.cellChosen.connect(stage.choose)
        stage.refused.connect(self._forget_message)
        stage.model.thinkingChanged.connect(self._refresh)

    def changeEvent(self, event: QEvent | None) -> None:
        if forms.is_restyle(event) and hasattr(self, "_message"):
            self._dress()
        super().changeEvent(event)

    def resizeEvent(self, event: QResizeEvent | None) -> None:
        self._arrange()

    def _dress(self) -> None:
        font = self.font()
        font.setPointSizeF(max(font.pointSizeF(), _SMALLEST_POINTS))
        self.statusLabel.setFont(font)
        # Room for two lines, so that the board does not jump as the message changes.
        self.statusLabel.setMinimumHeight(self.statusLabel.fontMetrics().lineSpacing() * 2 + 4)

    @pyqtSlot()
    def _refresh(self) -> None:
        model, message = self._stage.model, self._stage.message()
        detail = self._stage.mode.detail()
        # A puzzle has no opponent to speak of, and seldom needs the engine.
        waits = model.analysis.awaited
        done = model.compiling if waits or not self._stage.base.apart else None
        if done is not None:
            detail = phrases.compiling(done, model.referee.has_stand_in and not waits)
            self.compileBar.setValue(round(100 * done))
        self.compileBar.setVisible(done is not None)
        text = "\n".join(filter(None, (message, detail)))
        self.statusLabel.show_sentence(text, self._stage.scene())
        self._offer(self._stage.mode.offers())
        if message != self._message:
            self._message = message
            self.messageChanged.emit(message)

    def _offer(self, offers: tuple[Offer, ...]) -> None:
        before, self._offers = self._offers, offers
        if [(o.label, o.main) for o in before] != [(o.label, o.main) for o in offers]:
            for button in self.buttons:
                if button.hasFocus():
                    self.focusReleased.emit()
                self.offersLayout.removeWidget(button)
                button.hide()
                button.deleteLater()
            self.buttons = [self._button(offer) for offer in offers]
            self._arrange()
            self.buttonsChanged.emit()
        for button, offer in zip(self.buttons, offers, strict=True):
            button.setEnabled(offer.enabled)

    def _button(self, offer: Offer) -> QPushButton:
        button = (InvitingButton if offer.main else QuietButton)(offer.label, self)
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        button.setAutoDefault(True)  # So that Enter presses it, as it plays a cell.
        button.clicked.connect(self._act)
        button.show()
        return button

    def _arrange(self) -> None:
        """Beside the message if they fit, else in a row below it, else in more rows."""
        widths = [button.sizeHint().width() + 6 for button in self.buttons]
        room = self.width() - _MESSAGE_IN_LINES * self.statusLabel.fontMetrics().height()
        direction = QBoxLayout.Direction
        beside = sum(widths) <= room
        self.statusLayout.setDirection(direction.LeftToRight if beside else direction.TopToBottom)
        columns = len(widths)
        if sum(widths) > self.width():
            columns = 2 if 2 * max(widths) <= self.width() else 1
        for index, button in enumerate(self.buttons):
            self.offersLayout.removeWidget(button)
            self.offersLayout.addWidget(button, *divmod(index, columns))

    @pyqtSlot()
    def _act(self) -> None:
        if (button := self.sender()) in self.buttons and isinstance(button, QPushButton):
            action = self._offers[self.buttons.index(button)].action
            self.focusReleased.emit()
            action()

    @pyqtSlot()
    def _forget_message(self) -> None:
        """The same refusal twice must be announced twice."""
        self._message = ""
