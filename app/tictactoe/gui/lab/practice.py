"""The bar in which a student fills in the chosen card of a worksheet."""

from PyQt6.QtCore import QSignalBlocker, pyqtSignal, pyqtSlot
from PyQt6.QtWidgets import QCheckBox, QLabel, QLineEdit, QPushButton, QWidget

from tictactoe.gui.common import forms
from tictactoe.lab.practice import Written, with_symbols
from tictactoe.lab.trace import ROOT
from tictactoe.phrases import tr
from tictactoe.phrases.searching import Narrator


class PracticeBar(QWidget):
    edited = pyqtSignal(object)
    """The card's new `Written`."""
    finished = pyqtSignal()
    """Enter was pressed in the last field."""

    nodeLabel: QLabel
    valueEdit: QLineEdit
    alphaLabel: QLabel
    alphaEdit: QLineEdit
    betaLabel: QLabel
    betaEdit: QLineEdit
    cutBox: QCheckBox
    checkButton: QPushButton

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        forms.load(self, "lab_practice")
        self._fields = self.valueEdit, self.alphaEdit, self.betaEdit
        for field, following in zip(self._fields, (*self._fields[1:], None), strict=True):
            field.textEdited.connect(self._emit_entry)
            field.returnPressed.connect(lambda following=following: self._go_to(following))
        self.cutBox.toggled.connect(self._emit_entry)

    def show_card(self, narrator: Narrator, number: int) -> None:
        """A leaf has its value already, and can only be cut."""
        entry, trace = (narrator.entries or {}).get(number, Written()), narrator.trace
        self.nodeLabel.setText(narrator.name(number) or tr("Root"))
        self.nodeLabel.setMinimumWidth(self.nodeLabel.fontMetrics().horizontalAdvance(tr("Root")))
        for field, text in zip(self._fields, entry[:3], strict=True):
            field.setText(text)
            field.setEnabled(trace.has_children(number))
            field.setPlaceholderText("" if trace.has_children(number) else "–")
        for widget in (self.alphaLabel, self.alphaEdit, self.betaLabel, self.betaEdit, self.cutBox):
            widget.setVisible(trace.prunes)
        self.cutBox.setEnabled(trace.prunes and number != ROOT)
        with QSignalBlocker(self.cutBox):
            self.cutBox.setChecked(entry.cut)

    @pyqtSlot()
    def start_typing(self) -> None:
        self._go_to(self.valueEdit)

    def _go_to(self, field: QLineEdit | None) -> None:
        if field and field.isVisible() and field.isEnabled():
            field.setFocus()
            field.selectAll()
        else:
            self.finished.emit()

    @pyqtSlot()
    def _emit_entry(self) -> None:
        value, alpha, beta = (with_symbols(field.text()) for field in self._fields)
        self.edited.emit(Written(value, alpha, beta, self.cutBox.isChecked()))
