"""Paints the cards of a search tree: a small board, its value, and its α and β."""

from collections.abc import Hashable
from typing import NamedTuple

from PyQt6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt
from PyQt6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPixmap

from tictactoe.gui.lab import boards
from tictactoe.gui.lab.layout import BOARD, TAG_HEIGHT, Card, Kind
from tictactoe.gui.look import theme
from tictactoe.gui.look.forms import not_none
from tictactoe.gui.look.pen import CENTRED, DASHED, DOTTED, LEFT, fill, inset, outline, pen, write
from tictactoe.phrases import tr
from tictactoe.phrases.searching import Face, Narrator

_RADIUS = 6
_VALUE_PIXELS, _WINDOW_PIXELS = 13, 12
_LEAF_BOARD, _LEAF_VALUE = 35, 18
_SCORES_MEASURED = 300
_MOST_LISTED_CUTS = 4
_MOST_PIXELS_KEPT = 4_000_000


def score_width(narrator: Narrator, font: QFont) -> float:
    """The room for the longest value, with a sign before it."""
    font = QFont(font)
    font.setPixelSize(_VALUE_PIXELS)
    font.setBold(True)
    texts = {narrator.score(score) for score in narrator.trace.scores[:_SCORES_MEASURED]}
    return max(QFontMetricsF(font).horizontalAdvance(f"≥ {text}") for text in texts) + 6


def handle_of(card: Card) -> QRectF:
    """The button that opens a card."""
    return QRectF(card.box.center().x() - 6, card.box.bottom() - 4, 12, 12)


class Look(NamedTuple):
    """What a card says, and how it stands out."""

    face: Face
    edge: int
    """A colour, as RGB."""
    width: float
    chosen: bool


class Sprites:
    """Pictures of cards, kept from frame to frame, since a step changes only a few of them."""

    def __init__(self) -> None:
        self._kept: dict[Hashable, QPixmap] = {}
        self._setting: tuple[object, ...] = ()
        self._pixels = 0

    def paint(self, painter: QPainter, narrator: Narrator, card: Card, look: Look) -> None:
        camera, ratio = painter.transform(), not_none(painter.device()).devicePixelRatioF()
        setting = narrator, camera.m11(), ratio, theme.current(), narrator.side(0)
        if setting != self._setting or self._pixels > _MOST_PIXELS_KEPT:
            self._kept, self._setting, self._pixels = {}, setting, 0
        key = card.number, card.hidden, card.box.width(), card.slim, not card.children, look
        area = card.box.adjusted(-5, -TAG_HEIGHT - 2, 5, 10)  # With its tag, ring and handle.
        if key not in self._kept:
            sprite = self._kept[key] = QPixmap((area.size() * camera.m11() * ratio).toSize())
            sprite.setDevicePixelRatio(ratio)
            sprite.fill(Qt.GlobalColor.transparent)
            self._pixels += sprite.width() * sprite.height()
            with QPainter(sprite) as own:
                own.setRenderHint(QPainter.RenderHint.Antialiasing)
                own.scale(camera.m11(), camera.m11())
                own.translate(-area.topLeft())
                CardPainter(own, narrator, card, look, round(camera.m11() * ratio, 2)).paint()
        # On whole pixels, or the text would blur.
        corner = QPointF((camera.map(area.topLeft()) * ratio).toPoint()) / ratio
        painter.resetTransform()
        painter.drawPixmap(corner, self._kept[key])
        painter.setTransform(camera)


