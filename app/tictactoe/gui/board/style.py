"""Where the cells are, and what differs between marks on paper and stones on wood."""

import math
from abc import ABC, abstractmethod

from PyQt6.QtCore import QLineF, QPointF, QRectF, Qt
from PyQt6.QtGui import QColor, QPainter

from tictactoe.gui.common.pen import fill, write
from tictactoe.gui.common.theme import Colours
from tictactoe.rules import Cell, Grid, Line, Mark, Region


class Layout:
    """Square cells, centred, on whole pixels. `gutter` is the room for any labels."""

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


FADED = 0.75
"""The opacity of a mark that is about to vanish."""
VEILED = 0.82
BEADS = (0.01, 1.8)
"""The dashes of a line that loses."""


class Style(ABC):
    """Each `box` is a cell's, or a square as large as the mark should be."""

    colours: Colours
    ground: QColor

    def __init__(self, painter: QPainter, layout: Layout) -> None:
        self.painter, self.layout, self.side = painter, layout, layout.side

    @abstractmethod
    def sheet(self, box: QRectF, radius: float) -> None: ...

    @abstractmethod
    def grid(self, regions: tuple[Region, ...]) -> None: ...

    @abstractmethod
    def mark(self, box: QRectF, mark: Mark, done: float = 1.0) -> None:
        """`done` is how far its arrival has come."""

    @abstractmethod
    def fading_mark(self, box: QRectF, mark: Mark) -> None: ...

    @abstractmethod
    def ghost(self, box: QRectF, mark: Mark) -> None:
        """A mark that has not been played."""

    @abstractmethod
    def veil(self, region: QRectF, owner: Mark | None) -> None:
        """Over a closed region, with one large mark if it has been won."""

    @abstractmethod
    def number(self, box: QRectF, mark: Mark, number: int) -> None:
        """A move's number, on its mark."""

    @abstractmethod
    def under_last_move(self, box: QRectF) -> None: ...

    @abstractmethod
    def over_last_move(self, box: QRectF, mark: Mark, numbered: bool) -> None: ...

    @abstractmethod
    def strike(self, through: QLineF, cells: int, losing: bool, done: float) -> None:
        """The line that ended the game, from the centre of its first cell to that of its last."""

    @abstractmethod
    def point_out(self, through: QLineF, colour: QColor) -> None:
        """A line that the coach speaks of."""

    @abstractmethod
    def line(self, line: QLineF, colour: QColor, width: float, dashes: Qt.PenStyle) -> None:
        """A line that shows over the board and over the marks."""

    @abstractmethod
    def frame(self, box: QRectF, colour: QColor, width: float, dashes: Qt.PenStyle) -> None:
        """A frame around a cell or a region, likewise."""

    def beside_number(self, box: QRectF) -> QRectF:
        """Where a mark goes in a cell that also shows its number."""
        return box

    def badge(self, box: QRectF, text: str, colour: QColor) -> None:
        paper = self.colours.paper
        alike = abs(colour.lightnessF() - paper.lightnessF()) < 0.2
        fill(self.painter, box, colour, box.height() / 2)
        ink = self.colours.text if alike else paper
        write(self.painter, box, text, ink, box.height() * 0.68, bold=True)
