"""Paints what the coach has to show."""

from collections.abc import Iterator

from PyQt6.QtCore import QLineF, QPointF, QRectF, QSizeF
from PyQt6.QtGui import QColor, QPainter

from tictactoe.engine import MoveValue, Value
from tictactoe.gui import theme
from tictactoe.gui.board.layout import Layout
from tictactoe.gui.board.scene import Scene
from tictactoe.gui.pen import DASHED, DOTTED, SOLID, draw_mark, fill, inset, outline, pen, write
from tictactoe.phrases import coaching
from tictactoe.rules import Cell, Mark

_ROOMY, _TINY = 70, 27
_MOST_GHOSTS = 9


def paint(painter: QPainter, layout: Layout, scene: Scene) -> None:
    colours, overlay, side = theme.current(), scene.overlay, layout.side
    for mark, line in overlay.counted:
        _counted(painter, layout.through(line), mark, side)
    for lines, colour in ((overlay.lines, colours.good), (overlay.foul, colours.bad)):
        for line in lines:
            painter.setPen(pen(theme.faded(colour, 0.16), side * 0.3))
            painter.drawLine(layout.through(line))
            painter.setPen(pen(colour, max(1.5, side * 0.02), DASHED))
            painter.drawLine(layout.through(line))
    for cell in overlay.suggested:
        _star(painter, layout.box(cell), colours.good)
    for cell, mark in _ghosts(scene):
        draw_mark(painter, layout.box(cell), mark, theme.faded(colours.of(mark), 0.35))
    for place, (cell, value) in enumerate((overlay.values or {}).items(), start=1):
        _value(painter, layout.box(cell), value, overlay.exact, place)
    if overlay.fault:
        cell, sign = overlay.fault
        box = inset(layout.box(cell), side * 0.06)
        outline(painter, box, colours.bad, max(2.0, side * 0.025), side * 0.1)
        _badge(painter, box.topRight(), side, sign, colours.bad)
    for number, (cell, mark) in enumerate(_ghosts(scene), start=1):
        corner = inset(layout.box(cell), side * 0.1 if side > _ROOMY else -1).bottomRight()
        _badge(painter, corner, side, str(number), colours.of(mark))


def _ghosts(scene: Scene) -> Iterator[tuple[Cell, Mark]]:
    position, cells = scene.position, scene.overlay.expected[:_MOST_GHOSTS]
    for index, cell in enumerate(cells):
        # Where marks vanish a cell can be played again, but it can show only one thing.
        if position.mark_at(cell) or cell in cells[:index]:
            return
        yield cell, position.to_move.other if index % 2 else position.to_move


def _counted(painter: QPainter, through: QLineF, mark: Mark, side: float) -> None:
    """X's lines are solid and O's dashed, side by side, since one line can count for both."""
    aside = through.normalVector()
    aside.setLength(side * (0.07 if mark is Mark.X else -0.07))
    style = SOLID if mark is Mark.X else DASHED
    painter.setPen(pen(theme.current().of(mark), max(1.2, side * 0.025), style))
    painter.drawLine(through.translated(aside.dx(), aside.dy()))


def _star(painter: QPainter, box: QRectF, colour: QColor) -> None:
    """Unlike a ring, a star cannot be taken for an O."""
    side = box.width()
    outline(painter, inset(box, side * 0.08), colour, max(1.5, side * 0.02), side * 0.12, DASHED)
    reach = side * (0.22 if side > _ROOMY else 0.36)
    points = [
        QLineF.fromPolar(reach * (0.45 if tip % 2 else 1), 90 + 36 * tip).p2() + box.center()
        for tip in range(10)
    ]
    painter.setPen(pen(colour, side * 0.03))
    painter.setBrush(colour)
    painter.drawPolygon(*points)


def _badge(painter: QPainter, corner: QPointF, side: float, text: str, colour: QColor) -> None:
    size = max(13.0, min(side * 0.4, 30.0))
    box = QRectF(
        corner - QPointF(size * 0.8, size * 0.8 if text.isdigit() else size * 0.2),
        QSizeF(size, size),
    )
    fill(painter, box, colour, size / 2)
    write(painter, box, text, theme.current().paper, size * 0.68, bold=True)


def _value(painter: QPainter, cell: QRectF, value: MoveValue, exact: bool, place: int) -> None:
    """A win is a filled pill, a draw an open one, a loss a square box; a guess is dotted."""
    colours, side = theme.current(), cell.width()
    if side > _ROOMY:
        text, text_share = coaching.cell_label(value, exact, roomy=True), 0.52
        box = QRectF(0, 0, side * 0.8, min(side * 0.3, 38))
    elif side >= _TINY:
        text, text_share = coaching.cell_label(value, exact, roomy=False), 0.6
        box = QRectF(0, 0, min(side, max(side * 0.84, 30)), min(side * 0.6, 24))
    else:
        text, text_share = coaching.cell_sign(value, place), 0.75
        box = QRectF(0, 0, side, side)
    box.moveCenter(cell.center())
    radius, ink = box.height() / 2, colours.text
    if value.value is Value.WIN:
        fill(painter, box, colours.good, radius)
        ink = colours.paper
    elif value.value is Value.LOSS:
        fill(painter, box, colours.paper, 0)
        outline(painter, box, ink := colours.bad, 1.2, 0)
    else:
        fill(painter, box, colours.paper, radius)
        style = DOTTED if value.value is Value.UNPROVEN else SOLID
        outline(painter, box, colours.muted, 1.2, radius, style)
    guess = value.value is Value.UNPROVEN
    room = box.adjusted(side * 0.04, 0, -side * 0.04, 0)
    write(painter, room, text, ink, box.height() * text_share, bold=not guess, italic=guess)
