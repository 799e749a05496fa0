"""Paints a study's labels, shapes and next moves, and the moves that an opening rule offers."""

from PyQt6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt
from PyQt6.QtGui import QColor

from tictactoe.game.tree import Shape
from tictactoe.gui.board.scene import Scene
from tictactoe.gui.board.style import Style
from tictactoe.gui.look.pen import fill, inset, pen, write
from tictactoe.rules import Mark
from tictactoe.text import printable

_LONGEST_LABEL = 4


def paint(style: Style, scene: Scene) -> None:
    overlay, side, mover = scene.overlay, style.side, scene.position.to_move
    for cell in overlay.offered:
        style.ghost(style.layout.box(cell), mover)
    for cell, shape, text in overlay.markup:
        # On a big cell a shape stays small, or it would pass for an X or an O.
        box = inset(style.layout.box(cell), max(side * 0.24, side / 2 - 12))
        mark = scene.position.mark_at(cell)
        ink = style.colours.text
        if scene.stones and mark:
            ink = QColor(Qt.GlobalColor.white if mark is Mark.X else Qt.GlobalColor.black)
        if shape is Shape.LABEL:
            _label(style, style.layout.box(cell), text, ink, over_stone=bool(scene.stones and mark))
        else:
            _shape(style, box, shape, ink)
    busy = {*(overlay.values or ()), *overlay.suggested, *(drawn.cell for drawn in overlay.markup)}
    for cell in overlay.stored:
        # A dot in the mover's colour, or a bar under whatever else the cell shows.
        reach, centre = min(side * 0.16, 9.0), style.layout.box(cell).center()
        spot = QRectF(0, 0, 2 * reach, 2 * reach)
        if cell in busy:
            spot.setSize(QSizeF(2.6 * reach, 0.6 * reach))
            centre += QPointF(0, side * 0.34)
        spot.moveCenter(centre)
        style.painter.setBrush(style.colours.of(mover))
        style.painter.setPen(pen(style.colours.text, 0.8))
        style.painter.drawRoundedRect(spot, spot.height() / 2, spot.height() / 2)


def _label(style: Style, box: QRectF, text: str, ink: QColor, over_stone: bool) -> None:
    if not over_stone:
        fill(style.painter, inset(box, style.side * 0.12), style.ground, style.side * 0.1)
    shown = text if len(text) <= _LONGEST_LABEL else text[: _LONGEST_LABEL - 1] + "…"
    pixels = min(style.side * 0.46, 44)
    write(style.painter, inset(box, 2), printable(shown), ink, pixels, bold=True)


def _shape(style: Style, box: QRectF, shape: Shape, ink: QColor) -> None:
    painter = style.painter
    painter.setPen(pen(ink, max(1.5, min(style.side * 0.06, 4))))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    if shape is Shape.TRIANGLE:
        corners = (QLineF.fromPolar(box.width() * 0.6, 90 + 120 * n).p2() for n in range(3))
        painter.drawPolygon(*(corner + box.center() for corner in corners))
    elif shape is Shape.CIRCLE:
        painter.drawEllipse(box)
    elif shape is Shape.SQUARE:
        painter.drawRect(box)
    else:
        painter.drawLine(box.topLeft(), box.bottomRight())
        painter.drawLine(box.topRight(), box.bottomLeft())
