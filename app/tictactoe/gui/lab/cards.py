"""Paints one card of a search tree: a small board, its value, and its α and β."""

from collections.abc import Hashable
from typing import NamedTuple

from PyQt6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt
from PyQt6.QtGui import QColor, QFont, QFontMetricsF, QPainter

from tictactoe.engine.alphabeta import Source
from tictactoe.gui.lab import thumbnails
from tictactoe.gui.lab.layout import BOARD, TAG_HEIGHT, Card, Kind
from tictactoe.gui.lab.scenes import scene_at
from tictactoe.gui.look import theme
from tictactoe.gui.look.pen import CENTRED, DASHED, DOTTED, LEFT, fill, inset, outline, pen, write
from tictactoe.lab.trace import ROOT, Bound
from tictactoe.phrases import tr
from tictactoe.phrases.searching import Narrator

_RADIUS = 6
_VALUE_PIXELS, _WINDOW_PIXELS = 14, 12
_LEAF_BOARD, _LEAF_VALUE = 35, 18
_SCORES_MEASURED = 300
_MOST_LISTED_CUTS = 4


class Face(NamedTuple):
    """The words on a card. α and β are empty where the card has none."""

    value: str
    alpha: str
    beta: str


def face(narrator: Narrator, card: Card, step: int) -> Face:
    state = narrator.state(card.number, step)
    if card.kind is not Kind.BRANCH or not narrator.trace.prunes:
        return Face(narrator.value(state), "", "")
    alpha, beta = narrator.score(state.alpha), narrator.score(state.beta)
    return Face(narrator.value(state), f"α {alpha}", f"β {beta}")


def score_width(narrator: Narrator, font: QFont) -> float:
    """The room for the longest value, with a sign before it."""
    font = QFont(font)
    font.setPixelSize(_VALUE_PIXELS - 1)
    font.setBold(True)
    texts = {narrator.score(score) for score in narrator.trace.scores[:_SCORES_MEASURED]}
    return max(QFontMetricsF(font).horizontalAdvance(f"≥ {text}") for text in texts) + 6


def handle_of(card: Card) -> QRectF:
    """The button that opens a card."""
    return QRectF(card.box.center().x() - 6, card.box.bottom() - 4, 12, 12)


class Look(NamedTuple):
    """How a card stands out."""

    edge: int
    """A colour, as RGB."""
    width: float
    chosen: bool


def sprite_key(narrator: Narrator, card: Card, look: Look, step: int) -> Hashable:
    """All that the picture of a card depends on. Once its search is over, the step does not."""
    is_live = card.kind is Kind.BRANCH and step <= card.last_step
    states = (
        (narrator.state(card.number, step), narrator.state(card.number, step - 1))
        if is_live
        else ()
    )
    return (
        card.number,
        card.kind,
        card.hidden,
        card.box.width(),
        card.slim,
        not card.children,
        look,
        states,
    )


def surroundings(card: Card) -> QRectF:
    """The box with the tag above it, the handle below and the ring around."""
    return card.box.adjusted(-5, -TAG_HEIGHT - 2, 5, 10)


