"""The sentence beside the board: what happened and what is next, with the mode's few buttons."""

from PyQt6.QtCore import Qt, pyqtSignal, pyqtSlot
from PyQt6.QtWidgets import QHBoxLayout, QPushButton, QWidget

from tictactoe.gui.look import forms
from tictactoe.gui.modes.mode import StatusButton
from tictactoe.gui.widgets.buttons import MainButton, QuietButton
from tictactoe.gui.widgets.sentence_label import SentenceLabel


class StatusLine(QWidget):
    focusReleased = pyqtSignal()
    buttonsChanged = pyqtSignal()

    buttonsLayout: QHBoxLayout
    statusLabel: SentenceLabel

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        forms.load(self, "status_line")
        self._shown: tuple[StatusButton, ...] = ()
        self.buttons: list[QPushButton] = []
        # It keeps the row's height when there is no button, so that the sentence does not jump.
        self.buttonsLayout.addStrut(MainButton().sizeHint().height())
        self.buttonsLayout.addStretch()  # The buttons come after this one.
        self.buttonsLayout.addStretch()

    def show_buttons(self, wanted: tuple[StatusButton, ...]) -> None:
        before, self._shown = self._shown, wanted
        if [(b.label, b.main) for b in before] != [(b.label, b.main) for b in wanted]:
            for button in self.buttons:
                if button.hasFocus():
                    self.focusReleased.emit()
                self.buttonsLayout.removeWidget(button)
                button.hide()
                button.deleteLater()
            self.buttons = [self._add(*numbered) for numbered in enumerate(wanted, start=2)]
            self.buttonsChanged.emit()
        for button, facts in zip(self.buttons, wanted, strict=True):
            button.setEnabled(facts.enabled)

    def _add(self, place: int, facts: StatusButton) -> QPushButton:
        button = (MainButton if facts.main else QuietButton)(self)
        button.setText(facts.label)
        button.icon_name = facts.icon
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        button.setAutoDefault(True)  # So that Enter presses it, as it plays a cell.
        button.clicked.connect(self._act)
        self.buttonsLayout.insertWidget(place, button)
        button.show()
        return button

    @pyqtSlot()
    def _act(self) -> None:
        if (button := self.sender()) in self.buttons and isinstance(button, QPushButton):
            action = self._shown[self.buttons.index(button)].action
            self.focusReleased.emit()
            action()
