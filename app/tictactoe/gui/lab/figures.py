"""The lab's pictures: a tree as a slide or a sheet to print, and figures for a notebook."""

import math
from pathlib import Path

from PyQt6.QtCore import QRectF, QSize, QSizeF
from PyQt6.QtGui import QGuiApplication, QPainter, QTransform

from tictactoe.engine import Analysis
from tictactoe.gui.board import pictures
from tictactoe.gui.board.scene import Overlay, Scene
from tictactoe.gui.common import theme
from tictactoe.gui.common.pen import LEFT, RIGHT, write
from tictactoe.gui.lab.cards import overlay_of, score_width
from tictactoe.gui.lab.layout import Outline
from tictactoe.gui.lab.scene import Moment, TreeScene, paint_levels
from tictactoe.lab.check import Example
from tictactoe.phrases import tr
from tictactoe.phrases.searching import Narrator
from tictactoe.phrases.sides import shows_stones
from tictactoe.rules import Position
from tictactoe.storage.settings import Look

_SLIDE = QSize(1920, 1080)
_MARGIN, _HEAD, _FOOT, _GUTTER, _PADDING = 48, 140, 70, 110, 30
_SMALLEST_ZOOM, _LARGEST_ZOOM = 0.95, 2.6
_TREE = QSizeF(
    _SLIDE.width() - 2 * _MARGIN - _GUTTER - _PADDING,
    _SLIDE.height() - _HEAD - _FOOT - 2 * _PADDING,
)
_FIGURE, _FIGURE_GUTTER = QSizeF(1100, 640), 56


def overview(narrator: Narrator, step: int | None = None, room: QSizeF = _TREE) -> Moment:
    """As much of the search as is legible, at its end or on the way. A worksheet has it all."""
    pictures.headless()
    width, room = score_width(narrator, QGuiApplication.font()), room / _SMALLEST_ZOOM
    outline = Outline(narrator.trace, width, room)
    if step is not None and step != outline.step:
        outline.go_to_step(step)
    if narrator.setup.worksheet:
        outline.expand_all()
    finished = outline.step == narrator.trace.last_step
    return Moment(narrator, outline.layout, outline.step, None if finished else outline.chosen)


def save_slide(path: Path, moment: Moment) -> None:
    """A tree that would be illegible on a slide gets a larger sheet."""
    tree = moment.layout.bounds.size()
    zoom = max(_SMALLEST_ZOOM, min(_LARGEST_ZOOM, moment.layout.zoom_to_fit(_TREE)))
    extra = (tree * zoom - _TREE).expandedTo(QSizeF(0, 0))
    size = _SLIDE + QSize(math.floor(extra.width()), math.floor(extra.height()))
    with theme.using(theme.PRINT if moment.narrator.setup.worksheet else theme.current()):
        pictures.save_picture(path, size, lambda painter: _paint(painter, size, moment, zoom))


def figure(narrator: Narrator) -> str:
    """As SVG, no larger than the tree needs, with the legend below."""
    moment = overview(narrator, room=_FIGURE)
    zoom = max(1.0, min(1.3, moment.layout.zoom_to_fit(_FIGURE * 0.7)))
    tree = moment.layout.bounds.size() * zoom
    sheet = QRectF(0, 0, max(560, tree.width() + _FIGURE_GUTTER + 24), tree.height() + 84)

    def paint(painter: QPainter) -> None:
        painter.fillRect(sheet, theme.current().paper)
        _paint_tree(painter, moment, sheet.adjusted(0, 0, 0, -52), _FIGURE_GUTTER, zoom)
        for text, rise in ((narrator.subtitle(), 48), (moment.legend(), 28)):
            line = QRectF(10, sheet.bottom() - rise, sheet.width() - 20, 20)
            write(painter, line, text, theme.current().muted, 13, LEFT)

    return pictures.svg(sheet.size().toSize(), paint).decode()


def board(
    position: Position, analysis: Analysis | None = None, example: Example | None = None
) -> str:
    """As SVG, with each move's value, or with a bot's wrong move and the right ones."""
    scene, grid = (
        Scene(position, stones=shows_stones(position.variant, Look.AUTOMATIC)),
        position.variant.grid,
    )
    if example:
        scene = scene._replace(overlay=overlay_of(example))
    if analysis:
        values = {grid.parse(name): value for name, value in analysis.moves.items()}
        best = (grid.parse(analysis.best),)
        scene = scene._replace(overlay=Overlay(best, values=values, exact=analysis.exact_plies))
    pixels = max(360 if analysis else 240, 32 * max(grid))
    return pictures.svg(*pictures.board_picture(scene, pixels)).decode()


def _paint(painter: QPainter, size: QSize, moment: Moment, zoom: float) -> None:
    colours, narrator = theme.current(), moment.narrator
    sheet = QRectF(0, 0, size.width(), size.height())
    painter.fillRect(sheet, colours.paper)
    _paint_tree(painter, moment, sheet.adjusted(_MARGIN, _HEAD, -_MARGIN, -_FOOT), _GUTTER, zoom)
    line = QRectF(_MARGIN, 20, _SLIDE.width() - 2 * _MARGIN, 56)
    write(painter, line, narrator.title(), colours.text, 42, LEFT, bold=True)
    write(painter, line.translated(0, 48), narrator.subtitle(), colours.muted, 26, LEFT)
    if moment.step != narrator.trace.last_step:
        write(painter, line.translated(0, 86), narrator.step(moment.step), colours.text, 26, LEFT)
    line.moveBottom(sheet.bottom() - 10)
    write(painter, line, moment.legend(), colours.muted, 22, LEFT)
    if narrator.setup.worksheet:
        corner = tr("Answer key") if narrator.entries is None else f"{tr('Name')} {'_' * 30}"
        write(painter, line, corner, colours.text, 28, RIGHT)


def _paint_tree(
    painter: QPainter, moment: Moment, frame: QRectF, gutter: float, zoom: float
) -> None:
    bounds = moment.layout.bounds
    centre, tree = frame.adjusted(gutter, 0, 0, 0).center(), bounds.size() * zoom
    left, top = centre.x() - tree.width() / 2, centre.y() - tree.height() / 2
    camera = QTransform(zoom, 0, 0, zoom, left - bounds.left() * zoom, top - bounds.top() * zoom)
    paint_levels(painter, moment, camera, frame)
    scene = TreeScene()
    scene.show_moment(moment)
    source = camera.inverted()[0].mapRect(frame)
    scene.render(painter, frame, source)
    paint_levels(
        painter, moment, camera, QRectF(frame.topLeft(), QSizeF(gutter, frame.height())), True
    )
