"""Flat buttons: the one that the player most likely wants, and its quieter neighbours."""

from PyQt6.QtCore import QRect, QRectF, QSize, Qt
from PyQt6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPaintEvent
from PyQt6.QtWidgets import QPushButton, QWidget

from tictactoe.gui.look import forms, theme
from tictactoe.gui.look.pen import CENTRED, draw_chevron, fill, inset, outline

_ICON = 20
_MNEMONIC = Qt.TextFlag.TextShowMnemonic


class MainButton(QPushButton):
    """Painted flat, since Fusion's gloss would wash out the contrast of a coloured button."""

    padding = QSize(36, 22)
    after_text = 0
    icon_name = ""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def sizeHint(self) -> QSize:
        words = QFontMetrics(self._font()).size(_MNEMONIC, self.text() or " ")
        return words + self.padding + QSize(_ICON * bool(self.icon_name), 0)

    def minimumSizeHint(self) -> QSize:
        """In a narrow row it gives up its padding, and then its text shrinks."""
        return QSize(self.sizeHint().width() // 2, self.sizeHint().height())

    def paintEvent(self, event: QPaintEvent | None) -> None:
        box, font = QRectF(self.rect()), self._font()
        has_icon = bool(self.icon_name) and self.width() >= self.sizeHint().width() - 12
        words = box.adjusted(_ICON * has_icon, 0, -self.after_text, 0)
        excess = QFontMetrics(font).size(_MNEMONIC, self.text()).width() / (words.width() - 12)
        font.setPointSizeF(font.pointSizeF() / max(1, excess))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setOpacity(1 if self.isEnabled() else 0.4)
            if self.hasFocus():
                outline(painter, inset(box, 1), theme.current().text, 2, 10)
            painter.setPen(ink := self._paint_face(painter, inset(box, 3)))
            if has_icon:
                square = QRect(10, (self.height() - _ICON) // 2, _ICON, _ICON)
                forms.icon(self.icon_name, ink).paint(painter, square)
            painter.setFont(font)
            painter.drawText(words, CENTRED | _MNEMONIC, self.text())

    def _paint_face(self, painter: QPainter, box: QRectF) -> QColor:
        """Returns the colour for the text."""
        colours = theme.current()
        fill(painter, box, colours.text if self.isDown() else colours.x, 8)
        return colours.paper

    def _font(self) -> QFont:
        return forms.larger(self, 1.05)


class QuietButton(MainButton):
    """The same shape, for whatever stands beside the main one."""

    padding = QSize(28, 22)

    def _paint_face(self, painter: QPainter, box: QRectF) -> QColor:
        colours = theme.current()
        fill(painter, box, colours.glow if self.underMouse() else colours.paper, 8)
        outline(painter, inset(box, 0.5), colours.grid, 1, 8)
        return colours.text

    def _font(self) -> QFont:
        return forms.larger(self, 1.05, bold=False)


class LinkButton(MainButton):
    """Only its words."""

    padding = QSize(16, 14)

    def _paint_face(self, painter: QPainter, box: QRectF) -> QColor:
        if self.underMouse():
            fill(painter, box, theme.current().glow, 8)
        return theme.current().x

    def _font(self) -> QFont:
        return self.font()


class TitleButton(LinkButton):
    """A heading that can be changed by a click."""

    padding, after_text = QSize(38, 12), 20

    def _paint_face(self, painter: QPainter, box: QRectF) -> QColor:
        super()._paint_face(painter, box)
        draw_chevron(
            painter, box.adjusted(box.width() - 24, 0, 0, 0).center(), theme.current().muted
        )
        return theme.current().text

    def _font(self) -> QFont:
        return forms.larger(self, 1.5)
