"""A search tree at one step, as a scene: its cards and edges, and why a cut happens."""

from itertools import pairwise
from typing import NamedTuple

from PyQt6.QtCore import QLineF, QObject, QPointF, QRectF, Qt
from PyQt6.QtGui import QPainter, QPainterPath, QPen, QPolygonF, QTransform
from PyQt6.QtWidgets import (
    QGraphicsItem,
    QGraphicsPathItem,
    QGraphicsScene,
    QGraphicsSimpleTextItem,
)

from tictactoe.gui.common import theme
from tictactoe.gui.common.forms import not_none
from tictactoe.gui.common.pen import inset, pen, write
from tictactoe.gui.lab.cards import CardItem, CardLook
from tictactoe.gui.lab.layout import HEIGHT, PITCH, TAG_HEIGHT, Card, Kind, TreeLayout
from tictactoe.lab.trace import ROOT
from tictactoe.phrases import tr
from tictactoe.phrases.searching import Narrator

_DIMMED = 0.4
_FLATTEST = 16
_SMALLEST_LEVEL_PIXELS = 11


class Moment(NamedTuple):
    """What there is to paint."""

    narrator: Narrator
    layout: TreeLayout
    step: int
    chosen: int | None = None

    def caption(self) -> str:
        if self.narrator.entries is not None:
            return self.narrator.task()
        if self.chosen in (None, self.narrator.trace.step(self.step).number):
            return self.narrator.step(self.step)
        return self.narrator.card(self.chosen or ROOT, self.step)

    def legend(self) -> str:
        sources = {self.narrator.trace.node(card.number).source for card in self.layout.cards}
        return "  ·  ".join(self.narrator.legend(self.step, sources))


class TreeScene(QGraphicsScene):
    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._is_on_screen = parent is not None
        self._built: object = None
        self.cards: list[CardItem] = []
        self._edges: dict[Card, QGraphicsPathItem] = {}
        self._passing: list[QGraphicsItem] = []
        """The arrow and the callout, which belong to one step."""

    def show_moment(self, moment: Moment | None) -> None:
        for item in self._passing:
            self.removeItem(item)
        self._passing = []
        if (built := moment and (moment.narrator, moment.layout, theme.current())) != self._built:
            self._built, self.cards, self._edges = built, [], {}
            self.clear()
            for card in moment.layout.cards if moment else ():
                self.cards.append(CardItem(not_none(moment).narrator, card, self._is_on_screen))
                self.addItem(self.cards[-1])
                if card.parent:
                    self._edges[card] = not_none(self.addPath(QPainterPath()))
        if moment:
            self._moment = moment
            self._show_step(*moment)

    def _show_step(
        self, narrator: Narrator, layout: TreeLayout, step: int, chosen: int | None
    ) -> None:
        trace, colours = narrator.trace, theme.current()
        finished, path, spotlight = step == trace.last_step, list[int](), set[int]()
        cut = None if chosen is None else layout.by_number.get(chosen)
        if narrator.entries is None:  # A worksheet gives nothing away.
            # Best play is known only at the end. Until then, the current path stands out.
            path = trace.expected_path() if finished else trace.path(trace.step(step).number)
        if cut and cut.parent and narrator.entries is None and self._begins_cut(cut):
            skipped = (card.number for card in cut.parent.children if self._begins_cut(card))
            spotlight = {*trace.path(cut.number), *trace.causes(cut.number), *skipped}
            self._explain(cut, cut.parent, spotlight)
        for item in self.cards:
            card, face = item.card, narrator.face(item.card.number, step)
            is_real, node = card.kind is not Kind.MORE, trace.node(card.number)
            is_on_path = is_real and card.number in path and not face.is_cut
            ink, width = (
                (colours.good if finished else colours.x, 2.5) if is_on_path else (colours.grid, 1)
            )
            is_dim = card.number not in spotlight if spotlight else trace.whole and face.is_cut
            item.setVisible(trace.whole or node.first_step <= step)
            item.setOpacity(_DIMMED if is_dim else 1)
            frame = (colours.bad, 3.5) if spotlight and cut and card is cut.parent else (ink, width)
            item.show_look(CardLook(face, *frame, is_real and card.number == chosen))
            if card.parent:
                self._show_edge(item, card.parent, pen(ink, width), bool(spotlight))
                if is_on_path and node.last_step == step:
                    self._point_up(_route(card, card.parent))

    def _begins_cut(self, card: Card) -> bool:
        def is_cut(card: Card | None) -> bool:
            is_real = card and card.kind is not Kind.MORE
            return bool(
                card
                and is_real
                and self._moment.narrator.face(card.number, self._moment.step).is_cut
            )

        return is_cut(card) and not is_cut(card.parent)

    def _show_edge(self, item: CardItem, parent: Card, stroke: QPen, has_spotlight: bool) -> None:
        edge, route, line = self._edges[item.card], _route(item.card, parent), QPainterPath()
        line.addPolygon(QPolygonF(route))
        if begins_cut := self._begins_cut(item.card):
            stroke = pen(theme.current().bad, 1.6)
            for down in (0, 5):  # The two strokes that textbooks draw through a cut.
                middle = QLineF(*route[-2:]).pointAt(0.75) + QPointF(0, down)
                line.moveTo(middle - QPointF(10, -2.5))
                line.lineTo(middle + QPointF(10, -2.5))
        stroke.setCosmetic(self._is_on_screen)
        edge.setPath(line)
        edge.setPen(stroke)
        edge.setZValue(stroke.widthF() - 10)  # Under the cards, with the boldest on top.
        edge.setVisible(item.isVisible())
        edge.setOpacity(1 if begins_cut and not has_spotlight else item.opacity())

    def _point_up(self, route: list[QPointF]) -> None:
        """Along the edge by which a value returns."""
        edge = max((QLineF(*leg) for leg in pairwise(reversed(route))), key=QLineF.length)
        along = (edge.p2() - edge.p1()) / edge.length()
        across, middle = QPointF(-along.y(), along.x()) * 6, edge.center()
        corners = middle + along * 7, middle - along * 5 + across, middle - along * 5 - across
        arrow = self.addPolygon(QPolygonF(corners), QPen(Qt.PenStyle.NoPen), theme.current().x)
        self._passing.append(not_none(arrow))

    def _explain(self, cut: Card, parent: Card, spotlight: set[int]) -> None:
        """Why the cut happens, beside the card where it does. It hides no card that matters."""
        narrator, layout, step, _ = self._moment
        colours, font = theme.current(), self.font()
        font.setPixelSize(17)
        font.setBold(True)
        words = QGraphicsSimpleTextItem(
            f"α ≥ β\n{narrator.crossing(narrator.state(parent.number, step))}"
        )
        words.setFont(font)
        words.setBrush(colours.paper)
        size = inset(words.boundingRect(), -7).size()
        lit = [card.box for card in layout.cards if card.number in spotlight]
        places = [
            QRectF(corner, size)
            for box in (parent.box, cut.box)
            for corner in (
                box.topRight() + QPointF(6, 0),
                box.topLeft() - QPointF(size.width() + 6, 0),
            )
        ]
        box, shape = min(places, key=lambda place: sum(map(place.intersects, lit))), QPainterPath()
        shape.addRoundedRect(box, 8, 8)
        callout = not_none(self.addPath(shape, QPen(Qt.PenStyle.NoPen), colours.bad))
        words.setParentItem(callout)
        words.setPos(box.topLeft() + QPointF(7, 7))
        self._passing.append(callout)


