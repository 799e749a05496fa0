"""A list shown as tiles, each with a picture and a few words. It is as tall as its rows need."""

import math

from PyQt6.QtCore import QSize, Qt
from PyQt6.QtGui import QIcon, QPixmap, QResizeEvent
from PyQt6.QtWidgets import QListWidget, QWidget

from tictactoe.gui.common import forms
from tictactoe.phrases.game import listed

_LEAST_WIDTH, _PICTURE, _WORDS = 5.6, 3.8, 3.6
"""In lines of text, so that a tile grows with the font."""


class TileList(QListWidget):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setViewMode(QListWidget.ViewMode.IconMode)
        self.setMovement(QListWidget.Movement.Static)
        self.setWordWrap(True)
        self.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def add(self, picture: QPixmap, words: str) -> None:
        self.addItem("")
        self.change(self.count() - 1, picture, words)
        self._fit()

    def change(self, row: int, picture: QPixmap, words: str, spoken: str = "") -> None:
        item, icon = forms.not_none(self.item(row)), QIcon(picture)
        icon.addPixmap(picture, QIcon.Mode.Selected)  # Qt would tint it.
        item.setIcon(icon)
        item.setText(words)
        said = listed(filter(None, (*words.splitlines(), spoken)))
        item.setData(Qt.ItemDataRole.AccessibleTextRole, said)

    def resizeEvent(self, event: QResizeEvent | None) -> None:
        self._fit()
        super().resizeEvent(event)

    def _fit(self) -> None:
        line, room = self.fontMetrics().height(), self.width() - 2
        most = max(1, int(room / (_LEAST_WIDTH * line)))
        rows = max(1, math.ceil(self.count() / most))
        columns = max(1, math.ceil(self.count() / rows))
        size = QSize(room // columns, round((_PICTURE + _WORDS) * line))
        self.setIconSize(QSize(line, line) * _PICTURE)
        self.setGridSize(size)
        for row in range(self.count()):
            forms.not_none(self.item(row)).setSizeHint(size)
        self.setFixedHeight(rows * size.height() + 2)
