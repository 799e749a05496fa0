"""The celebration of a win: confetti that bursts from the winning line."""

import math
from random import Random
from typing import NamedTuple

from PyQt6.QtCore import QPointF, QRectF, Qt
from PyQt6.QtGui import QColor, QPainter

from tictactoe.gui.board.style import Layout
from tictactoe.gui.common.pen import draw_star
from tictactoe.rules import Line

MILLISECONDS = 1900

_PIECES = 120
_COLOURS = ("#ff4f6d", "#ffc21f", "#25c685", "#2f9bff", "#a970ff", "#ff8a2b")
# Lengths are in board sides, and times in shares of a piece's flight.
_DRAG, _FALL = 6.0, 0.62
_LATEST_START = 0.22


class _Piece(NamedTuple):
    place: float
    """How far along the line it starts. The bursts run along it in that order."""
    throw: QPointF
    size: float
    spin: float
    colour: QColor
    is_star: bool


class Confetti:
    def __init__(self, cells: Line) -> None:
        self._cells = cells
        rng = Random()
        self._pieces = [_piece(number, rng) for number in range(_PIECES)]

    def paint(self, painter: QPainter, layout: Layout, progress: float) -> None:
        scale = max(layout.area.width(), layout.area.height())
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        for piece in self._pieces:
            age = (progress - piece.place * _LATEST_START) / (1 - _LATEST_START)
            if not 0 < age < 1:
                continue
            source = layout.box(self._cells[int(piece.place * len(self._cells))]).center()
            # Thrown partly towards the middle, so that a line at the edge does not lose half.
            throw = piece.throw + (layout.area.center() - source) * (0.6 / scale)
            flutter = 0.015 * age * math.sin(piece.spin * age / 40)
            way = throw * (1 - math.exp(-_DRAG * age)) + QPointF(flutter, _FALL * age**2)
            painter.save()
            painter.translate(source + way * scale)
            painter.rotate(piece.spin * age)
            painter.setOpacity(min(1.0, 4 * (1 - age)))
            painter.setBrush(piece.colour)
            size = piece.size * scale * min(1.0, 0.3 + 10 * age)
            if piece.is_star:
                draw_star(painter, QPointF(), size * 1.3)
            else:
                # A strip of paper looks narrower as it tumbles.
                height = size * (0.25 + 0.75 * abs(math.cos(piece.spin * age / 60)))
                painter.drawRect(QRectF(-size * 0.8, -height / 2, size * 1.6, height))
            painter.restore()


def _piece(number: int, rng: Random) -> _Piece:
    angle, speed = rng.uniform(0, math.tau), 0.52 * math.sqrt(rng.random())
    return _Piece(
        place=number / _PIECES,
        throw=QPointF(speed * math.cos(angle), speed * math.sin(angle) * 0.7 - 0.15),
        size=rng.uniform(0.012, 0.024),
        spin=rng.choice((-1, 1)) * rng.uniform(200, 700),
        colour=QColor(rng.choice(_COLOURS)),
        is_star=number % 3 == 0,
    )
