"""Paints what the coach has to show."""

from PyQt6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt
from PyQt6.QtGui import QColor

from tictactoe.engine import MoveValue, Value
from tictactoe.game.tree import Shape
from tictactoe.gui.board.scene import Scene
from tictactoe.gui.board.style import Style
from tictactoe.gui.common.pen import (
    DASHED,
    DOTTED,
    SOLID,
    draw_star,
    fill,
    inset,
    outline,
    pen,
    write,
)
from tictactoe.phrases import coaching
from tictactoe.rules import Cell, Line, Mark
from tictactoe.text import printable

_ROOMY, _TINY = 70, 27
_TRACKS = 3


def paint_lines(style: Style, scene: Scene) -> None:
    colours, overlay = style.colours, scene.overlay
    for mark, line in overlay.counted:
        _counted(style, line, mark)
    for cells in overlay.regions:
        box = inset(style.layout.around(cells), style.side * 0.16)
        style.frame(box, colours.text, max(1.5, style.side * 0.04), DOTTED)
    for lines, colour in ((overlay.lines, colours.good), (overlay.threats, colours.bad)):
        for through in map(style.layout.through, lines):
            style.point_out(through, colour)


def paint_cells(style: Style, scene: Scene) -> None:
    overlay, side, box_of = scene.overlay, style.side, style.layout.box
    values, ghosts = overlay.values or {}, _ghosts(scene)
    for cell, mark in ghosts.items():
        if cell not in overlay.suggested:
            style.ghost(box_of(cell), mark)
    for cell in overlay.points:
        if cell not in values:
            _diamond(style, box_of(cell))
    for cell in overlay.danger:
        _warning(style, box_of(cell), beside_star=cell in overlay.suggested)
    for cell in overlay.suggested:
        if side <= _ROOMY and cell in values:
            continue  # The star and the value fill the cell.
        style.frame(
            inset(box_of(cell), side * 0.06), style.colours.good, max(1.5, side * 0.02), DASHED
        )
    for place, (cell, value) in enumerate(values.items(), start=1):
        starred = cell in overlay.suggested
        if side >= _TINY or not starred:
            _value(style, box_of(cell), value, overlay.exact, place, starred)
    for cell in overlay.suggested:
        _star(style, box_of(cell), above_value=cell in values and side >= _TINY)
    if overlay.fault:
        cell, sign = overlay.fault
        box = inset(box_of(cell), side * 0.04)
        style.frame(box, style.colours.bad, max(2.0, side * 0.025), SOLID)
        style.badge(_at_corner(box.topRight(), side, rise=0.2), sign, style.colours.bad)
    _paint_numbers(style, scene, ghosts)


def _paint_numbers(style: Style, scene: Scene, ghosts: dict[Cell, Mark]) -> None:
    overlay, side, box_of = scene.overlay, style.side, style.layout.box
    values = overlay.values or {}
    numbers = {cell: n for n, cell in enumerate((*overlay.played, *ghosts), start=1)}
    for cell, number in numbers.items():
        if not (mark := ghosts.get(cell) or scene.position.mark_at(cell)):
            continue  # It has vanished since.
        if scene.stones and cell not in values and cell not in overlay.suggested:
            # A corner lies between four stones, and could belong to any of them.
            badge = inset(box_of(cell), side * 0.17)
            if cell in ghosts:  # A filled badge would pass for a stone that was played.
                write(style.painter, badge, str(number), style.colours.text, side * 0.5, bold=True)
            else:
                style.badge(badge, str(number), style.colours.of(mark))
            continue
        # A value reaches into the corner of a small cell, so the badge moves out of its way.
        margin = side * 0.1 if side > _ROOMY else -side * 0.16 if cell in values else -1
        box = inset(box_of(cell), margin)
        corner, rise = (
            (box.topRight(), 0.2) if cell in overlay.suggested else (box.bottomRight(), 0.8)
        )
        style.badge(_at_corner(corner, side, rise), str(number), style.colours.of(mark))


def _ghosts(scene: Scene) -> dict[Cell, Mark]:
    ghosts: dict[Cell, Mark] = {}
    for index, cell in enumerate(scene.overlay.expected):
        # Where marks vanish a cell can be played again, but it can show only one thing.
        if scene.position.mark_at(cell) or cell in ghosts:
            break
        ghosts[cell] = scene.position.to_move.after(index)
    return ghosts


