"""The small boards on the cards. Of a big board, they show the part where the play is."""

from functools import lru_cache
from statistics import fmean

from PyQt6.QtCore import QPointF, QRectF, Qt
from PyQt6.QtGui import QPainter, QPixmap

from tictactoe.gui.board.layout import Layout
from tictactoe.gui.board.painter import paint_board
from tictactoe.gui.board.scene import Scene
from tictactoe.gui.look import theme
from tictactoe.rules import cells_in

_DETAIL = 2
"""A board keeps to whole units, which are too coarse here, so it is drawn larger and shrunk."""
_LARGEST_WHOLE, _EXCERPT = 9, 7
_FILE_RATIO = 4


def paint(painter: QPainter, corner: QPointF, side: int, scene: Scene, ratio: float | None) -> None:
    """`ratio` is device pixels to a unit. Without one, a whole board is drawn as vectors."""
    if ratio or _is_big(scene):
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, not ratio)
        painter.drawPixmap(corner, _pixmap(scene, side, ratio or _FILE_RATIO, id(theme.current())))
        return
    painter.save()
    painter.translate(corner)
    _draw(painter, side, scene)
    painter.restore()


@lru_cache(maxsize=512)
def _pixmap(scene: Scene, side: int, ratio: float, theme_key: int) -> QPixmap:
    pixmap = QPixmap(round(side * ratio), round(side * ratio))
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        _draw(painter, side, scene)
    return pixmap


def _draw(painter: QPainter, side: int, scene: Scene) -> None:
    grid, units = scene.position.variant.grid, side * _DETAIL
    area = QRectF(0, 0, units, units)
    painter.scale(1 / _DETAIL, 1 / _DETAIL)
    if _is_big(scene):
        area = QRectF(0, 0, units * grid.width / _EXCERPT, units * grid.height / _EXCERPT)
        excerpt = Layout(grid, area).box(grid.cell(_first(scene, 0), _first(scene, 1)))
        painter.translate(-excerpt.topLeft())
    paint_board(painter, area, scene)


def _is_big(scene: Scene) -> bool:
    return max(scene.position.variant.grid) > _LARGEST_WHOLE


def _first(scene: Scene, axis: int) -> int:
    """The excerpt's first column or row: around the marks, but never without the last move."""
    position, grid = scene.position, scene.position.variant.grid
    marks = [grid.locate(cell)[axis] for cell in cells_in(position.crosses | position.noughts)]
    first = round(fmean(marks or [grid[axis] // 2])) - _EXCERPT // 2
    if scene.last_move is not None:
        last = grid.locate(scene.last_move)[axis]
        first = max(last - _EXCERPT + 1, min(last, first))
    return max(0, min(grid[axis] - _EXCERPT, first))
