"""The menu that draws a label or a shape on a cell of a study."""

from functools import partial

from PyQt6.QtCore import Qt
from PyQt6.QtWidgets import QInputDialog, QMenu, QWidget

from tictactoe.game.tree import Shape
from tictactoe.gui.look import forms
from tictactoe.gui.study.mode import Studying
from tictactoe.phrases import club, tr
from tictactoe.rules import Cell
from tictactoe.text import printable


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
