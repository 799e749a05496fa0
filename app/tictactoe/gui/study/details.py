"""The dialog for a game's title, players, event and result, and for a study's rule."""

from dataclasses import replace

from PyQt6.QtWidgets import QComboBox, QDialog, QFormLayout, QLineEdit, QWidget

from tictactoe.game.record import DETAILS
from tictactoe.game.study import Document, Study
from tictactoe.gui.look import forms
from tictactoe.gui.play import choices
from tictactoe.phrases import say, tr
from tictactoe.phrases.sides import side
from tictactoe.rules import Ending, FiveRule, Mark, Outcome, Result, find_variant, five_in_a_row
from tictactoe.text import printable


class DetailsDialog(QDialog):
    """Of a played game, only the `DETAILS` can change."""

    formLayout: QFormLayout
    titleEdit: QLineEdit
    xEdit: QLineEdit
    oEdit: QLineEdit
    resultBox: QComboBox
    ruleBox: QComboBox

    def __init__(self, document: Document, parent: QWidget) -> None:
        super().__init__(parent)
        forms.load(self, "details_dialog")
        record, is_study = document.record, isinstance(document, Study)
        self._edits = {name: self.findChild(QLineEdit, f"{name.lower()}Edit") for name in DETAILS}
        for name, edit in self._edits.items():
            edit.setText(record.tag(name) or "")
        if isinstance(document, Study):
            self.titleEdit.setText(document.title)
        for edit, name in zip((self.xEdit, self.oEdit), record.names, strict=True):
            edit.setText(name)
            self.formLayout.setRowVisible(edit, is_study)
        results = {"": tr("Unfinished"), Result.DRAW: tr("Drawn")}
        results |= {mark: tr("{mark} won", mark=side(mark)) for mark in Mark}
        choices.fill(self.resultBox, results, record.result or "")
        self.formLayout.setRowVisible(self.resultBox, is_study and not record.position.outcome)
        variants = [record.variant]
        if record.variant.five_rule is not None:
            variants = [five_in_a_row(*record.variant.grid, rule) for rule in FiveRule]
        choices.fill(self.ruleBox, {v.name: say(v.title) for v in variants}, record.variant.name)
        self.formLayout.setRowVisible(self.ruleBox, is_study and len(variants) > 1)

    def applied_to(self, document: Document) -> Document:
        """Raises `IllegalPositionError` if the set-up is impossible under the chosen rule."""
        details = {name: _typed(edit) for name, edit in self._edits.items()}
        record = document.record.with_details(details)
        if not isinstance(document, Study):
            return replace(document, record=record, listed=True)
        record = replace(record, names=(_typed(self.xEdit), _typed(self.oEdit)))
        if (result := self.resultBox.currentData()) != (record.result or ""):
            winner = Mark(result) if result in tuple(Mark) else None
            record = replace(record, decision=Outcome(winner, Ending.DECLARED) if result else None)
        study = replace(document, record=record, title=details["Title"], listed=True)
        variant = find_variant(self.ruleBox.currentData())
        return study if variant == record.variant else study.with_rule(variant)


def _typed(edit: QLineEdit) -> str:
    return printable(edit.text()).strip()
