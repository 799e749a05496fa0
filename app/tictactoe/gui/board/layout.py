"""Where the cells are: square, centred, and on whole pixels."""

import math

from PyQt6.QtCore import QLineF, QPointF, QRectF

from tictactoe.rules import Cell, Grid, Line


class Layout:
    """`gutter` is the room for the row and column labels. With none, they are left out."""

    def __init__(self, grid: Grid, area: QRectF, gutter: float = 0.0) -> None:
        self.grid = grid
        self.gutter = gutter
        self.padding = max(1.0, min(area.width(), area.height()) * 0.018)
        across = (area.width() - gutter - 2 * self.padding) / grid.width
        down = (area.height() - gutter - 2 * self.padding) / grid.height
        side = max(1.0, min(across, down))
        self.side = math.floor(side) if gutter else side
        width, height = self.side * grid.width, self.side * grid.height
        centre = area.center()
        left, top = (
            round(centre.x() - (width - gutter) / 2),
            round(centre.y() - (height + gutter) / 2),
        )
        self.area = QRectF(left, top, width, height)

    def box(self, cell: Cell) -> QRectF:
        column, row = self.grid.locate(cell)
        left, top = self.area.left() + column * self.side, self.area.top() + row * self.side
        return QRectF(left, top, self.side, self.side)

    def around(self, cells: Line) -> QRectF:
        return self.box(cells[0]).united(self.box(cells[-1]))

    def through(self, cells: Line) -> QLineF:
        return QLineF(self.box(cells[0]).center(), self.box(cells[-1]).center())

    def cell_at(self, point: QPointF) -> Cell | None:
        offset = point - self.area.topLeft()
        column, row = math.floor(offset.x() / self.side), math.floor(offset.y() / self.side)
        return self.grid.cell(column, row) if self.grid.contains(column, row) else None