def _route(card: Card, parent: Card) -> list[QPointF]:
    """Straight, as in a textbook, unless the edges of a wide family would run together."""
    start = QPointF(parent.box.center().x(), parent.box.bottom())
    has_tag = card.kind in (Kind.BRANCH, Kind.LEAF)
    end = QPointF(card.box.center().x(), card.box.top() - TAG_HEIGHT * has_tag)
    reach = max(
        abs(child.box.center().x() - start.x())
        for child in (parent.children[0], parent.children[-1])
    )
    if reach > _FLATTEST * (end.y() - start.y()):
        rail = (start.y() + end.y()) / 2
        return [start, QPointF(start.x(), rail), QPointF(end.x(), rail), end]
    return [start, end]


def paint_levels(
    painter: QPainter, moment: Moment, camera: QTransform, frame: QRectF, named: bool = False
) -> None:
    """A band behind every other row. `camera` maps the scene into `frame`."""
    layout, colours = moment.layout, theme.current()
    painter.fillRect(frame, colours.paper)
    for depth in range(layout.rows):
        row = camera.mapRect(QRectF(0, depth * PITCH - 20, 1, HEIGHT + 32))
        row = QRectF(frame.left(), row.top(), frame.width(), row.height())
        if depth % 2:
            painter.fillRect(row.intersected(frame), colours.window)
        if named and row.height() >= _SMALLEST_LEVEL_PIXELS and frame.contains(row.center()):
            _name_level(painter, moment.narrator, depth, row.adjusted(2, 0, -2, 0))


def _name_level(painter: QPainter, narrator: Narrator, depth: int, box: QRectF) -> None:
    colours, pixels = theme.current(), min(box.width() * 0.3, box.height() / 3.6)
    colour = colours.of(narrator.mark(depth))
    line = QRectF(box.left(), box.center().y() - pixels * 0.6, box.width(), pixels * 1.2)
    write(
        painter, line, narrator.role(depth), colour, max(pixels, _SMALLEST_LEVEL_PIXELS), bold=True
    )
    if pixels < _SMALLEST_LEVEL_PIXELS:
        return
    below = line.translated(0, pixels * 1.15)
    if narrator.negamax:
        write(painter, below, tr("to move"), colours.muted, pixels * 0.75)
        return
    if not narrator.numbers:
        write(painter, below, narrator.side(depth), colour, pixels * 0.85)
    centre, half = line.center() - QPointF(0, pixels * 1.1), pixels * 0.38
    tip = half if narrator.is_min(depth) else -half
    corners = QPointF(0, tip), QPointF(-1.2 * half, -tip), QPointF(1.2 * half, -tip)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour)
    painter.drawPolygon(QPolygonF([centre + corner for corner in corners]))
