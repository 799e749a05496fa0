"""A search tree as a picture for a slide: 16:9, with a title and a legend."""

import math
from pathlib import Path

from PyQt6.QtCore import QRectF, QSize, QSizeF
from PyQt6.QtGui import QGuiApplication, QPainter, QTransform

from tictactoe.gui import pictures
from tictactoe.gui.lab.cards import score_width
from tictactoe.gui.lab.outline import Outline
from tictactoe.gui.lab.painter import Moment, TreePainter
from tictactoe.gui.look import theme
from tictactoe.gui.look.pen import LEFT, write
from tictactoe.phrases.searching import Narrator

_SLIDE = QSize(1920, 1080)
_MARGIN, _HEAD, _FOOT, _GUTTER, _PADDING = 48, 140, 70, 110, 30
_SMALLEST_ZOOM, _LARGEST_ZOOM = 0.95, 2.6
_TREE = QSizeF(
    _SLIDE.width() - 2 * _MARGIN - _GUTTER - _PADDING,
    _SLIDE.height() - _HEAD - _FOOT - 2 * _PADDING,
)


def overview(narrator: Narrator, step: int | None = None) -> Moment:
    """As much of the search as a slide shows legibly, at its end or at a step on the way."""
    pictures.headless()
    width = score_width(narrator, QGuiApplication.font())
    room = _TREE / _SMALLEST_ZOOM
    outline = Outline(narrator.trace, width, room)
    if step is None or step == outline.step:
        return Moment(narrator, outline.layout, outline.step)
    outline.go_to_step(step, room)
    return Moment(narrator, outline.layout, outline.step, outline.chosen)


def save_slide(path: Path, moment: Moment) -> None:
    """A tree that would be illegible on a slide gets a larger sheet."""
    tree = moment.layout.size
    fitting = min(_TREE.width() / tree.width(), _TREE.height() / tree.height())
    zoom = max(_SMALLEST_ZOOM, min(_LARGEST_ZOOM, fitting))
    extra = (tree * zoom - _TREE).expandedTo(QSizeF(0, 0))
    size = _SLIDE + QSize(math.floor(extra.width()), math.floor(extra.height()))
    pictures.save_picture(path, size, lambda painter: _paint(painter, size, moment, zoom))


def _paint(painter: QPainter, size: QSize, moment: Moment, zoom: float) -> None:
    colours, narrator, tree = theme.current(), moment.narrator, moment.layout.size * zoom
    sheet = QRectF(0, 0, size.width(), size.height())
    painter.fillRect(sheet, colours.paper)
    frame = sheet.adjusted(_MARGIN, _HEAD, -_MARGIN, -_FOOT)
    centre = frame.adjusted(_GUTTER, 0, 0, 0).center()
    left, top = centre.x() - tree.width() / 2, centre.y() - tree.height() / 2
    TreePainter(painter, moment, QTransform(zoom, 0, 0, zoom, left, top), None).paint(
        frame, _GUTTER
    )

    line = QRectF(_MARGIN, 20, _SLIDE.width() - 2 * _MARGIN, 56)
    write(painter, line, narrator.title(), colours.text, 42, LEFT, bold=True)
    write(painter, line.translated(0, 48), narrator.subtitle(), colours.muted, 26, LEFT)
    if moment.step != narrator.trace.last_step:
        write(painter, line.translated(0, 86), narrator.step(moment.step), colours.text, 26, LEFT)
    line.moveBottom(sheet.bottom() - 10)
    write(painter, line, moment.legend(), colours.muted, 22, LEFT)
