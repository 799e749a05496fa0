"""Paints a scene. Whatever a colour says, a shape says too."""

from PyQt6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt
from PyQt6.QtGui import QPainter, QPixmap

from tictactoe.gui.board import overlay
from tictactoe.gui.board.paper import Paper
from tictactoe.gui.board.scene import Pointer, Scene
from tictactoe.gui.board.style import Layout
from tictactoe.gui.board.wood import Wood
from tictactoe.gui.common import theme
from tictactoe.gui.common.pen import DASHED, SOLID, fill, inset, outline, pen, write
from tictactoe.rules import Cell, Ending, Mark, Region, cells_in

REACH = 0.35
"""How far the painting of a cell can reach beyond it, as a share of its side."""
_CRAMPED = 12


def picture(scene: Scene, side: int, ratio: float = 1.0, labels: bool = False) -> QPixmap:
    pixmap = QPixmap(round(side * ratio), round(side * ratio))
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        paint_board(painter, QRectF(0, 0, side, side), scene, labels)
    return pixmap


def paint_board(painter: QPainter, area: QRectF, scene: Scene, labels: bool = False) -> None:
    """A still board. One with labels has a background, for them to be read against."""
    gutter = 0.0
    if labels:
        painter.fillRect(area, theme.current().window)
        side = max(area.width(), area.height())
        area, gutter = inset(area, side / 50), side / 22
    layout = Layout(scene.position.variant.grid, area, gutter)
    BoardPainter(painter, layout, scene, Pointer()).paint(area)


