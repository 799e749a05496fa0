"""X and O, drawn with a pen in the squares of a sheet of paper."""

from PyQt6.QtCore import QLineF, QPointF, QRectF, Qt
from PyQt6.QtGui import QColor, QPainter

from tictactoe.gui.board.style import BEADS, FADED, VEILED, Layout, Style
from tictactoe.gui.common import theme
from tictactoe.gui.common.pen import (
    DASHED,
    DOTTED,
    RIGHT,
    SOLID,
    draw_mark,
    fill,
    inset,
    outline,
    pen,
    write,
)
from tictactoe.rules import Mark, Region

_GHOST = 0.33
_BOLD_GRID_CELLS = 6
_ROOM_BESIDE_A_MARK = 56


class Paper(Style):
    def __init__(self, painter: QPainter, layout: Layout) -> None:
        super().__init__(painter, layout)
        self.colours = theme.current()
        self.ground = self.colours.paper

    def sheet(self, box: QRectF, radius: float) -> None:
        fill(self.painter, box, self.ground, radius)
        outline(self.painter, inset(box, 0.5), theme.faded(self.colours.grid, 0.4), 1, radius)

    def grid(self, regions: tuple[Region, ...]) -> None:
        grid, area = self.layout.grid, self.layout.area
        corners = [grid.locate(region.cells[0]) for region in regions]
        bold = max(1.0, self.side * (0.07 if corners else 0.022))
        thin = pen(theme.faded(self.colours.grid, 0.55 if self.side > 12 else 0.3), 1)
        for axis, count in enumerate(grid):
            borders = {corner[axis] for corner in corners}
            for index in range(1, count):
                is_bold = index in borders if corners else max(grid) <= _BOLD_GRID_CELLS
                self.painter.setPen(pen(self.colours.grid, bold) if is_bold else thin)
                at = round(index * self.side) + 0.5
                line = QLineF(0, at, area.width(), at) if axis else QLineF(at, 0, at, area.height())
                self.painter.drawLine(line.translated(area.topLeft()))

    def mark(self, box: QRectF, mark: Mark, done: float = 1.0) -> None:
        draw_mark(self.painter, box, mark, self.colours.of(mark), done)

    def fading_mark(self, box: QRectF, mark: Mark) -> None:
        draw_mark(self.painter, box, mark, theme.faded(self.colours.of(mark), FADED), style=DOTTED)

    def ghost(self, box: QRectF, mark: Mark) -> None:
        draw_mark(self.painter, box, mark, theme.faded(self.colours.of(mark), _GHOST))

    def veil(self, region: QRectF, owner: Mark | None) -> None:
        colour = self.ground if owner else self.colours.window
        fill(self.painter, region, theme.faded(colour, VEILED), self.side * 0.15)
        if owner:
            self.mark(inset(region, -self.side * 0.3), owner)

    def beside_number(self, box: QRectF) -> QRectF:
        if self.side >= _ROOM_BESIDE_A_MARK:
            return box
        return inset(box, self.side * 0.09).translated(-self.side * 0.11, -self.side * 0.14)

    def number(self, box: QRectF, mark: Mark, number: int) -> None:
        pixels = min(self.side * 0.4, self.side * 0.1 + 9)
        room = inset(box, max(1.0, (self.side - 20) * 0.06))
        room.setTop(room.bottom() - pixels * 0.9)
        write(self.painter, room, str(number), self.colours.text, pixels, RIGHT)

    def under_last_move(self, box: QRectF) -> None:
        fill(self.painter, inset(box, self.side * 0.06), self.colours.glow, self.side * 0.1)

    def over_last_move(self, box: QRectF, mark: Mark, numbered: bool) -> None:
        corner = inset(box, self.side * 0.06).topLeft()
        leg = max(self.side * 0.12, min(6.0, self.side * 0.3))
        self.painter.setPen(Qt.PenStyle.NoPen)
        self.painter.setBrush(self.colours.muted)
        self.painter.drawPolygon(corner, corner + QPointF(leg, 0), corner + QPointF(0, leg))

    def strike(self, through: QLineF, cells: int, losing: bool, done: float) -> None:
        stroke = pen(self.colours.text, max(1.5, self.side * (0.05 if self.side > 90 else 0.12)))
        if losing:
            stroke.setDashPattern(BEADS)
        self.painter.setPen(stroke)
        beyond = 0.34 / (cells - 1)
        start, end = through.pointAt(-beyond), through.pointAt(1 + beyond)
        self.painter.drawLine(start, QLineF(start, end).pointAt(done))

    def point_out(self, through: QLineF, colour: QColor) -> None:
        self.line(through, theme.faded(colour, 0.16), self.side * 0.3, SOLID)
        self.line(through, colour, max(1.5, self.side * 0.02), DASHED)

    def line(self, line: QLineF, colour: QColor, width: float, dashes: Qt.PenStyle) -> None:
        self.painter.setPen(pen(colour, width, dashes))
        self.painter.drawLine(line)

    def frame(self, box: QRectF, colour: QColor, width: float, dashes: Qt.PenStyle) -> None:
        outline(self.painter, box, colour, width, self.side * 0.12, dashes)
