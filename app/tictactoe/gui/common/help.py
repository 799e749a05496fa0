"""The About box, and the list of keys, whose menu part is read from the menus themselves."""

import re

from PyQt6.QtCore import Qt
from PyQt6.QtGui import QAction, QKeySequence
from PyQt6.QtWidgets import QDialog, QMessageBox, QTreeWidget, QTreeWidgetItem, QWidget

from tictactoe.gui.common import forms
from tictactoe.phrases import tr
from tictactoe.version import __version__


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


def about_box(window: QWidget) -> QMessageBox:
    box = QMessageBox(window)
    box.setWindowTitle(tr("About Tic-tac-toe"))
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setIconPixmap(window.windowIcon().pixmap(64, 64))
    box.setText(tr("Tic-tac-toe {version}", version=__version__))
    box.setInformativeText(tr("Made with Python and Qt. PyQt6 is under the GNU GPL, version 3."))
    return box
