"""Paints a search tree: each node is a card with a small board, its value and its window."""

from functools import lru_cache

from PyQt6.QtCore import QLineF, QPointF, QRectF
from PyQt6.QtGui import QPainter, QPixmap

from tictactoe.coach.trace import ROOT, Node
from tictactoe.engine.alphabeta import Source
from tictactoe.gui import theme
from tictactoe.gui.board.painter import picture
from tictactoe.gui.board.scene import Scene
from tictactoe.gui.panels.search.layout import TreeLayout
from tictactoe.gui.pen import DASHED, LEFT, SOLID, fill, inset, outline, pen, write
from tictactoe.phrases import searching, tr

_BOARD_SIDE = 50
_ELBOW = 12


def handle_of(box: QRectF) -> QRectF:
    """The button that expands a card."""
    return QRectF(box.right() - 8, box.center().y() - 8, 16, 16)


class TreePainter:
    def __init__(self, painter: QPainter, layout: TreeLayout, ratio: float) -> None:
        self._painter, self._layout, self._ratio = painter, layout, ratio
        self._trace = layout.trace
        self._colours = theme.current()

    def paint(self, visible: QRectF, chosen: int) -> None:
        boxes = self._layout.boxes
        # The expected line goes last, so that it lies on top of its neighbours' edges.
        for number in sorted(boxes.keys() - {ROOT}, key=self._layout.expected.__contains__):
            node = self._trace.node(number)
            if boxes[number].united(boxes[node.parent]).intersects(visible):
                self._edge(number, node)
        for number, box in boxes.items():
            if box.intersects(inset(visible, -10)):
                self._card(number, box, number == chosen)

    def _is_expected(self, number: int) -> bool:
        return number in self._layout.expected and self._layout.is_finished(ROOT)

    def _edge(self, number: int, node: Node) -> None:
        parent, child = self._layout.boxes[node.parent], self._layout.boxes[number]
        end = QPointF(child.left(), child.center().y())
        bend = end.x() - _ELBOW
        start = QPointF(min(parent.right(), bend), parent.center().y())
        if self._is_expected(number):
            self._painter.setPen(pen(self._colours.good, 4))
        else:
            self._painter.setPen(pen(self._colours.grid, 1))
        self._painter.drawPolyline(start, QPointF(bend, start.y()), QPointF(bend, end.y()), end)
        if node.source is None:
            self._painter.setPen(pen(self._colours.bad, 2))
            for shift in (3, 7):
                self._painter.drawLine(
                    QLineF(bend + shift - 1, end.y() + 6, bend + shift + 2, end.y() - 6)
                )

    def _card(self, number: int, box: QRectF, chosen: bool) -> None:
        painter, colours, node = self._painter, self._colours, self._trace.node(number)
        cut, expected = node.source is None, self._is_expected(number)
        fill(painter, box, colours.glow if chosen else colours.window if cut else colours.paper, 7)
        edge = colours.bad if cut else colours.good if expected else colours.grid
        outline(painter, box, edge, 3 if expected else 1, 7, DASHED if cut else SOLID)
        if chosen:
            outline(painter, inset(box, -3), colours.text, 1.5, 9)
        position = self._trace.position_at(number)
        scene = Scene(position, None if number == ROOT else node.move)
        painter.setOpacity(0.45 if cut else 1)
        painter.drawPixmap(
            box.topLeft() + QPointF(4, 4), _thumbnail(scene, self._ratio, id(colours))
        )
        painter.setOpacity(1)

        row = QRectF(
            box.left() + _BOARD_SIDE + 9, box.top() + 3, box.width() - _BOARD_SIDE - 19, 17
        )
        move = f"{position.to_move.other.name} {position.game.grid.name(node.move)}"
        rows = [
            tr("This position") if number == ROOT else move,
            *self._facts(number, node, position.to_move.name),
        ]
        inks = colours.muted, colours.bad if cut else colours.text, colours.muted
        for index, (text, ink) in enumerate(zip(rows, inks, strict=True)):
            write(painter, row.translated(0, 17 * index), text, ink, 12, LEFT, bold=index == 1)
        if self._layout.children(number):
            self._handle(handle_of(box), number in self._layout.expanded)

    def _facts(self, number: int, node: Node, mark: str) -> tuple[str, str]:
        if node.source is None:
            return tr("cut"), tr("never searched")
        value = searching.value(self._trace, node) if self._layout.is_finished(number) else "…"
        value = tr("for {mark} {value}", mark=mark, value=value)
        if node.source is Source.TABLE:
            value += " ↺"
        alpha, beta = (searching.score(self._trace, edge) for edge in (node.alpha, node.beta))
        return value, f"α {alpha}  β {beta}"

    def _handle(self, box: QRectF, expanded: bool) -> None:
        fill(self._painter, box, self._colours.paper, 8)
        outline(self._painter, box, self._colours.muted, 1.2, 8)
        centre = box.center()
        for arm in (QPointF(4, 0),) if expanded else (QPointF(4, 0), QPointF(0, 4)):
            self._painter.drawLine(centre - arm, centre + arm)


@lru_cache(maxsize=256)
def _thumbnail(scene: Scene, ratio: float, theme_key: int) -> QPixmap:
    return picture(scene, _BOARD_SIDE, ratio)