class CardPainter:
    """`ratio` is a screen's pixels to a unit. A file has none, and its boards are vectors."""

    def __init__(
        self, painter: QPainter, narrator: Narrator, card: Card, look: Look, ratio: float | None
    ) -> None:
        self._painter, self._narrator, self._ratio = painter, narrator, ratio
        self._card, self._look, self._face = card, look, look.face
        self._colours = theme.current()
        self._has_window = card.kind is Kind.BRANCH and narrator.trace.prunes

    def paint(self) -> None:
        painter, colours, card, look = self._painter, self._colours, self._card, self._look
        if card.kind is Kind.CUT:
            fill(painter, card.box, colours.bad if look.chosen else colours.paper, _RADIUS)
            outline(painter, card.box, colours.bad, 1.3, _RADIUS, DASHED)
            self._cut(colours.paper if look.chosen else colours.bad)
        else:
            fill(painter, card.box, colours.glow if look.chosen else colours.paper, _RADIUS)
            outline(painter, card.box, QColor(look.edge), look.width, _RADIUS)
        if look.chosen:
            outline(painter, inset(card.box, -3), colours.text, 1.5, _RADIUS + 3)
        if card.kind is Kind.MORE:
            self._lines(colours.muted, "⋯" if card.slim else str(card.hidden), tr("more"))
        elif card.kind is not Kind.CUT:
            self._slim() if card.slim else self._full()

    def _full(self) -> None:
        card, box, narrator = self._card, self._card.box, self._narrator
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
            outline(self._painter, tag, QColor(self._look.edge), 1, 4)
            write(self._painter, tag, name, self._colours.text, 10)
        if card.kind is Kind.BRANCH and not card.children:
            self._handle(handle_of(card))

    def _handle(self, box: QRectF) -> None:
        """On a screen a button. In a file, only a sign that the tree goes on."""
        if not self._ratio:
            write(self._painter, box.translated(0, 6), "⋮", self._colours.muted, 12)
            return
        fill(self._painter, box, self._colours.paper, 6)
        outline(self._painter, box, self._colours.muted, 1.1, 6)
        for arm in (QPointF(3, 0), QPointF(0, 3)):
            self._painter.drawLine(QLineF(box.center() - arm, box.center() + arm))

    def _slim(self) -> None:
        box, name = inset(self._card.box, 2), self._narrator.name(self._card.number)
        tag = QRectF(box.topLeft(), QSizeF(24, box.height()))
        write(self._painter, tag, name, self._colours.muted, 11)
        columns = 3 if self._has_window and self._card.children else 1
        cell = QRectF(box.left() + 26, box.top(), (box.width() - 26) / columns, box.height())
        self._value(cell, LEFT)
        if columns > 1:
            self._window(*(cell.translated(n * cell.width(), 0) for n in (1, 2)))

    def _value(self, box: QRectF, align: Qt.AlignmentFlag, pixels: int = _VALUE_PIXELS) -> None:
        painter, colours, text = self._painter, self._colours, self._face.value
        write(painter, box, text, colours.text, pixels, align, bold=True)
        if self._face.is_estimate:
            width = QFontMetricsF(painter.font()).horizontalAdvance(text)
            left = box.left() if align == LEFT else box.center().x() - width / 2
            painter.setPen(pen(colours.muted, 1, DOTTED))
            painter.drawLine(QLineF(left, box.bottom() - 1, left + width, box.bottom() - 1))

    def _window(self, *boxes: QRectF) -> None:
        """A bound that has just moved stands out, and so do two that have met."""
        colours, face = self._colours, self._face
        texts = f"α {face.alpha}", f"β {face.beta}"
        for box, text, is_new in zip(boxes, texts, face.moved, strict=True):
            ink = colours.bad if face.met else colours.text if text[2:] else colours.grid
            if is_new:
                ground, ink = colours.bad if face.met else colours.x, colours.paper
                fill(self._painter, box.adjusted(-2, 2, 0, -1), ground, 3)
            write(self._painter, box, text, ink, _WINDOW_PIXELS, LEFT, bold=is_new)

    def _cut(self, ink: QColor) -> None:
        trace = self._narrator.trace
        names = trace.position.variant.grid.names(trace.cut_moves(self._card.number))
        lines = [" ".join(names[start : start + 2]) for start in range(0, len(names), 2)]
        if len(names) > _MOST_LISTED_CUTS:
            lines = [str(len(names)), tr("moves")]
        self._lines(ink, tr("cut"), *lines)

    def _lines(self, ink: QColor, *texts: str) -> None:
        """The first is the heading, which is all that a slim card has room for."""
        box, texts = inset(self._card.box, 3), texts[:1] if self._card.slim else texts
        line = QRectF(box.left(), box.center().y() - 7.5 * len(texts), box.width(), 15)
        for row, text in enumerate(texts):
            place = line.translated(0, 15 * row)
            write(self._painter, place, text, ink, 11 if row else 13, bold=not row)

    def _board(self, left: float, top: float, pixels: int) -> None:
        if not self._narrator.numbers:
            scene = boards.scene_at(self._narrator, self._card.number)
            boards.paint(self._painter, QPointF(left, top), pixels, scene, self._ratio)
