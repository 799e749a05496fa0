"""The line under the board: what happened, what is next, and at most one button."""

from PyQt6.QtCore import QEvent, pyqtSignal, pyqtSlot
from PyQt6.QtGui import QResizeEvent
from PyQt6.QtWidgets import QBoxLayout, QHBoxLayout, QLabel, QProgressBar, QPushButton, QWidget

from tictactoe.gui import forms
from tictactoe.gui.inviting_button import InvitingButton
from tictactoe.gui.stage import Stage
from tictactoe.level import Level
from tictactoe.phrases import game as phrases
from tictactoe.phrases import tr

_SMALLEST_POINTS = 11.5
_NARROW_IN_LINES = 20


class StatusLine(QWidget):
    messageChanged = pyqtSignal(str)
    focusReleased = pyqtSignal()

    statusLayout: QHBoxLayout
    statusLabel: QLabel
    compileBar: QProgressBar
    playAgainButton: InvitingButton
    moveNowButton: QPushButton
    playFromHereButton: QPushButton
    backButton: QPushButton

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        forms.load(self, "status_line")
        self._message = ""
        self._dress()

    def attach(self, stage: Stage) -> None:
        self._stage = stage
        stage.changed.connect(self._refresh)
        stage.refused.connect(self._forget_message)
        stage.model.thinkingChanged.connect(self._refresh)
        self.playAgainButton.clicked.connect(stage.model.play_again)
        self.moveNowButton.clicked.connect(stage.model.move_now)
        self.playFromHereButton.clicked.connect(stage.model.play_from_here)
        self.backButton.clicked.connect(stage.back_to_game)

    def changeEvent(self, event: QEvent | None) -> None:
        if forms.is_restyle(event) and hasattr(self, "_message"):
            self._dress()
        super().changeEvent(event)

    def resizeEvent(self, event: QResizeEvent | None) -> None:
        narrow = self.width() < _NARROW_IN_LINES * self.statusLabel.fontMetrics().height()
        direction = QBoxLayout.Direction
        self.statusLayout.setDirection(direction.TopToBottom if narrow else direction.LeftToRight)

    def _dress(self) -> None:
        font = self.font()
        font.setPointSizeF(max(font.pointSizeF(), _SMALLEST_POINTS))
        self.statusLabel.setFont(font)
        # Room for two lines, so that the board does not jump as the message changes.
        self.statusLabel.setMinimumHeight(self.statusLabel.fontMetrics().lineSpacing() * 2 + 4)

    @pyqtSlot()
    def _refresh(self) -> None:
        model, message = self._stage.model, self._stage.message()
        takes_time = model.referee.match.level is Level.BEST and model.depth > 0
        progress = tr("Depth {depth}.", depth=model.depth) if takes_time else ""
        if model.compiling is not None:
            progress = phrases.compiling(model.compiling)
            self.compileBar.setValue(round(100 * model.compiling))
        self.compileBar.setVisible(model.compiling is not None)
        self.statusLabel.setText(phrases.sentences(message, progress))
        wanted = {
            self.backButton: self._stage.aside,
            self.playFromHereButton: model.referee.viewing is not None,
            self.playAgainButton: model.referee.match.outcome,
            self.moveNowButton: takes_time or model.stalled,
        }
        offered = next((button for button in wanted if wanted[button]), None)
        for button in wanted:
            if button is not offered and button.hasFocus():
                self.focusReleased.emit()
            button.setVisible(button is offered)
        if message != self._message:
            self._message = message
            self.messageChanged.emit(message)

    @pyqtSlot()
    def _forget_message(self) -> None:
        """The same refusal twice must be announced twice."""
        self._message = ""
