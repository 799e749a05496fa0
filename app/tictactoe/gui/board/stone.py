"""One shaded stone with its shadow."""

import math
from functools import cache, lru_cache

from PyQt6.QtCore import QPointF, QRectF, Qt
from PyQt6.QtGui import QBrush, QColor, QGradient, QImage, QPaintEngine, QPainter, QRadialGradient

from tictactoe.gui.common.pen import inset, pen
from tictactoe.rules import Mark

GAP = 0.035
"""Around a stone, as a share of its cell."""

_MARGIN = 0.1
"""For the shadow of a stone at rest, likewise."""
_LARGEST_SPRITE = 200
_RIM = QColor("#992e2110")
_LIGHT = (0.34, 0.28), 0.8
_SURFACES = {
    Mark.X: ((0, "#62666d"), (0.35, "#282a2f"), (1, "#08080a")),
    Mark.O: ((0, "#ffffff"), (0.55, "#f1f0ea"), (1, "#c4c3bd")),
}
_SHADOW = (0.5, 0.5), 0.5, ((0.72, "#80281400"), (1, "#00281400"))


@cache
def _shading(
    centre: tuple[float, float], radius: float, stops: tuple[tuple[float, str], ...]
) -> QBrush:
    gradient = QRadialGradient(QPointF(*centre), radius)
    gradient.setCoordinateMode(QGradient.CoordinateMode.ObjectBoundingMode)
    for place, code in stops:
        gradient.setColorAt(place, QColor(code))
    return QBrush(gradient)


def draw_stone(painter: QPainter, box: QRectF, mark: Mark, height: float = 0.0) -> None:
    """In the cell `box`. At a `height` of up to 1 it is larger, and further from its shadow."""
    engine, to_pixels = painter.paintEngine(), painter.deviceTransform()
    pixels = to_pixels.mapRect(box)
    is_raster = engine and engine.type() is QPaintEngine.Type.Raster
    if height or not is_raster or pixels.width() > _LARGEST_SPRITE:
        _shade(painter, box, mark, height)
        return
    # Shading a crowded board takes longer than a frame, so stones at rest are stamped.
    margin = math.ceil(pixels.width() * _MARGIN)
    (left, across), (top, down) = (divmod(round(4 * at), 4) for at in (pixels.x(), pixels.y()))
    sprite = _sprite(mark, round(pixels.width(), 1), margin + across / 4, margin + down / 4)
    target = QRectF(left - margin, top - margin, sprite.width(), sprite.height())
    painter.drawImage(to_pixels.inverted()[0].mapRect(target), sprite)


@lru_cache(maxsize=64)
def _sprite(mark: Mark, side: float, left: float, top: float) -> QImage:
    size = math.ceil(side + 2 * max(left, top))
    image = QImage(size, size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        _shade(painter, QRectF(left, top, side, side), mark, 0.0)
    return image


def _shade(painter: QPainter, box: QRectF, mark: Mark, height: float) -> None:
    side = box.width()
    stone, drop = inset(box, side * (GAP - 0.12 * height)), side * (0.05 + 0.1 * height)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(_shading(*_SHADOW))
    painter.drawEllipse(inset(stone, -side * 0.05).translated(drop * 0.6, drop))
    if mark is Mark.O:
        rim = max(0.7, side * 0.012)
        painter.setPen(pen(_RIM, rim))
        stone = inset(stone, rim / 2)
    painter.setBrush(_shading(*_LIGHT, _SURFACES[mark]))
    painter.drawEllipse(stone)
