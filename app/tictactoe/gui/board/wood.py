"""Black and white stones, on the intersections of a wooden board."""

import math
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import product
from random import Random

from PyQt6.QtCore import QLineF, QPointF, QRectF, Qt
from PyQt6.QtGui import (
    QBrush,
    QColor,
    QGradient,
    QImage,
    QLinearGradient,
    QPaintEngine,
    QPainter,
    QPen,
    QRadialGradient,
)

from tictactoe.gui.board.style import BEADS, FADED, VEILED, Layout, Style
from tictactoe.gui.common import theme
from tictactoe.gui.common.pen import DASHED, DOTTED, fill, inset, outline, pen, write
from tictactoe.rules import Cell, Grid, Mark, Region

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


_SHADED_FROM_PIXELS = 9
_RINGS = 90
_LAST_MOVE = {Mark.X: QColor("#ffb08a"), Mark.O: QColor("#b3200e")}


def star_points(grid: Grid) -> Iterator[Cell]:
    """As on a Go board: by the corners, in the centre, and from 19 lines also along the sides."""
    corners = [(3, n - 4) if n >= 13 else (2, n - 3) if n >= 9 else () for n in grid]
    middles = [(n // 2,) if n % 2 and n >= 5 else () for n in grid]
    points = [*product(*corners), *product(*middles)]
    if min(grid) >= 19:
        points += [*product(corners[0], middles[1]), *product(middles[0], corners[1])]
    return (grid.cell(column, row) for column, row in points)


class Wood(Style):
    def __init__(self, painter: QPainter, layout: Layout) -> None:
        super().__init__(painter, layout)
        self.colours = theme.on_wood(theme.current())
        self.ground = self.colours.wood
        self._flat = self.colours.grain == self.ground

    def sheet(self, box: QRectF, radius: float) -> None:
        self.painter.setPen(pen(self.colours.grain.darker(135), 1))
        self.painter.setBrush(_grain(self.ground.rgb(), self.colours.grain.rgb()))
        self.painter.drawRoundedRect(inset(box, 0.5), radius / 2, radius / 2)
        if self.side % 2 == 0:
            # An intersection would fall between pixels, and blur every line.
            self.painter.translate(0.5, 0.5)

    def grid(self, regions: tuple[Region, ...]) -> None:
        whole = (0, self.layout.grid.size - 1)
        width = (
            min(max(1.0, self.side / 50), 2.0)
            * (1.5 if self._flat else 1)
            * min(1.0, self.side / 14)
        )
        for cells in [region.cells for region in regions] or [whole]:
            self._lattice(inset(self.layout.around(cells), self.side / 2), width)
        self.painter.setPen(Qt.PenStyle.NoPen)
        self.painter.setBrush(self.colours.grid)
        reach = min(self.side * 0.13, self.side * 0.04 + 2.2)
        for cell in () if regions else star_points(self.layout.grid):
            self.painter.drawEllipse(self.layout.box(cell).center(), reach, reach)

    def _lattice(self, box: QRectF, width: float) -> None:
        ink = self.colours.grid
        self.painter.setPen(QPen(ink if self._flat else theme.faded(ink, 0.72), width))
        for index in range(1, round(box.width() / self.side)):
            x = box.left() + index * self.side
            self.painter.drawLine(QLineF(x, box.top(), x, box.bottom()))
        for index in range(1, round(box.height() / self.side)):
            y = box.top() + index * self.side
            self.painter.drawLine(QLineF(box.left(), y, box.right(), y))
        outline(self.painter, inset(box, -width / 2), ink, 2 * width, 0)

    def mark(self, box: QRectF, mark: Mark, done: float = 1.0) -> None:
        """It comes down from above."""
        side = box.width()
        self.painter.setOpacity(min(1.0, 0.3 + 1.4 * done))
        if self._flat or side < _SHADED_FROM_PIXELS:
            rim = pen(self.colours.x, min(side * 0.06, 4))
            self._disc(inset(box, side * GAP), self.colours.of(mark), rim)
        else:
            draw_stone(self.painter, box, mark, height=1 - done)
        self.painter.setOpacity(1)

    def fading_mark(self, box: QRectF, mark: Mark) -> None:
        self._faint(inset(box, self.side * 0.06), mark, FADED, DOTTED)

    def ghost(self, box: QRectF, mark: Mark) -> None:
        self._faint(inset(box, self.side * 0.13), mark, 0.3 if mark is Mark.X else 0.55, DASHED)

    def veil(self, region: QRectF, owner: Mark | None) -> None:
        cover = inset(region, -self.side * 0.09)
        fill(self.painter, cover, theme.faded(self.ground, VEILED), self.side * 0.15)
        if owner:
            self.mark(inset(region, self.side * 0.2), owner)

    def _faint(self, stone: QRectF, mark: Mark, opacity: float, dashes: Qt.PenStyle) -> None:
        self._disc(stone, self.ground, None)
        rim = pen(self.colours.x, max(1.0, self.side * 0.025), dashes)
        self._disc(stone, theme.faded(self.colours.of(mark), opacity), rim)

    def _disc(self, box: QRectF, inside: QBrush | QColor, rim: QPen | None) -> None:
        self.painter.setPen(rim or QPen(Qt.PenStyle.NoPen))
        self.painter.setBrush(inside)
        self.painter.drawEllipse(inset(box, rim.widthF() / 2) if rim else box)

    def number(self, box: QRectF, mark: Mark, number: int) -> None:
        pixels = min(self.side * 0.5, self.side * 0.25 + 7)
        room = inset(box, self.side * 0.15)
        write(self.painter, room, str(number), self.colours.of(mark.other), pixels)

    def under_last_move(self, box: QRectF) -> None:
        pass

    def over_last_move(self, box: QRectF, mark: Mark, numbered: bool) -> None:
        """A dot, or a ring where the dot would hide the number."""
        if numbered:
            ring = pen(_LAST_MOVE[mark], max(1.2, self.side * 0.055))
            self._disc(inset(box, self.side * 0.08), QBrush(), ring)
        else:
            self._disc(inset(box, self.side * 0.35), _LAST_MOVE[mark], None)

    def strike(self, through: QLineF, cells: int, losing: bool, done: float) -> None:
        stroke = pen(self.colours.bad, max(1.2, min(self.side * 0.09, self.side * 0.03 + 3)))
        if losing:
            stroke.setDashPattern(BEADS)
        self._loop(through, stroke, done)

    def point_out(self, through: QLineF, colour: QColor) -> None:
        self._loop(through, pen(colour, min(max(1.5, self.side * 0.05), 3), DASHED))

    def _loop(self, through: QLineF, stroke: QPen, done: float = 1.0) -> None:
        """Around the stones, which leaves their numbers to be read."""
        reach = self.side * 0.53
        loop = QRectF(-reach, -reach, through.length() * done + 2 * reach, 2 * reach)
        self.painter.save()
        self.painter.translate(through.p1())
        self.painter.rotate(-through.angle())
        self.painter.setBrush(Qt.BrushStyle.NoBrush)
        for layer in self._cased(stroke):
            self.painter.setPen(layer)
            self.painter.drawRoundedRect(loop, reach, reach)
        self.painter.restore()

    def line(self, line: QLineF, colour: QColor, width: float, dashes: Qt.PenStyle) -> None:
        for layer in self._cased(pen(colour, width, dashes)):
            self.painter.setPen(layer)
            self.painter.drawLine(line)

    def frame(self, box: QRectF, colour: QColor, width: float, dashes: Qt.PenStyle) -> None:
        self.painter.setBrush(Qt.BrushStyle.NoBrush)
        for layer in self._cased(pen(colour, width, dashes)):
            self.painter.setPen(layer)
            self.painter.drawRoundedRect(box, self.side * 0.2, self.side * 0.2)

    def _cased(self, stroke: QPen) -> tuple[QPen, QPen]:
        """No one colour shows on black, white and wood, so a stroke lies on its opposite."""
        is_light = stroke.color().lightnessF() > 0.5
        width = stroke.widthF() + min(2.4, self.side * 0.08)
        casing = pen(self.colours.text if is_light else self.colours.paper, width)
        return casing, stroke


@lru_cache(maxsize=4)
def _grain(light: int, dark: int) -> QBrush:
    """The straight grain of quartersawn wood. A gradient is quick, and stays a vector in SVG."""
    gradient, rng = QLinearGradient(0, 0, 1, 0.012), Random(5)
    gradient.setCoordinateMode(QGradient.CoordinateMode.ObjectBoundingMode)
    ends = list(zip(QColor(light).getRgbF(), QColor(dark).getRgbF(), strict=True))
    for ring in range(2 * _RINGS):
        share = rng.uniform(0.25, 0.9) if ring % 2 else rng.uniform(0, 0.25)
        colour = QColor.fromRgbF(*(a + (b - a) * share for a, b in ends))
        gradient.setColorAt((ring + rng.random() * 0.95) / (2 * _RINGS), colour)
    return QBrush(gradient)
