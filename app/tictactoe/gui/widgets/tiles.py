"""A list shown as tiles, each with a board and a few words. It is as tall as its rows need."""

from collections.abc import Iterable
from typing import NamedTuple

from PyQt6.QtCore import QModelIndex, QPointF, QRectF, QSize, Qt, pyqtSignal, pyqtSlot
from PyQt6.QtGui import QKeyEvent, QPainter, QResizeEvent
from PyQt6.QtWidgets import (
    QFrame,
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from tictactoe.gui.board.painter import paint_board
from tictactoe.gui.board.scene import Scene
from tictactoe.gui.look import forms, theme
from tictactoe.gui.look.pen import CENTRED, LEFT, draw_tick, fill, inset, outline, write
from tictactoe.phrases import tr
from tictactoe.phrases.game import listed

_State = QStyle.StateFlag


class Tile(NamedTuple):
    title: str
    scene: Scene
    subtitle: str = ""
    done: bool = False


class TileList(QListWidget):
    tileChosen = pyqtSignal(int)
    """By one click, Enter or Space."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.tiles: list[Tile] = []
        self.least_width, self.tile_height = 6.5, 7.5
        """In lines of text. A tile that is much wider than high has its words beside its board."""
        self.shows_choice = False
        self.setViewMode(QListWidget.ViewMode.IconMode)
        self.setMovement(QListWidget.Movement.Static)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMouseTracking(True)
        self.setItemDelegate(_TilePainter(self))
        forms.not_none(self.viewport()).setAutoFillBackground(False)
        forms.not_none(self.viewport()).setCursor(Qt.CursorShape.PointingHandCursor)
        self.itemClicked.connect(self._pass_choice)

    def show_tiles(self, tiles: Iterable[Tile], current: int = 0) -> None:
        self.tiles = list(tiles)
        self.clear()
        for tile in self.tiles:
            words = (tile.title, tile.subtitle, tr("done") if tile.done else "")
            QListWidgetItem(listed(filter(None, words)), self)
        self.setCurrentRow(current)
        self._fit()

    def resizeEvent(self, event: QResizeEvent | None) -> None:
        super().resizeEvent(event)
        self._fit()

    def keyPressEvent(self, event: QKeyEvent | None) -> None:
        chooses = event and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)
        if chooses and not self.shows_choice:
            self._pass_choice()
        else:
            super().keyPressEvent(event)

    def _fit(self) -> None:
        line, room = self.fontMetrics().height(), self.width() - 2
        most = max(1, int(room / (self.least_width * line)))
        rows = max(1, -(-self.count() // most))
        columns = max(1, -(-self.count() // rows))
        self.setGridSize(QSize(room // columns, round(self.tile_height * line)))
        self.setFixedHeight(rows * self.gridSize().height() + 2)

    @pyqtSlot()
    def _pass_choice(self) -> None:
        self.tileChosen.emit(self.currentRow())


class _TilePainter(QStyledItemDelegate):
    def __init__(self, view: TileList) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex) -> QSize:
        return self._view.gridSize()

    def paint(
        self, painter: QPainter | None, option: QStyleOptionViewItem, index: QModelIndex
    ) -> None:
        painter, tile, colours = (
            forms.not_none(painter),
            self._view.tiles[index.row()],
            theme.current(),
        )
        box, line = inset(QRectF(option.rect), 4), option.fontMetrics.height()
        chosen = option.state & (
            _State.State_Selected if self._view.shows_choice else _State.State_HasFocus
        )
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        fill(
            painter,
            box,
            colours.glow if option.state & _State.State_MouseOver else colours.paper,
            12,
        )
        edge = colours.x if chosen else theme.faded(colours.grid, 0.45)
        outline(painter, box, edge, 3 if chosen else 1, 12)
        inner, wide = inset(box, line * 0.45), box.width() > 1.9 * box.height()
        words = inner.adjusted(0, inner.height() - line * 2, 0, 0)
        side = inner.height() if wide else min(inner.width(), words.top() - inner.top() - 3)
        left = inner.left() if wide else inner.center().x() - side / 2
        paint_board(painter, QRectF(left, inner.top(), side, side), tile.scene)
        size, align = (1.3, LEFT) if wide else (1.0, CENTRED)
        if wide:
            top = inner.center().y() - line * size
            words = QRectF(QPointF(left + side + line * 0.7, top), inner.bottomRight())
        if tile.subtitle:
            words.setHeight(line * size)
            write(painter, words, tile.title, colours.text, line * 0.76 * size, align, bold=True)
            words.translate(0, line * size)
            write(painter, words, tile.subtitle, colours.muted, line * 0.66 * size, align)
        else:
            painter.setPen(colours.text)
            painter.setFont(forms.larger(self._view, 0.95))
            painter.drawText(
                words.adjusted(-4, 0, 4, 4), align | Qt.TextFlag.TextWordWrap, tile.title
            )
        if tile.done:
            badge = QRectF(box.right() - line * 1.7, box.top() + line * 0.3, line * 1.4, line * 1.4)
            draw_tick(painter, badge, colours.good, colours.paper)
        painter.restore()
