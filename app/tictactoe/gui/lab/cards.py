"""The cards of a search tree, and the board that belongs to each."""

from functools import lru_cache
from typing import NamedTuple

from PyQt6.QtCore import QLineF, QPointF, QRectF, Qt
from PyQt6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen, QPixmap
from PyQt6.QtWidgets import QGraphicsItem, QStyleOptionGraphicsItem, QWidget

from tictactoe.engine.alphabeta import Source
from tictactoe.gui.board.pictures import paint_thumbnail, thumbnail
from tictactoe.gui.board.scene import Overlay, Scene, scene_of
from tictactoe.gui.common import theme
from tictactoe.gui.common.forms import not_none
from tictactoe.gui.common.pen import CENTRED, DASHED, DOTTED, LEFT, fill, inset, outline, pen, write
from tictactoe.gui.lab.layout import BOARD, TAG_HEIGHT, Card, Kind
from tictactoe.lab.check import Example
from tictactoe.lab.experiment import counted_lines
from tictactoe.lab.trace import ROOT
from tictactoe.phrases import tr
from tictactoe.phrases.searching import Face, Narrator
from tictactoe.rules import Line, cells_in

_MOST_SEPARATE_LINES = 20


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


_RADIUS = 6
_VALUE_PIXELS, _WINDOW_PIXELS = 13, 12
_LEAF_BOARD, _LEAF_VALUE = 35, 18
_SCORES_MEASURED = 300
_MOST_LISTED_CUTS = 4
_MOST_CELLS_AS_VECTORS, _FILE_ZOOM = 81, 4
SILHOUETTE_ZOOM = 0.35
"""Below this, cards are too small to read, and only the shape of the tree is drawn."""


def score_width(narrator: Narrator, font: QFont) -> float:
    """The room for the longest value, with a sign before it."""
    font = QFont(font)
    font.setPixelSize(_VALUE_PIXELS)
    font.setBold(True)
    texts = {narrator.score(score) for score in narrator.trace.scores[:_SCORES_MEASURED]}
    return max(QFontMetricsF(font).horizontalAdvance(f"≥ {text}") for text in texts) + 6


class CardLook(NamedTuple):
    """What a card says, and how it stands out."""

    face: Face
    edge: QColor
    width: float
    chosen: bool


