"""The list of keys. The menus' part is read from the menus, so it cannot go stale."""

import re

from PyQt6.QtGui import QAction, QKeySequence
from PyQt6.QtWidgets import QDialog, QTreeWidget, QTreeWidgetItem, QWidget

from tictactoe.gui.look import forms
from tictactoe.phrases import tr


class ShortcutsDialog(QDialog):
    shortcutList: QTreeWidget

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        forms.load(self, "shortcuts_dialog")
        rows = [
            (tr("Arrows"), tr("Move about the board")),
            (tr("Enter, Space"), tr("Play the cell in the ring")),
            (tr("Enter"), tr("After a game: play again")),
            ("b2, h8", tr("Type a cell's name to go there")),
            ("1–9", tr("On 3×3, play a cell in reading order")),
            (tr("Keypad"), tr("On 3×3, play the cell in the same place")),
            ("Tab", tr("Go to the next control")),
        ]
        rows += [
            (action.shortcut().toString(QKeySequence.SequenceFormat.NativeText), _plain(action))
            for action in window.findChildren(QAction)
            if not action.shortcut().isEmpty()
        ]
        rows += [
            ("X, O, Delete", tr("While setting up: place or erase a mark")),
            (tr("Arrows"), tr("In the search tree: choose a card")),
            (tr("Enter"), tr("In the search tree: open or close")),
            (tr("Space"), tr("In the search tree: play or pause")),
            (tr("Comma, full stop"), tr("In the search tree: step back and forward")),
            ("C", tr("In the search tree: go to the next cut")),
            ("E", tr("In the search tree: expand all")),
            ("+, −, 0", tr("In the search tree: zoom, and fit")),
            (tr("Shift+arrows"), tr("In the search tree: pan")),
        ]
        self.shortcutList.addTopLevelItems([QTreeWidgetItem(list(row)) for row in rows])
        for column in range(2):
            self.shortcutList.resizeColumnToContents(column)


def _plain(action: QAction) -> str:
    return re.sub(r"\(&\w\)|&|…", "", action.text())
