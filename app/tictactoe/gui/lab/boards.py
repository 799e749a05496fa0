"""The board at a node of a traced search: its scene, and its small picture on a card."""

from functools import lru_cache
from statistics import fmean

from PyQt6.QtCore import QPointF, QRectF, Qt
from PyQt6.QtGui import QPainter, QPixmap

from tictactoe.engine.alphabeta import Source
from tictactoe.gui.board.layout import Layout
from tictactoe.gui.board.painter import paint_board
from tictactoe.gui.board.scene import Overlay, Scene
from tictactoe.gui.look import theme
from tictactoe.lab.check import Example
from tictactoe.lab.experiment import counted_lines
from tictactoe.lab.trace import ROOT
from tictactoe.phrases.searching import Narrator
from tictactoe.phrases.sides import side
from tictactoe.rules import Cell, Line, Mark, Position, cells_in

_DETAIL = 2
"""A board keeps to whole units, which are too coarse here, so it is drawn larger and shrunk."""
_LARGEST_WHOLE, _EXCERPT = 9, 7
_FILE_RATIO = 4
_MOST_SEPARATE_LINES = 20


def scene_of(position: Position, last_move: Cell | None = None) -> Scene:
    return Scene(position, last_move, stones=side(Mark.X) != Mark.X.name)


def scene_at(narrator: Narrator, number: int) -> Scene:
    move = None if number == ROOT else narrator.trace.node(number).move
    return scene_of(narrator.trace.position_at(number), move)


def overlay_of(example: Example) -> Overlay:
    """A bot's wrong move, and the right ones."""
    parse = example.position.variant.grid.parse
    return Overlay(tuple(map(parse, example.best)), fault=(parse(example.move), "??"))


def preview_of(narrator: Narrator, number: int) -> Scene:
    """The scene for the Lab's board. An estimate shows the lines that were counted, and a cut
    the position where it happened."""
    node = narrator.trace.node(number)
    is_cut = node.source is None and not narrator.trace.whole
    scene = scene_at(narrator, node.parent if is_cut else number)
    scene = scene._replace(playable=True)
    if node.source is not Source.ESTIMATE or narrator.entries is not None:
        return scene
    masks = counted_lines(scene.position, narrator.setup.evaluation)
    lines = {mark: list(map(cells_in, masks[mark])) for mark in masks}
    if sum(map(len, lines.values())) > _MOST_SEPARATE_LINES:
        # Too many to tell apart, so leave out those that count for both sides and cancel.
        lines = {mark: _joined(set(lines[mark]) - set(lines[mark.other])) for mark in lines}
    counted = tuple((mark, line) for mark in lines for line in lines[mark])
    return scene._replace(overlay=Overlay(counted=counted))


def _joined(lines: set[Line]) -> list[Line]:
    """Lines that overlap become one longer line."""
    runs: list[Line] = []
    for line in sorted(lines):
        overlapping = (index for index, run in enumerate(runs) if len({*run} & {*line}) > 1)
        if (index := next(overlapping, None)) is None:
            runs.append(line)
        else:
            runs[index] = tuple(sorted({*runs[index], *line}))
    return runs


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
    """Of a big board, a card shows only the part where the play is."""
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
