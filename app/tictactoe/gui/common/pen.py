"""The strokes that every painted widget shares."""

from collections.abc import Iterator
from contextlib import contextmanager

from PyQt6.QtCore import QLineF, QPointF, QRectF, Qt
from PyQt6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPainterPath, QPen, QPixmap

from tictactoe.rules import Mark

SOLID, DASHED, DOTTED = Qt.PenStyle.SolidLine, Qt.PenStyle.DashLine, Qt.PenStyle.DotLine
CENTRED = Qt.AlignmentFlag.AlignCenter
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_SMALLEST_TEXT = 7
_FULL_TURN = 360 * 16


def pen(colour: QColor, width: float, style: Qt.PenStyle = SOLID) -> QPen:
    return QPen(colour, width, style, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)


def inset(box: QRectF, margin: float) -> QRectF:
    return box.adjusted(margin, margin, -margin, -margin)


def fill(painter: QPainter, box: QRectF, colour: QColor, radius: float) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour)
    painter.drawRoundedRect(box, radius, radius)


def outline(
    painter: QPainter,
    box: QRectF,
    colour: QColor,
    width: float,
    radius: float,
    style: Qt.PenStyle = SOLID,
) -> None:
    painter.setPen(pen(colour, width, style))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(box, radius, radius)


def draw_mark(
    painter: QPainter,
    box: QRectF,
    mark: Mark,
    colour: QColor,
    done: float = 1.0,
    style: Qt.PenStyle = SOLID,
) -> None:
    """`done` is how much of the stroke the pen has drawn so far."""
    side = box.width()
    width = max(1.2, side * (0.085 if side > 60 else 0.11))
    painter.setPen(pen(colour, width if style is SOLID else width * 0.7, style))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    if mark is Mark.O:
        painter.drawArc(inset(box, side * 0.23), _FULL_TURN // 4, round(_FULL_TURN * done))
        return
    inner = inset(box, side * 0.26)
    strokes = ((inner.topLeft(), inner.bottomRight()), (inner.topRight(), inner.bottomLeft()))
    # One path, so that a translucent cross is no darker where its strokes meet.
    path = QPainterPath()
    for number, (start, end) in enumerate(strokes):
        if (part := min(1.0, 2 * done - number)) > 0:
            path.moveTo(start)
            path.lineTo(QLineF(start, end).pointAt(part))
    painter.drawPath(path)


def draw_star(painter: QPainter, centre: QPointF, reach: float) -> None:
    """With the painter's own pen and brush."""
    tips = (QLineF.fromPolar(reach * (0.45 if n % 2 else 1), 90 + 36 * n).p2() for n in range(10))
    painter.drawPolygon(*(tip + centre for tip in tips))


def draw_tick(painter: QPainter, box: QRectF, colour: QColor, ink: QColor) -> None:
    """On a disc: the sign of something that has been done."""
    fill(painter, box, colour, box.width() / 2)
    corners = (QPointF(0.28, 0.52), QPointF(0.44, 0.68), QPointF(0.73, 0.35))
    painter.setPen(pen(ink, box.width() * 0.12))
    painter.drawPolyline(*(box.topLeft() + corner * box.width() for corner in corners))


def write(
    painter: QPainter,
    box: QRectF,
    text: str,
    colour: QColor,
    pixels: float,
    align: Qt.AlignmentFlag = CENTRED,
    bold: bool = False,
    italic: bool = False,
) -> None:
    """One line of text, made smaller if it would not fit."""
    font = QFont(painter.font())
    font.setBold(bold)
    font.setItalic(italic)
    font.setPixelSize(max(_SMALLEST_TEXT, round(pixels)))
    while QFontMetricsF(font).horizontalAdvance(text) > box.width():
        if font.pixelSize() <= _SMALLEST_TEXT:
            break
        font.setPixelSize(font.pixelSize() - 1)
    painter.setFont(font)
    painter.setPen(colour)
    painter.drawText(box, align | Qt.TextFlag.TextDontClip, text)


@contextmanager
def painting(pixmap: QPixmap) -> Iterator[tuple[QPainter, QRectF]]:
    """A smooth painter on the pixmap, which it clears, and the pixmap's whole box."""
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHints(
            QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
        )
        yield painter, QRectF(QPointF(), pixmap.deviceIndependentSize())