class CardPainter:
    """`ratio` is device pixels to a unit. Without one, boards are drawn as vectors."""

    def __init__(
        self, painter: QPainter, narrator: Narrator, step: int, ratio: float | None
    ) -> None:
        self._painter, self._narrator, self._step, self._ratio = painter, narrator, step, ratio
        self._trace = narrator.trace
        self._colours = theme.current()

    def paint(self, card: Card, look: Look) -> None:
        painter, colours, box, edge = self._painter, self._colours, card.box, QColor(look.edge)
        if card.kind is Kind.CUT:
            fill(painter, box, colours.bad if look.chosen else colours.paper, _RADIUS)
            outline(painter, box, colours.bad, 1.3, _RADIUS, DASHED)
        else:
            fill(painter, box, colours.glow if look.chosen else colours.paper, _RADIUS)
            outline(painter, box, edge, look.width, _RADIUS)
        if look.chosen:
            outline(painter, inset(box, -3), colours.text, 1.5, _RADIUS + 3)
        self._contents(card, look.chosen)
        if card.kind in (Kind.BRANCH, Kind.LEAF) and card.parent and not card.slim:
            self._tag(card, edge)
        if card.kind is Kind.BRANCH and not card.children and not card.slim:
            self._handle(card)

    def _name(self, card: Card) -> str:
        return self._trace.position.variant.grid.name(self._trace.node(card.number).move)

    def _tag(self, card: Card, edge: QColor) -> None:
        name = self._name(card)
        box = QRectF(0, 0, 8 + 7 * len(name), TAG_HEIGHT + 1)
        box.moveTopLeft(
            QPointF(card.box.center().x() - box.width() / 2, card.box.top() - TAG_HEIGHT)
        )
        fill(self._painter, box, self._colours.paper, 4)
        outline(self._painter, box, edge, 1, 4)
        write(self._painter, box, name, self._colours.text, 10)

    def _contents(self, card: Card, lit: bool) -> None:
        if card.kind is Kind.MORE:
            self._more(card)
        elif card.kind is Kind.CUT:
            self._cut(card, self._colours.paper if lit else self._colours.bad)
        elif card.slim:
            self._slim(card)
        else:
            self._full(card)

    def _handle(self, card: Card) -> None:
        box = handle_of(card)
        fill(self._painter, box, self._colours.paper, 6)
        outline(self._painter, box, self._colours.muted, 1.1, 6)
        for arm in (QPointF(3, 0), QPointF(0, 3)):
            self._painter.drawLine(QLineF(box.center() - arm, box.center() + arm))

    def _full(self, card: Card) -> None:
        box, words = card.box, face(self._narrator, card, self._step)
        if not words.alpha:
            self._board(card, box.center().x() - _LEAF_BOARD / 2, box.top() + 3, _LEAF_BOARD)
            below = QRectF(box.left(), box.bottom() - _LEAF_VALUE, box.width(), _LEAF_VALUE - 2)
            self._value(card, below.adjusted(2, 0, -2, 0), words.value, CENTRED)
            return
        self._board(card, box.left() + 5, box.center().y() - BOARD / 2, BOARD)
        line = QRectF(box.left() + BOARD + 9, box.top() + 3, box.width() - BOARD - 12, 18)
        self._value(card, line, words.value, LEFT)
        self._window(card, words, line.translated(0, 18), line.translated(0, 32))

    def _slim(self, card: Card) -> None:
        box, words = inset(card.box, 2), face(self._narrator, card, self._step)
        if card.number != ROOT:
            name = QRectF(box.topLeft(), QSizeF(24, box.height()))
            write(self._painter, name, self._name(card), self._colours.muted, 11)
        columns = 3 if words.alpha and card.children else 1
        cell = QRectF(box.left() + 26, box.top(), (box.width() - 26) / columns, box.height())
        self._value(card, cell, words.value, LEFT)
        if columns > 1:
            self._window(card, words, *(cell.translated(n * cell.width(), 0) for n in (1, 2)))

    def _value(self, card: Card, box: QRectF, text: str, align: Qt.AlignmentFlag) -> None:
        painter, colours = self._painter, self._colours
        if self._trace.node(card.number).source is Source.TABLE:
            text = f"↺{text}"
        write(painter, box, text, colours.text, _VALUE_PIXELS - 1, align, bold=True)
        if self._narrator.is_estimate(card.number, self._narrator.state(card.number, self._step)):
            width = QFontMetricsF(painter.font()).horizontalAdvance(text)
            left = box.left() if align == LEFT else box.center().x() - width / 2
            painter.setPen(pen(colours.muted, 1, DOTTED))
            painter.drawLine(QLineF(left, box.bottom() - 1, left + width, box.bottom() - 1))

    def _window(self, card: Card, words: Face, *boxes: QRectF) -> None:
        """A bound that has just moved stands out, and so do two that have met."""
        colours, now = self._colours, self._narrator.state(card.number, self._step)
        before = self._narrator.state(card.number, self._step - 1)
        moved = now.alpha != before.alpha, now.beta != before.beta
        for box, text, is_new in zip(boxes, (words.alpha, words.beta), moved, strict=True):
            met = now.alpha >= now.beta
            ink = colours.bad if met else colours.text
            if is_new:
                ground = colours.bad if met else colours.x
                fill(self._painter, box.adjusted(-2, 2, 0, -1), ground, 3)
                ink = colours.paper
            write(
                self._painter,
                box,
                text,
                ink,
                _WINDOW_PIXELS,
                LEFT,
                bold=is_new or (met and now.bound is Bound.SO_FAR),
            )

    def _cut(self, card: Card, ink: QColor) -> None:
        box, moves = inset(card.box, 3), self._trace.cut_moves(card.number)
        if card.slim:
            write(self._painter, box, tr("cut"), ink, 12, bold=True)
            return
        names = self._trace.position.variant.grid.names(moves)
        lines = [" ".join(names[start : start + 2]) for start in range(0, len(names), 2)]
        if len(moves) > _MOST_LISTED_CUTS:
            lines = [str(len(moves)), tr("moves")]
        line = QRectF(box.left(), box.center().y() - 7.5 * (len(lines) + 1), box.width(), 15)
        write(self._painter, line, tr("cut"), ink, 13, bold=True)
        for index, text in enumerate(lines, start=1):
            write(self._painter, line.translated(0, 15 * index), text, ink, 11)

    def _more(self, card: Card) -> None:
        box, ink = inset(card.box, 2), self._colours.muted
        if card.slim:
            write(self._painter, box, "⋯", ink, 12)
        else:
            write(self._painter, box.translated(0, -7), str(card.hidden), ink, 12)
            write(self._painter, box.translated(0, 7), tr("more"), ink, 11)

    def _board(self, card: Card, left: float, top: float, pixels: int) -> None:
        scene = scene_at(self._narrator, card.number)
        thumbnails.paint(self._painter, QPointF(left, top), pixels, scene, self._ratio)
