"""Paints a scene. Whatever a colour says, a shape says too."""

from PyQt6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt
from PyQt6.QtGui import QPainter, QPixmap, QPolygonF

from tictactoe.gui import theme
from tictactoe.gui.board import overlay
from tictactoe.gui.board.layout import Layout
from tictactoe.gui.board.scene import Pointer, Scene
from tictactoe.gui.pen import DASHED, DOTTED, draw_mark, fill, inset, outline, pen, write
from tictactoe.rules import Ending, Mark, Region, cells_in

FADED = 0.75
"""The opacity of a mark that is about to vanish."""
_GHOST = 0.3
_BEADS = (0.01, 1.8)
_CRAMPED = 12
_BOLD_GRID_CELLS = 6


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
    layout = Layout(scene.position.game.grid, area, gutter)
    BoardPainter(painter, layout, scene, Pointer()).paint(area)


class BoardPainter:
    def __init__(self, painter: QPainter, layout: Layout, scene: Scene, pointer: Pointer) -> None:
        self._painter, self._layout, self._scene, self._pointer = painter, layout, scene, pointer
        self._position = scene.position
        self._regions = scene.position.regions()
        self._colours = theme.current()
        self._side = layout.side

    def paint(self, dirty: QRectF) -> None:
        self._painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self._paper()
        for region in self._regions:
            self._light(region)
        self._last_move()
        self._grid()
        if self._layout.gutter and not self._layout.area.contains(dirty):
            self._labels()
        self._marks(dirty)
        for region in self._regions:
            self._close(region)
        self._ending()
        self._numbers(dirty)
        self._preview()
        overlay.paint(self._painter, self._layout, self._scene)
        if self._pointer.ring is not None:
            width = max(2.0, self._side * 0.03)
            box = inset(self._layout.box(self._pointer.ring), self._side * 0.05)
            outline(self._painter, box, self._colours.text, width, self._side * 0.12)

    def _paper(self) -> None:
        sheet, radius = inset(self._layout.area, -self._layout.padding), self._layout.padding * 1.6
        fill(self._painter, sheet, self._colours.paper, radius)
        outline(self._painter, inset(sheet, 0.5), theme.faded(self._colours.grid, 0.4), 1, radius)

    def _region_box(self, region: Region) -> QRectF:
        return inset(self._layout.around(region.cells), self._side * 0.07)

    def _light(self, region: Region) -> None:
        if region.playable:
            box, radius = self._region_box(region), self._side * 0.15
            fill(self._painter, box, self._colours.lit, radius)
            outline(self._painter, box, self._colours.good, max(0.8, self._side * 0.05), radius)

    def _last_move(self) -> None:
        if self._scene.last_move is not None:
            box = inset(self._layout.box(self._scene.last_move), self._side * 0.06)
            fill(self._painter, box, self._colours.glow, self._side * 0.1)
            self._corner_flag(box)

    def _corner_flag(self, box: QRectF) -> None:
        corner, leg = box.topLeft(), max(self._side * 0.12, min(6.0, self._side * 0.3))
        self._painter.setPen(Qt.PenStyle.NoPen)
        self._painter.setBrush(self._colours.muted)
        self._painter.drawPolygon(
            QPolygonF([corner, corner + QPointF(leg, 0), corner + QPointF(0, leg)])
        )

    def _grid(self) -> None:
        grid, area = self._layout.grid, self._layout.area
        corners = [grid.locate(region.cells[0]) for region in self._regions]
        bold = max(1.0, self._side * (0.07 if corners else 0.022))
        thin = pen(theme.faded(self._colours.grid, 0.55 if self._side > 12 else 0.3), 1)
        for axis, count in enumerate(grid):
            borders = {corner[axis] for corner in corners}
            for index in range(1, count):
                is_bold = index in borders if corners else max(grid) <= _BOLD_GRID_CELLS
                self._painter.setPen(pen(self._colours.grid, bold) if is_bold else thin)
                at = round(index * self._side) + 0.5
                line = QLineF(0, at, area.width(), at) if axis else QLineF(at, 0, at, area.height())
                self._painter.drawLine(line.translated(area.topLeft()))

    def _labels(self) -> None:
        layout, grid, colour = self._layout, self._layout.grid, self._colours.muted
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

    def _marks(self, dirty: QRectF) -> None:
        fading = self._position.fading()
        for mark in Mark:
            colour = self._colours.of(mark)
            for cell in cells_in(self._position.marks(mark)):
                box = self._layout.box(cell)
                if cell in fading:
                    draw_mark(self._painter, box, mark, theme.faded(colour, FADED), style=DOTTED)
                elif box.intersects(dirty):
                    done = self._pointer.stroke if cell == self._scene.last_move else 1.0
                    draw_mark(self._painter, box, mark, colour, done)

    def _numbers(self, dirty: QRectF) -> None:
        for cell, number in (self._scene.numbers or {}).items():
            box = self._layout.box(cell)
            if self._position.mark_at(cell) and box.intersects(dirty):
                tag = QRectF(0, 0, *(min(self._side * s, self._side * 0.2 + 12) for s in (1, 0.5)))
                tag.moveBottomRight(box.bottomRight() - QPointF(1, 1))
                fill(self._painter, tag, self._colours.paper, tag.height() / 2)
                write(self._painter, tag, str(number), self._colours.text, tag.height() * 0.8)

    def _close(self, region: Region) -> None:
        if not region.closed:
            return
        box = self._region_box(region)
        veil = self._colours.paper if region.owner else self._colours.window
        fill(self._painter, box, theme.faded(veil, 0.82), self._side * 0.15)
        if region.owner:
            grown = inset(box, -self._side * 0.3)
            draw_mark(self._painter, grown, region.owner, self._colours.of(region.owner))
        else:
            self._painter.setPen(pen(self._colours.muted, self._side * 0.22))
            middle = inset(box, self._side * 0.7)
            for height in (middle.top() + self._side * 0.4, middle.bottom() - self._side * 0.4):
                self._painter.drawLine(QLineF(middle.left(), height, middle.right(), height))
        if self._scene.last_move in region.cells and self._scene.last_move is not None:
            self._corner_flag(inset(self._layout.box(self._scene.last_move), self._side * 0.06))

    def _ending(self) -> None:
        outcome = self._position.outcome
        if not outcome:
            return
        stroke = pen(self._colours.text, max(1.5, self._side * (0.05 if self._side > 90 else 0.12)))
        if outcome.ending is Ending.LOSING_LINE:
            stroke.setDashPattern(_BEADS)
        self._painter.setPen(stroke)
        for line in outcome.lines:
            through = self._layout.through(line)
            beyond = 0.34 / (len(line) - 1)
            start, end = through.pointAt(-beyond), through.pointAt(1 + beyond)
            self._painter.drawLine(start, QLineF(start, end).pointAt(self._pointer.stroke))

    def _preview(self) -> None:
        """The mark that a click would make, and where it would send the opponent."""
        cell = self._pointer.ring if self._pointer.hovered is None else self._pointer.hovered
        if cell is None or self._scene.editing or not self._scene.invites(cell):
            return
        mark = self._position.to_move
        ghost = theme.faded(self._colours.of(mark), _GHOST)
        draw_mark(self._painter, self._layout.box(cell), mark, ghost)
        for region in self._position.after(cell).regions():
            if region.playable:
                box, width = self._region_box(region), max(2.0, self._side * 0.06)
                outline(self._painter, box, self._colours.of(mark.other), width, width * 2, DASHED)