class BoardPainter:
    def __init__(self, painter: QPainter, layout: Layout, scene: Scene, pointer: Pointer) -> None:
        self._painter, self._layout, self._scene, self._pointer = painter, layout, scene, pointer
        self._position = scene.position
        self._regions = scene.position.regions()
        self._style = (Wood if scene.stones else Paper)(painter, layout)
        self._colours = self._style.colours
        self._side = layout.side

    def paint(self, dirty: QRectF) -> None:
        style, layout, last_move = self._style, self._layout, self._scene.last_move
        self._painter.save()
        self._painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if layout.gutter and not layout.area.contains(dirty):
            self._labels()
        style.sheet(inset(layout.area, -layout.padding), layout.padding * 1.6)
        for region in self._regions:
            self._light(region)
        if last_move is not None:
            style.under_last_move(layout.box(last_move))
        style.grid(self._regions)
        marks = self._marks_near(dirty)
        self._marks(marks)
        for region in self._regions:
            self._close(region)
        overlay.paint_lines(style, self._scene)
        self._ending()
        self._numbers(marks)
        self._last_move()
        self._forbidden()
        self._preview()
        overlay.paint_cells(style, self._scene)
        overlay.paint_markup(style, self._scene)
        if self._pointer.ring is not None:
            box = inset(layout.box(self._pointer.ring), self._side * 0.04)
            style.frame(box, self._colours.text, max(2.0, self._side * 0.03), SOLID)
        self._painter.restore()

    def _labels(self) -> None:
        layout, grid, colour = self._layout, self._layout.grid, theme.current().muted
        pixels = min(layout.gutter * 0.6, self._side * 0.7)
        stride = 1 if self._side >= _CRAMPED else 2
        for column in range(0, grid.width, stride):
            corner = layout.box(grid.cell(column, grid.height - 1)).bottomLeft()
            box = QRectF(corner + QPointF(0, layout.padding), QSizeF(self._side, layout.gutter))
            write(self._painter, box, grid.column_label(column), colour, pixels)
        for row in range(grid.height - 1, -1, -stride):
            corner = layout.box(grid.cell(0, row)).topLeft()
            corner -= QPointF(layout.gutter + layout.padding + 2, 0)
            box = QRectF(corner, QSizeF(layout.gutter, self._side))
            write(self._painter, box, grid.row_label(row), colour, pixels)

    def _region_box(self, region: Region) -> QRectF:
        return inset(self._layout.around(region.cells), self._side * 0.07)

    def _light(self, region: Region) -> None:
        if region.playable:
            box, radius = self._region_box(region), self._side * 0.15
            fill(self._painter, box, self._colours.lit, radius)
            outline(self._painter, box, self._colours.good, max(0.8, self._side * 0.05), radius)

    def _marks_near(self, dirty: QRectF) -> dict[Cell, Mark]:
        near = inset(dirty, -self._side * REACH)
        return {
            cell: mark
            for mark in Mark
            for cell in cells_in(self._position.marks(mark))
            if self._layout.box(cell).intersects(near)
        }

    def _mark_box(self, cell: Cell) -> QRectF:
        box = self._layout.box(cell)
        return self._style.beside_number(box) if self._scene.numbers else box

    def _marks(self, marks: dict[Cell, Mark]) -> None:
        fading, last_move = self._position.fading(), self._scene.last_move
        # In reading order, so that each shadow falls under the next stone; the newest on top.
        for cell in sorted(marks, key=lambda cell: (cell == last_move, cell)):
            box = self._mark_box(cell)
            if cell in fading:
                self._style.fading_mark(box, marks[cell])
            else:
                self._style.mark(box, marks[cell], self._pointer.stroke if cell == last_move else 1)

    def _numbers(self, marks: dict[Cell, Mark]) -> None:
        # Stones that carry the game's numbers and a line's would be hard to tell apart.
        shows_line = self._scene.stones and self._scene.overlay.expected
        numbers = {} if shows_line else self._scene.numbers or {}
        veiled = {cell for region in self._regions if region.closed for cell in region.cells}
        drawn_on = {drawn.cell for drawn in self._scene.overlay.markup}
        for cell in (marks.keys() & numbers.keys()) - drawn_on:
            box, mark = self._layout.box(cell), marks[cell]
            if cell in veiled:
                badge = inset(box, self._side * 0.23)
                self._style.badge(badge, str(numbers[cell]), self._colours.of(mark))
            else:
                self._style.number(box, mark, numbers[cell])

    def _ending(self) -> None:
        if outcome := self._position.outcome:
            losing = outcome.ending in (Ending.LOSING_LINE, Ending.FOUL)
            for line in outcome.lines:
                through = QLineF(
                    self._mark_box(line[0]).center(), self._mark_box(line[-1]).center()
                )
                self._style.strike(through, len(line), losing, self._pointer.stroke)

    def _last_move(self) -> None:
        cell = self._scene.last_move
        if cell is not None and (mark := self._position.mark_at(cell)):
            numbered = cell in (self._scene.numbers or ())
            self._style.over_last_move(self._layout.box(cell), mark, numbered)

    def _close(self, region: Region) -> None:
        if not region.closed:
            return
        box = self._region_box(region)
        self._style.veil(box, region.owner)
        if region.owner:
            return
        self._painter.setPen(pen(self._colours.muted, self._side * 0.22))
        middle = inset(box, self._side * 0.7)
        for height in (middle.top() + self._side * 0.4, middle.bottom() - self._side * 0.4):
            self._painter.drawLine(QLineF(middle.left(), height, middle.right(), height))

    def _forbidden(self) -> None:
        """A no-entry sign, since the usual cross would pass for an X."""
        for cell in () if self._scene.editing else self._position.forbidden():
            centre, reach = self._layout.box(cell).center(), self._side * 0.32
            corners = (QLineF.fromPolar(reach, 22.5 + 45 * n).p2() + centre for n in range(8))
            self._painter.setPen(pen(self._colours.paper, self._side * 0.035))
            self._painter.setBrush(self._colours.bad)
            self._painter.drawPolygon(*corners)
            bar = QRectF(0, 0, reach * 1.2, reach * 0.36)
            bar.moveCenter(centre)
            fill(self._painter, bar, self._colours.paper, 0)

    def _preview(self) -> None:
        """The mark that a click would make, and where it would send the opponent."""
        cell = self._pointer.hovered
        if cell is None or self._scene.editing or not self._scene.invites(cell):
            return
        mark = self._position.to_move
        self._style.ghost(self._layout.box(cell), mark)
        for region in self._position.after(cell).regions():
            if region.playable:
                width = max(2.0, self._side * 0.06)
                self._style.frame(
                    self._region_box(region), self._colours.of(mark.other), width, DASHED
                )
