"""Paints a search tree as it stands at one step: its levels, edges and cards, and the cut."""

from itertools import pairwise
from typing import NamedTuple

from PyQt6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt
from PyQt6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPolygonF, QTransform

from tictactoe.gui.lab import layout as sizes
from tictactoe.gui.lab.cards import CardPainter, Look, Sprites
from tictactoe.gui.lab.layout import Card, Kind, TreeLayout
from tictactoe.gui.look import theme
from tictactoe.gui.look.pen import DASHED, fill, inset, pen, write
from tictactoe.lab.trace import ROOT
from tictactoe.phrases import tr
from tictactoe.phrases.searching import Narrator
from tictactoe.phrases.sides import side

_DIMMED = 0.4
SILHOUETTE_ZOOM = 0.35
"""Below this, cards are too small to read, and only the shape of the tree is drawn."""
_CALLOUT_PIXELS = 15
_FLATTEST = 9
_SMALLEST_LEVEL_PIXELS = 11


class Moment(NamedTuple):
    """What there is to paint."""

    narrator: Narrator
    layout: TreeLayout
    step: int
    chosen: int | None = None

    def reached(self) -> list[Card]:
        whole = self.narrator.trace.whole
        return [card for card in self.layout.cards if whole or card.first_step <= self.step]

    def caption(self) -> str:
        if self.narrator.entries is not None:
            return self.narrator.task()
        if self.chosen in (None, self.narrator.trace.step(self.step).number):
            return self.narrator.step(self.step)
        return self.narrator.card(self.chosen or ROOT, self.step)

    def legend(self) -> str:
        sources = {self.narrator.trace.node(card.number).source for card in self.layout.cards}
        return "  ·  ".join(self.narrator.legend(self.step, sources))


def _head(card: Card) -> QPointF:
    """Where the edge from its parent ends."""
    return _top(card) - QPointF(0, 0 if card.slim else sizes.TAG_HEIGHT)


def _top(card: Card) -> QPointF:
    return QPointF(card.box.center().x(), card.box.top())


def _foot(card: Card) -> QPointF:
    return QPointF(card.box.center().x(), card.box.bottom())


def _tray(parent: Card) -> QRectF:
    """Holds a stack of leaves, to show that they are siblings and not further plies."""
    first, second, last = (parent.children[index].box for index in (0, 1, -1))
    return first.united(second).united(last).adjusted(-4, -sizes.TAG_HEIGHT - 4, 4, 4)


