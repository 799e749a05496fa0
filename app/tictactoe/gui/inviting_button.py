"""The one button that the player most likely wants."""

from PyQt6.QtCore import QRectF, QSize, Qt
from PyQt6.QtGui import QFont, QFontMetrics, QPainter, QPaintEvent
from PyQt6.QtWidgets import QPushButton

from tictactoe.gui import theme
from tictactoe.gui.pen import CENTRED, fill, inset, outline

_MNEMONIC = Qt.TextFlag.TextShowMnemonic
_PADDING = QSize(34, 20)


class InvitingButton(QPushButton):
    """Painted flat, since Fusion's gloss would wash out the contrast of a coloured button."""

    def sizeHint(self) -> QSize:
        return QFontMetrics(self._bold()).size(_MNEMONIC, self.text()) + _PADDING

    def paintEvent(self, event: QPaintEvent | None) -> None:
        colours, box = theme.current(), QRectF(self.rect())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            fill(painter, inset(box, 3), colours.text if self.isDown() else colours.x, 7)
            if self.hasFocus():
                outline(painter, inset(box, 1), colours.text, 2, 9)
            painter.setFont(self._bold())
            painter.setPen(colours.paper)
            painter.drawText(box, CENTRED | _MNEMONIC, self.text())

    def _bold(self) -> QFont:
        font = QFont(self.font())
        font.setBold(True)
        return font
