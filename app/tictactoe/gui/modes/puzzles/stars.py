"""A row of stars over a few words: how far along the path, or how today is going."""

from PyQt6.QtCore import QEvent, QPointF, QRectF, QSize, Qt
from PyQt6.QtGui import QPainter, QPaintEvent
from PyQt6.QtWidgets import QAbstractButton, QWidget

from tictactoe.gui.look import theme
from tictactoe.gui.look.pen import DASHED, draw_star, fill, inset, outline, pen, write

_WIDTH_IN_LINES = 8


def draw_stars(painter: QPainter, box: QRectF, earned: int, total: int) -> None:
    """In the middle of the box. Those earned are filled, and the rest are hollow."""
    colours, step = theme.current(), min(box.height(), box.width() / total)
    for index in range(total):
        painter.setPen(pen(colours.o if index < earned else colours.grid, 1))
        painter.setBrush(colours.o if index < earned else Qt.BrushStyle.NoBrush)
        draw_star(painter, box.center() + QPointF(step * (index + 0.5 - total / 2), 0), step * 0.44)


class StarsButton(QAbstractButton):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.earned, self.total, self.caption = 0, 1, ""
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def show_stars(self, earned: int, total: int, caption: str) -> None:
        self.earned, self.total, self.caption = earned, total, caption
        self.setAccessibleDescription(caption)
        self.update()

    def sizeHint(self) -> QSize:
        line = self.fontMetrics().height()
        return QSize(_WIDTH_IN_LINES * line, round(2.7 * line))

    def event(self, event: QEvent | None) -> bool:
        if event and event.type() in (QEvent.Type.Enter, QEvent.Type.Leave):
            self.update()
        return super().event(event)

    def paintEvent(self, event: QPaintEvent | None) -> None:
        colours, line, box = theme.current(), self.fontMetrics().height(), QRectF(self.rect())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            fill(painter, box, colours.glow if self.underMouse() else colours.paper, 10)
            if self.hasFocus():
                outline(painter, inset(box, 2), colours.text, 1.5, 8, DASHED)
            row = QRectF(6, box.center().y() - line * 1.2, box.width() - 12, line * 1.35)
            draw_stars(painter, row, self.earned, self.total)
            below = QRectF(row.left(), row.bottom(), row.width(), line)
            write(painter, below, self.caption, colours.muted, line * 0.74)
