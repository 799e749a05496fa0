"""What annotates a study: the dialog for its details and rules, and the menu that marks a cell."""

from dataclasses import replace
from functools import partial

from PyQt6.QtCore import Qt
from PyQt6.QtWidgets import QComboBox, QDialog, QFormLayout, QInputDialog, QLineEdit, QMenu, QWidget

from tictactoe.game.opening_rules import CHOICES_TAG, RULE_TAG, SWAP_OPENINGS
from tictactoe.game.record import DETAILS
from tictactoe.game.study import Document, Study
from tictactoe.game.tree import Shape
from tictactoe.gui.common import forms
from tictactoe.gui.study.mode import Studying
from tictactoe.phrases import club, say, tr
from tictactoe.phrases.sides import side
from tictactoe.rules import (
    Cell,
    Ending,
    FiveRule,
    Mark,
    Outcome,
    Result,
    find_variant,
    five_in_a_row,
)
from tictactoe.text import printable


class DetailsDialog(QDialog):
    """Of a played game, only the `DETAILS` can change."""

    formLayout: QFormLayout
    titleEdit: QLineEdit
    xEdit: QLineEdit
    oEdit: QLineEdit
    resultBox: QComboBox
    ruleBox: QComboBox
    openingBox: QComboBox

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
        results |= {mark: tr("{mark} won", mark=side(mark, record.variant)) for mark in Mark}
        forms.fill(self.resultBox, results, record.result or "")
        self.formLayout.setRowVisible(self.resultBox, is_study and not record.position.outcome)
        variants = [record.variant]
        if record.variant.five_rule is not None:
            variants = [five_in_a_row(*record.variant.grid, rule) for rule in FiveRule]
        forms.fill(self.ruleBox, {v.name: say(v.title) for v in variants}, record.variant.name)
        self.formLayout.setRowVisible(self.ruleBox, is_study and len(variants) > 1)
        named = record.tag(RULE_TAG) or ""
        openings = {"": tr("None"), **{name: name for name in (*SWAP_OPENINGS, named) if name}}
        forms.fill(self.openingBox, openings, named)
        # Recorded choices belong to their rule.
        can_change = is_study and len(variants) > 1 and record.tag(CHOICES_TAG) is None
        self.formLayout.setRowVisible(self.openingBox, can_change)

    def applied_to(self, document: Document) -> Document:
        """Raises `IllegalPositionError` if the set-up is impossible under the chosen rule."""
        details = {name: _typed(edit) for name, edit in self._edits.items()}
        record = document.record.with_details(details)
        if not isinstance(document, Study):
            return replace(document, record=record, listed=True)
        if (opening := self.openingBox.currentData()) != (record.tag(RULE_TAG) or ""):
            record = record.with_tag(RULE_TAG, opening or None)
        record = replace(record, names=(_typed(self.xEdit), _typed(self.oEdit)))
        if (result := self.resultBox.currentData()) != (record.result or ""):
            winner = Mark(result) if result in tuple(Mark) else None
            record = replace(record, decision=Outcome(winner, Ending.DECLARED) if result else None)
        study = replace(document, record=record, title=details["Title"], listed=True)
        variant = find_variant(self.ruleBox.currentData())
        return study if variant == record.variant else study.with_rule(variant)


def _typed(edit: QLineEdit) -> str:
    return printable(edit.text()).strip()


def markup_menu(study: Studying, cell: Cell, parent: QWidget) -> QMenu:
    name = study.editor.record.variant.grid.name(cell)
    drawn = {each.shape: each.text for each in study.node.markup if each.cell == cell}

    def draw(shape: Shape | None, text: str = "") -> None:
        study.change(partial(study.editor.draw, cell, shape, text))

    def take_label(text: str) -> None:
        label = printable(text).strip()
        draw(Shape.LABEL if label else None, label)

    def ask_for_label() -> None:
        dialog = QInputDialog(parent)
        dialog.setWindowTitle(club.shape_name(Shape.LABEL))
        dialog.setLabelText(tr("The label for {cell}:", cell=name))
        dialog.setTextValue(drawn.get(Shape.LABEL, ""))
        dialog.textValueSelected.connect(take_label)
        forms.present(dialog)

    menu = QMenu(parent)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    menu.setAccessibleName(tr("Mark {cell}", cell=name))
    menu.addAction(tr("Label…"), ask_for_label)
    for shape in Shape:
        if shape is not Shape.LABEL:
            menu.addAction(club.shape_name(shape), partial(draw, shape))
    menu.addSeparator()
    forms.not_none(menu.addAction(tr("Clear"), partial(draw, None))).setEnabled(bool(drawn))
    return menu
