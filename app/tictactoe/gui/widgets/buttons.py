"""The one button that the player most likely wants, and its quieter neighbour."""

from PyQt6.QtCore import QRectF, QSize, Qt
from PyQt6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPaintEvent
from PyQt6.QtWidgets import QPushButton

from tictactoe.gui.look import theme
from tictactoe.gui.look.pen import CENTRED, fill, inset, outline

_MNEMONIC = Qt.TextFlag.TextShowMnemonic


class InvitingButton(QPushButton):
    """Painted flat, since Fusion's gloss would wash out the contrast of a coloured button."""

    padding = QSize(34, 20)

    def sizeHint(self) -> QSize:
        return QFontMetrics(self._font()).size(_MNEMONIC, self.text()) + self.padding

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent | None) -> None:
        box = QRectF(self.rect())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setOpacity(1 if self.isEnabled() else 0.4)
            if self.hasFocus():
                outline(painter, inset(box, 1), theme.current().text, 2, 9)
            painter.setPen(self._paint_face(painter, inset(box, 3)))
            painter.setFont(self._font())
            painter.drawText(box, CENTRED | _MNEMONIC, self.text())

    def _paint_face(self, painter: QPainter, box: QRectF) -> QColor:
        """Returns the colour for the text."""
        colours = theme.current()
        fill(painter, box, colours.text if self.isDown() else colours.x, 7)
        return colours.paper

    def _font(self) -> QFont:
        font = QFont(self.font())
        font.setBold(True)
        return font


class QuietButton(InvitingButton):
    """The same shape, for whatever stands beside the inviting one."""

    padding = QSize(26, 20)

    def _paint_face(self, painter: QPainter, box: QRectF) -> QColor:
        colours = theme.current()
        fill(painter, box, colours.glow if self.isDown() else colours.paper, 7)
        outline(painter, inset(box, 0.5), colours.grid, 1, 7)
        return colours.text

    def _font(self) -> QFont:
        return self.font()