def _counted(style: Style, line: Line, mark: Mark) -> None:
    """X's lines are solid and O's dashed. Lines that overlap lie side by side, to be counted."""
    through = style.layout.through(line)
    column, row = style.layout.grid.locate(line[0])
    track = (row if through.dy() else column) % _TRACKS if len(line) < max(style.layout.grid) else 0
    aside = through.normalVector()
    aside.setLength(style.side * (0.05 + 0.08 * track) * (1 if mark is Mark.X else -1))
    width, dashes = max(1.2, style.side * 0.022), SOLID if mark is Mark.X else DASHED
    style.line(through.translated(aside.dx(), aside.dy()), style.colours.of(mark), width, dashes)


def _star(style: Style, box: QRectF, above_value: bool) -> None:
    """Unlike a ring, a star cannot be taken for an O."""
    side, centre, painter = style.side, box.center(), style.painter
    reach = side * (0.22 if side > _ROOMY else 0.34)
    if above_value:
        reach = side * (0.15 if side > _ROOMY else 0.24)
        centre -= QPointF(0, side * (0.2 if side > _ROOMY else 0.3))
    painter.setBrush(style.colours.good)
    for colour, width in ((style.colours.paper, 2.5), (style.colours.good, 0)):
        painter.setPen(pen(colour, side * 0.03 + width))
        draw_star(painter, centre, reach)


def _warning(style: Style, box: QRectF, beside_star: bool) -> None:
    """A triangle with an exclamation mark."""
    reach = style.side * (0.24 if style.side > _ROOMY else 0.46)
    centre = box.center() + QPointF(0, reach * 0.2)
    if beside_star:
        reach, centre = reach * 0.55, box.center() + QPointF(-1, 1) * style.side * 0.28
    style.painter.setBrush(style.colours.bad)
    style.painter.setPen(pen(style.colours.bad, reach * 0.25))
    style.painter.drawPolygon(
        *(QLineF.fromPolar(reach, 90 + 120 * n).p2() + centre for n in range(3))
    )
    sign = QRectF(centre - QPointF(reach, reach * 1.1), QSizeF(2 * reach, 2 * reach))
    write(style.painter, sign, "!", style.colours.paper, reach * 1.15, bold=True)


def _diamond(style: Style, box: QRectF) -> None:
    reach = style.side * (0.14 if style.side > _ROOMY else 0.26)
    corners = [QLineF.fromPolar(reach, 90 * n).p2() + box.center() for n in range(4)]
    style.painter.setBrush(style.colours.paper)
    style.painter.setPen(pen(style.colours.good, max(1.5, reach * 0.22)))
    style.painter.drawPolygon(*corners)


def _at_corner(corner: QPointF, side: float, rise: float) -> QRectF:
    size = max(13.0, min(side * 0.4, 30.0))
    return QRectF(corner - QPointF(size * 0.8, size * rise), QSizeF(size, size))


def _value(
    style: Style, cell: QRectF, value: MoveValue, exact: bool, place: int, under_star: bool
) -> None:
    """A win is a filled pill, a draw an open one, a loss a square box; a guess is dotted."""
    painter, colours, side = style.painter, style.colours, style.side
    if side > _ROOMY:
        text, text_share = coaching.cell_label(value, exact, roomy=True), 0.52
        box = QRectF(0, 0, side * 0.8, min(side * 0.3, 38))
    elif side >= _TINY:
        text, text_share = coaching.cell_label(value, exact, roomy=False), 0.6
        box = QRectF(0, 0, min(side, max(side * 0.84, 30)), min(side * 0.6, 24))
    else:
        text, text_share = coaching.cell_sign(value, place), 0.75
        box = QRectF(0, 0, side * 0.86, side * 0.86)
    box.moveCenter(cell.center())
    if under_star:
        box.moveTop(cell.center().y() - side * (0.02 if side > _ROOMY else 0.05))
    # Among stones, anything round would pass for one more.
    radius, ink = box.height() / (2 if style.ground == colours.paper else 6), colours.text
    if value.value is Value.WIN:
        fill(painter, box, colours.good, radius)
        ink = colours.paper
    elif value.value is Value.LOSS:
        fill(painter, box, colours.paper, 0)
        outline(painter, box, ink := colours.bad, 1.2, 0)
    else:
        fill(painter, box, colours.paper if style.ground == colours.paper else colours.lit, radius)
        dashes = DOTTED if value.value is Value.UNPROVEN else SOLID
        outline(painter, box, colours.muted, 1.2, radius, dashes)
    guess = value.value is Value.UNPROVEN
    room = box.adjusted(side * 0.04, 0, -side * 0.04, 0)
    write(painter, room, text, ink, box.height() * text_share, bold=not guess, italic=guess)


_LONGEST_LABEL = 4


def paint_markup(style: Style, scene: Scene) -> None:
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
    busy = {
        *(overlay.values or ()),
        *overlay.suggested,
        *overlay.danger,
        *(drawn.cell for drawn in overlay.markup),
    }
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