class CardItem(QGraphicsItem):
    """On a screen it has a button that opens it. In a file its board is vectors."""

    def __init__(self, narrator: Narrator, card: Card, is_on_screen: bool) -> None:
        super().__init__()
        self._is_on_screen = is_on_screen
        self.card, self._narrator, self._colours = card, narrator, theme.current()
        self._has_window = card.kind is Kind.BRANCH and narrator.trace.prunes
        self._bounds = card.box.adjusted(-4, -TAG_HEIGHT - 2, 4, 16)
        self.look = CardLook(narrator.face(card.number, 0), self._colours.grid, 1, False)

    def show_look(self, look: CardLook) -> None:
        if look != self.look:
            self.look = look
            self.update()

    def boundingRect(self) -> QRectF:
        return self._bounds

    def paint(
        self,
        painter: QPainter | None,
        option: QStyleOptionGraphicsItem | None,
        widget: QWidget | None = None,
    ) -> None:
        self._painter = painter = not_none(painter)
        colours, card, look = self._colours, self.card, self.look
        if painter.worldTransform().m11() < SILHOUETTE_ZOOM:
            painter.setPen(QPen(colours.bad if look.face.is_cut else look.edge, 0))
            painter.setBrush(colours.text if look.chosen else colours.paper)
            painter.drawRect(card.box)
            return
        if card.kind is Kind.CUT:
            fill(painter, card.box, colours.bad if look.chosen else colours.paper, _RADIUS)
            outline(painter, card.box, colours.bad, 1.3, _RADIUS, DASHED)
            self._cut(colours.paper if look.chosen else colours.bad)
        else:
            fill(painter, card.box, colours.glow if look.chosen else colours.paper, _RADIUS)
            outline(painter, card.box, look.edge, look.width, _RADIUS)
        if look.chosen:
            outline(painter, inset(card.box, -3), colours.text, 1.5, _RADIUS + 3)
        if card.kind is Kind.MORE:
            self._lines(colours.muted, str(card.hidden), tr("more"))
        elif card.kind is not Kind.CUT:
            self._full()

    def _full(self) -> None:
        card, box, narrator = self.card, self.card.box, self._narrator
        if self._has_window:
            board = 0 if narrator.numbers else BOARD + 3
            self._board(box.left() + 5, box.center().y() - BOARD / 2, BOARD)
            line = QRectF(box.left() + board + 6, box.top() + 3, box.width() - board - 9, 18)
            self._value(line, CENTRED if narrator.numbers else LEFT)
            self._window(line.translated(0, 18), line.translated(0, 32))
        elif narrator.numbers:
            self._value(inset(box, 2), CENTRED, 16)
        else:
            self._board(box.center().x() - _LEAF_BOARD / 2, box.top() + 3, _LEAF_BOARD)
            self._value(box.adjusted(2, box.height() - _LEAF_VALUE, -2, -2), CENTRED)
        if name := narrator.name(card.number):
            tag = QRectF(0, box.top() - TAG_HEIGHT, 8 + 7 * len(name), TAG_HEIGHT + 1)
            tag.moveLeft(box.center().x() - tag.width() / 2)
            fill(self._painter, tag, self._colours.paper, 4)
            outline(self._painter, tag, self.look.edge, 1, 4)
            write(self._painter, tag, name, self._colours.text, 10)
        if card.kind is Kind.BRANCH and not card.children:
            self._handle(QRectF(box.center().x() - 6, box.bottom() - 4, 12, 12))

    def _handle(self, box: QRectF) -> None:
        if not self._is_on_screen:
            write(self._painter, box.translated(0, 6), "⋮", self._colours.muted, 12)
            return
        fill(self._painter, box, self._colours.paper, 6)
        outline(self._painter, box, self._colours.muted, 1.1, 6)
        for arm in (QPointF(3, 0), QPointF(0, 3)):
            self._painter.drawLine(QLineF(box.center() - arm, box.center() + arm))

    def _value(self, box: QRectF, align: Qt.AlignmentFlag, pixels: int = _VALUE_PIXELS) -> None:
        painter, colours, text = self._painter, self._colours, self.look.face.value
        write(painter, box, text, colours.text, pixels, align, bold=True)
        if self.look.face.is_estimate:
            width = QFontMetricsF(painter.font()).horizontalAdvance(text)
            left = box.left() if align == LEFT else box.center().x() - width / 2
            painter.setPen(pen(colours.muted, 1, DOTTED))
            painter.drawLine(QLineF(left, box.bottom() - 1, left + width, box.bottom() - 1))

    def _window(self, *boxes: QRectF) -> None:
        """A bound that has just moved stands out, and so do two that have met."""
        colours, face = self._colours, self.look.face
        texts = f"α {face.alpha}", f"β {face.beta}"
        for box, text, is_new in zip(boxes, texts, face.moved, strict=True):
            ink = colours.bad if face.met else colours.text if text[2:] else colours.grid
            if is_new:
                ground, ink = colours.bad if face.met else colours.x, colours.paper
                fill(self._painter, box.adjusted(-2, 2, 0, -1), ground, 3)
            write(self._painter, box, text, ink, _WINDOW_PIXELS, LEFT, bold=is_new)

    def _cut(self, ink: QColor) -> None:
        trace = self._narrator.trace
        names = trace.position.variant.grid.names(trace.cut_moves(self.card.number))
        lines = [" ".join(names[start : start + 2]) for start in range(0, len(names), 2)]
        if len(names) > _MOST_LISTED_CUTS:
            lines = [str(len(names)), tr("moves")]
        self._lines(ink, tr("cut"), *lines)

    def _lines(self, ink: QColor, *texts: str) -> None:
        box = inset(self.card.box, 3)
        line = QRectF(box.left(), box.center().y() - 7.5 * len(texts), box.width(), 15)
        for row, text in enumerate(texts):
            place = line.translated(0, 15 * row)
            write(self._painter, place, text, ink, 11 if row else 13, bold=not row)

    def _board(self, left: float, top: float, side: int) -> None:
        if self._narrator.numbers:
            return
        box, scene = (
            QRectF(left, top, side, side),
            scene_at(self._narrator, self.card.number),
        )
        if self._is_on_screen or scene.position.variant.grid.size > _MOST_CELLS_AS_VECTORS:
            zoom = self._painter.deviceTransform().m11() if self._is_on_screen else _FILE_ZOOM
            pixmap = _thumbnail(scene, round(side * zoom), id(self._colours))
            self._painter.drawPixmap(box, pixmap, QRectF(pixmap.rect()))
        else:
            paint_thumbnail(self._painter, box, scene)


@lru_cache(maxsize=512)
def _thumbnail(scene: Scene, pixels: int, theme_key: int) -> QPixmap:
    return thumbnail(scene, pixels)