class TreePainter:
    """`camera` maps the layout into `frame`. A screen has `sprites`, and a file has none."""

    def __init__(
        self, painter: QPainter, moment: Moment, camera: QTransform, sprites: Sprites | None
    ) -> None:
        self._painter, self._moment, self._camera = painter, moment, camera
        self._narrator, self._layout, self._step, self._chosen = moment
        self._trace = trace = moment.narrator.trace
        self._colours, self._zoom = theme.current(), camera.m11()
        self._sprites = sprites
        self._finished = self._step == trace.last_step
        self._path: set[int] = set()
        self._spotlight: set[int] = set()
        self._cut: Card | None = None
        """The chosen card, if it is one that a cut skips. The cut is then explained."""
        if moment.narrator.entries is not None:
            return  # A worksheet gives nothing away.
        # Best play is known only at the end. Until then, the way to the current node stands out.
        current = trace.step(self._step).number
        self._path = set(trace.expected_path() if self._finished else trace.path(current))
        chosen = None if self._chosen is None else self._layout.by_number.get(self._chosen)
        if chosen and chosen.parent and self._begins_cut(chosen):
            skipped = (card.number for card in chosen.parent.children if self._begins_cut(card))
            self._spotlight = {*trace.path(chosen.number), *trace.causes(chosen.number), *skipped}
            self._cut = chosen

    def paint(self, frame: QRectF, gutter: float) -> None:
        """The names of the levels take `gutter` on the left."""
        painter = self._painter
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self._bands(frame)
        painter.save()
        painter.setTransform(self._camera)
        visible = self._camera.inverted()[0].mapRect(frame.adjusted(gutter, 0, 0, 0))
        if self._zoom < SILHOUETTE_ZOOM:
            self._silhouette()
        else:
            self._tree(visible)
        painter.restore()
        self._bands(QRectF(frame.left(), frame.top(), gutter, frame.height()), named=True)

    def _tree(self, visible: QRectF) -> None:
        reached, near = self._moment.reached(), inset(visible, -20)
        for card in reached:
            if card.stacked and card.parent and card is card.parent.children[0]:
                self._dim(card.parent)
                fill(self._painter, _tray(card.parent), theme.faded(self._colours.grid, 0.22), 9)
        # The path goes last, so that it lies on top of its neighbours' edges.
        for card in sorted(
            reached, key=lambda card: (self._is_on_path(card), not self._is_cut(card))
        ):
            if card.parent and card.box.united(card.parent.box).intersects(near):
                self._dim(card, is_edge=True)
                self._edge(card, card.parent)
        for card in reached:
            if card.box.intersects(near):
                self._dim(card)
                self._card(card)
        self._painter.setOpacity(1)
        if self._cut and self._cut.parent:
            self._callout(self._cut, self._cut.parent, visible)

    def _silhouette(self) -> None:
        painter, colours, reached = self._painter, self._colours, self._moment.reached()
        path = [card for card in reached if self._is_on_path(card)]
        cuts = list(filter(self._is_cut, reached))
        chosen = [card for card in reached if card.number == self._chosen]
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        for cards, colour, width in (
            (reached, colours.grid, 1),
            (cuts, colours.bad, 1),
            (path, *self._ink(reached[0])),
            (chosen, colours.text, 3),
        ):
            stroke = pen(colour, width)
            stroke.setCosmetic(True)
            painter.setPen(stroke)
            painter.setBrush(colours.paper if cards is reached else colour)
            for card in cards:
                painter.drawRect(card.box)
                if card.parent:
                    painter.drawLine(_foot(card.parent), _top(card))

    def _is_on_path(self, card: Card) -> bool:
        return card.number in self._path and card.kind is not Kind.MORE

    def _is_cut(self, card: Card) -> bool:
        return card.kind is not Kind.MORE and self._narrator.face(card.number, self._step).is_cut

    def _begins_cut(self, card: Card) -> bool:
        return self._is_cut(card) and not (card.parent and self._is_cut(card.parent))

    def _dim(self, card: Card, is_edge: bool = False) -> None:
        if self._cut:
            dimmed = card.number not in self._spotlight
        else:
            dimmed = self._trace.whole and self._is_cut(card)
            dimmed &= not (is_edge and self._begins_cut(card))
        self._painter.setOpacity(_DIMMED if dimmed else 1)

    def _ink(self, card: Card) -> tuple[QColor, float]:
        if not self._is_on_path(card) or self._is_cut(card):
            return self._colours.grid, 1
        return self._colours.good if self._finished else self._colours.x, 2.5

    def _bands(self, frame: QRectF, named: bool = False) -> None:
        layout, colours = self._layout, self._colours
        self._painter.fillRect(frame, colours.paper)
        for depth, top in enumerate(layout.tops):
            slim = depth < layout.slim_rows
            height = max(card.box.height() for card in layout.rows[depth])
            row = self._camera.mapRect(QRectF(0, top, 1, height))
            row = QRectF(frame.left(), row.top(), frame.width(), row.height())
            if depth % 2:
                bottom = layout.size.height() if depth == len(layout.tops) - 1 else top + height
                above, below = (5, 5) if slim else (20, 12)
                band = self._camera.mapRect(QRectF(0, top - above, 1, bottom - top + above + below))
                band = QRectF(frame.left(), band.top(), frame.width(), band.height())
                self._painter.fillRect(band.intersected(frame), colours.window)
            if named and row.height() >= 9 and frame.contains(row.center()):
                self._level(depth, row.adjusted(2, 0, -2, 0))

    def _level(self, depth: int, box: QRectF) -> None:
        narrator, painter = self._narrator, self._painter
        mark, pixels = narrator.mark(depth), min(box.width() * 0.3, box.height() / 3.2)
        colour = self._colours.of(mark)
        if pixels < min(_SMALLEST_LEVEL_PIXELS, box.width() * 0.3):
            pixels = min(_SMALLEST_LEVEL_PIXELS + 1, box.height())
            write(painter, box, narrator.role(depth), colour, pixels, bold=True)
            return
        line = QRectF(box.left(), box.center().y() - pixels * 0.6, box.width(), pixels * 1.2)
        if narrator.negamax:
            above = line.translated(0, -pixels / 2)
            write(painter, above, narrator.side(depth), colour, pixels, bold=True)
            below = line.translated(0, pixels * 0.7)
            write(painter, below, tr("to move"), self._colours.muted, pixels * 0.75)
            return
        write(painter, line, narrator.role(depth), colour, pixels, bold=True)
        if not narrator.numbers:
            write(painter, line.translated(0, pixels * 1.15), side(mark), colour, pixels * 0.85)
        centre, half = line.center() - QPointF(0, pixels * 1.1), pixels * 0.38
        tip = half if narrator.is_min(depth) else -half
        corners = QPointF(0, tip), QPointF(-1.2 * half, -tip), QPointF(1.2 * half, -tip)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour)
        painter.drawPolygon(QPolygonF([centre + corner for corner in corners]))

    def _route(self, card: Card, parent: Card) -> list[QPointF]:
        """Straight, as in a textbook, unless the edges of a wide family would run together."""
        start, end = _foot(parent), _head(card)
        first, last = parent.children[0].box, parent.children[-1].box
        if card.stacked:
            return [start, QPointF(_tray(parent).center().x(), _tray(parent).top())]
        reach = max(start.x() - first.left(), last.right() - start.x())
        alone = len(parent.children) == len(self._layout.rows[card.depth])
        if alone and not self._layout.is_whole and reach > _FLATTEST * (end.y() - start.y()):
            rail = end.y() - min(10, (end.y() - start.y()) / 3)
            return [start, QPointF(start.x(), rail), QPointF(end.x(), rail), end]
        return [start, end]

    def _edge(self, card: Card, parent: Card) -> None:
        painter, is_cut = self._painter, self._begins_cut(card) and not card.stacked
        painter.setPen(pen(self._colours.bad, 1.2, DASHED) if is_cut else pen(*self._ink(card)))
        *route, end = self._route(card, parent)
        # A dimmed tag is transparent, so the edge must not run on behind it.
        top = end if card.stacked or card.kind in (Kind.BRANCH, Kind.LEAF) else _top(card)
        painter.drawPolyline(QPolygonF([*route, end, top]))
        if is_cut and not card.slim:
            reach = QPointF(15, -3.5) if card is self._cut else QPointF(10, -2.5)
            painter.setPen(pen(self._colours.bad, 3 if card is self._cut else 2))
            end -= (end - route[-1]) * (0 if card.kind is Kind.CUT else 0.3)
            for middle in (end, end + QPointF(0, 5)):
                painter.drawLine(middle - reach, middle + reach)

    def _card(self, card: Card) -> None:
        cuts = self._cut is not None and card is self._cut.parent
        colour, width = (self._colours.bad, 3.5) if cuts else self._ink(card)
        chosen = card.number == self._chosen and card.kind is not Kind.MORE
        look = Look(self._narrator.face(card.number, self._step), colour.rgb(), width, chosen)
        if self._sprites:
            self._sprites.paint(self._painter, self._narrator, card, look)
        else:
            CardPainter(self._painter, self._narrator, card, look, None).paint()
        if self._is_on_path(card) and card.last_step == self._step and not look.face.is_cut:
            self._arrow(card)

    def _arrow(self, card: Card) -> None:
        """Points up the edge along which a value returns."""
        if not card.parent:
            return
        legs = pairwise(reversed(self._route(card, card.parent)))
        edge = max((QLineF(*leg) for leg in legs), key=QLineF.length)
        along = (edge.p2() - edge.p1()) / edge.length()
        across, middle = QPointF(-along.y(), along.x()) * 6, edge.center()
        corners = middle + along * 7, middle - along * 5 + across, middle - along * 5 - across
        self._painter.setPen(Qt.PenStyle.NoPen)
        self._painter.setBrush(self._colours.x)
        self._painter.drawPolygon(QPolygonF(corners))

    def _callout(self, cut: Card, parent: Card, visible: QRectF) -> None:
        """Why the cut happens. It stands as near as it can without hiding a card that matters."""
        painter, colours = self._painter, self._colours
        values = self._narrator.crossing(self._narrator.state(parent.number, self._step))
        font = QFont(painter.font())
        font.setPixelSize(_CALLOUT_PIXELS)
        font.setBold(True)
        size = QSizeF(max(90, QFontMetricsF(font).horizontalAdvance(values) + 20), sizes.HEIGHT)
        lit = [card.box for card in self._layout.cards if card.number in self._spotlight]

        def harm(place: tuple[QRectF, QPolygonF]) -> int:
            box = place[0]
            hidden = sum(_area(box.intersected(card)) for card in lit)
            return round(hidden + 2 * (_area(box) - _area(box.intersected(visible))))

        right, left, below = QPointF(1, 0), QPointF(-1, 0), QPointF(0, 1)
        ways = (parent, right), (parent, left), (cut, right), (cut, below), (cut, left)
        box, pointer = min((_beside(card.box, way, size) for card, way in ways), key=harm)
        fill(painter, box, colours.bad, 8)
        painter.drawPolygon(pointer)
        line = QRectF(box.left(), box.top() + 3, box.width(), 28)
        write(painter, line, "α ≥ β", colours.paper, _CALLOUT_PIXELS + 6, bold=True)
        write(painter, line.translated(0, 23), values, colours.paper, _CALLOUT_PIXELS, bold=True)


def _beside(card: QRectF, way: QPointF, size: QSizeF) -> tuple[QRectF, QPolygonF]:
    """A box next to the card, and the pointer between them."""

    def to_edge(box: QRectF) -> QPointF:
        return QPointF(way.x() * box.width() / 2, way.y() * box.height() / 2)

    tip, across, box = card.center() + to_edge(card), way.transposed() * 7, QRectF(QPointF(), size)
    box.moveCenter(tip + way * 9 + to_edge(box))
    return box, QPolygonF([tip, tip + way * 10 + across, tip + way * 10 - across])


def _area(box: QRectF) -> float:
    return box.width() * box.height()
