"""The tabs of the four places, each with its picture."""

from PyQt6.QtCore import QRectF, QSize, Qt
from PyQt6.QtGui import QPainter, QPaintEvent, QWheelEvent
from PyQt6.QtWidgets import QTabBar, QWidget

from tictactoe.gui.look import theme
from tictactoe.gui.look.pen import DASHED, LEFT, fill, inset, outline, write
from tictactoe.phrases import tr

_ICON, _PADDING = 20, 11


class PlaceBar(QTabBar):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAccessibleName(tr("Places"))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setUsesScrollButtons(False)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def tabSizeHint(self, index: int) -> QSize:
        words = self.fontMetrics().size(0, self.tabText(index))
        return QSize(round(words.width() * 1.2) + _ICON + 6 + 2 * _PADDING, words.height() + 22)

    def minimumTabSizeHint(self, index: int) -> QSize:
        return self.tabSizeHint(index)

    def wheelEvent(self, event: QWheelEvent | None) -> None:
        """A stray turn of the wheel must not leave the game."""

    def paintEvent(self, event: QPaintEvent | None) -> None:
        colours, line = theme.current(), self.fontMetrics().height()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for index in range(self.count()):
                box, here = inset(QRectF(self.tabRect(index)), 2), index == self.currentIndex()
                if here:
                    fill(painter, box, colours.paper, 10)
                    outline(painter, box, colours.x, 2, 10)
                if here and self.hasFocus():
                    outline(painter, inset(box, 4), colours.text, 1, 7, DASHED)
                icon = QRectF(box.left() + _PADDING - 2, box.center().y() - _ICON / 2, _ICON, _ICON)
                self.tabIcon(index).paint(painter, icon.toRect())
                words = box.adjusted(_PADDING + _ICON + 4, 0, -4, 0)
                write(painter, words, self.tabText(index), colours.text, line * 0.85, LEFT, here)
