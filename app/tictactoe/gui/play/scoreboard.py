"""The two players and the running score. The one to move stands out, and each card is a button."""

import math
from collections.abc import Callable
from typing import NamedTuple

from PyQt6.QtCore import QPoint, QPointF, QRect, QRectF, Qt, pyqtSignal
from PyQt6.QtGui import QPainter, QPaintEvent, QPixmap, QResizeEvent
from PyQt6.QtWidgets import QAbstractButton, QWidget

from tictactoe.game.game import PlayedGame, Score
from tictactoe.gui.board.scene import Scene
from tictactoe.gui.board.stone import GAP, draw_stone
from tictactoe.gui.look import theme
from tictactoe.gui.look.pen import (
    DASHED,
    LEFT,
    RIGHT,
    draw_chevron,
    draw_mark,
    fill,
    inset,
    outline,
    pen,
    write,
)
from tictactoe.phrases import club, tr
from tictactoe.phrases import game as phrases
from tictactoe.phrases.sides import side
from tictactoe.rules import Mark

_LITTLE_TIME = 10
_ELIDED = Qt.TextElideMode.ElideRight
_NARROW = 9
"""In lines of text, like the other measures here, so that all of it grows with the font."""


def draw_side(painter: QPainter, box: QRectF, mark: Mark, stones: bool) -> None:
    if stones:
        cell = inset(box, box.width() * 0.16)
        draw_stone(painter, cell, mark)
        if mark is Mark.X:
            # Off the wood, a black stone would be lost in a dark theme.
            painter.setPen(pen(theme.current().muted, max(1.0, cell.width() * 0.03)))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawEllipse(inset(cell, cell.width() * GAP))
    else:
        draw_mark(painter, box, mark, theme.current().of(mark))


def side_picture(mark: Mark, stones: bool) -> QPixmap:
    pixmap = QPixmap(72, 72)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        draw_side(painter, QRectF(pixmap.rect()), mark, stones)
    return pixmap


class Facts(NamedTuple):
    name: str = ""
    detail: str = ""
    wins: int = 0
    active: bool = False
    stones: bool = False


class PlayerCard(QAbstractButton):
    def __init__(self, mark: Mark, parent: QWidget) -> None:
        super().__init__(parent)
        self.mark, self.facts = mark, Facts()
        self.time_left: float | None = None
        self.setObjectName(f"{mark}Card")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setToolTip(tr("Choose who plays this side"))

    def paintEvent(self, event: QPaintEvent | None) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            box = inset(QRectF(self.rect()), 1.5)
            self._paint_frame(painter, box)
            self._paint_facts(painter, box)

    def _paint_frame(self, painter: QPainter, box: QRectF) -> None:
        colours = theme.current()
        colour = colours.of(self.mark)
        if self.facts.active or self.underMouse():
            fill(painter, box, colours.glow if self.underMouse() else colours.paper, 10)
        if self.facts.active:
            outline(painter, box, colour, 2.5, 10)
        else:
            outline(painter, box, theme.faded(colours.grid, 0.5), 1, 10)
        if self.hasFocus():
            outline(painter, inset(box, 4), colours.text, 1.5, 7, DASHED)

    def _paint_facts(self, painter: QPainter, box: QRectF) -> None:
        line, colours, facts = self.fontMetrics().height(), theme.current(), self.facts
        size = min(box.height(), box.width() * 0.24)
        growth = max(1.0, min(1.3, size / (3 * line)))
        left = QRectF(box.left() + 2, box.center().y() - size / 2, size, size)
        draw_side(painter, left, self.mark, facts.stones)
        right = QRectF(box.right() - size * 0.8 - 4, left.top(), size * 0.8, size)
        write(painter, right, str(facts.wins), colours.text, size * 0.52, bold=True)
        room = QRectF(left.right(), box.center().y() - line, right.left() - left.right(), line)
        if self.time_left is not None:
            # It takes the second line, in large figures. The level is in the card's menu.
            ink = colours.bad if self.time_left < _LITTLE_TIME else colours.text
            above, below = room.translated(0, -0.3 * line), room.translated(0, line * growth)
            name = self.fontMetrics().elidedText(facts.name, _ELIDED, round(room.width() * 1.3))
            write(painter, above, name, colours.text, line * 0.85 * growth, LEFT, bold=True)
            time = club.time_left(self.time_left)
            write(painter, below, time, ink, line * 1.3 * growth, LEFT, bold=facts.active)
            return
        if box.width() > _NARROW * line:
            room.setRight(room.right() - line)
            draw_chevron(painter, QPointF(room.right() + line / 2, box.center().y()), colours.muted)
        # A long name shrinks a little before it is cut.
        longest = round(room.width() * 1.45 / growth)
        name, detail = (
            self.fontMetrics().elidedText(text, _ELIDED, longest)
            for text in (facts.name, facts.detail)
        )
        first = room if detail else room.translated(0, line / 2)
        write(painter, first, name, colours.text, line * 0.95 * growth, LEFT, bold=True)
        write(
            painter,
            room.translated(0, line * growth),
            detail,
            colours.muted,
            line * 0.74 * growth,
            LEFT,
        )


class Scoreboard(QWidget):
    """The cards stand one above the other where there is room, and otherwise side by side."""

    seatChosen = pyqtSignal(object)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.cards = {mark: PlayerCard(mark, self) for mark in Mark}
        self._draws, self._draws_box = 0, QRectF()
        for card in self.cards.values():
            card.clicked.connect(self._pass_click)

    def show_game(self, game: PlayedGame, score: Score, scene: Scene) -> None:
        record, seats = game.record, game.seats
        outcome = record.outcome if scene.position is record.position else scene.position.outcome
        active, stones = outcome.winner if outcome else scene.position.to_move, scene.stones
        if game.turn and scene.position is record.position:
            active = game.turn.mark
        for mark, card in self.cards.items():
            name = spoken = phrases.player_name(seats, mark, record.variant)
            detail = "" if mark is not active else tr("winner") if outcome else tr("to move")
            if level := seats.of(mark).level:
                name = tr("Computer")
                detail = phrases.level_name(level, record.variant)
                spoken = tr("Computer ({level})", level=detail)
            card.setAccessibleName(tr("{mark}: {name}", mark=side(mark), name=spoken))
            wins = score.wins if mark is game.your_side else score.losses
            card.facts = Facts(name, detail, wins, mark is active, stones)
        self._draws = score.draws
        self.setAccessibleName(phrases.score(game, score))
        self.update()

    def show_clocks(self, time_left: Callable[[Mark], float]) -> None:
        """A game without a clock has endless time."""
        for mark, card in self.cards.items():
            seconds = time_left(mark)
            card.time_left = None if seconds == math.inf else seconds
            said = "" if card.time_left is None else tr("{time} left", time=club.time_left(seconds))
            if said != card.accessibleDescription():
                card.setAccessibleDescription(said)
                card.update()

    def resizeEvent(self, event: QResizeEvent | None) -> None:
        line, width = self.fontMetrics().height(), self.width()
        height = self.height() - line - 2
        if height > 5 * line:
            box, step = QRect(0, 0, width, height // 2 - 3), QPoint(0, height // 2 + 3)
        else:
            box, step = QRect(0, 0, width // 2 - 4, height), QPoint(width // 2 + 4, 0)
        for index, card in enumerate(self.cards.values()):
            card.setGeometry(box.translated(step * index))
        self._draws_box = QRectF(0, height + 2, width - 10, line)

    def paintEvent(self, event: QPaintEvent | None) -> None:
        if self._draws:
            text, pixels = tr("{count} drawn", count=self._draws), self._draws_box.height() * 0.78
            with QPainter(self) as painter:
                write(painter, self._draws_box, text, theme.current().muted, pixels, RIGHT)

    def _pass_click(self) -> None:
        if isinstance(card := self.sender(), PlayerCard):
            self.seatChosen.emit(card)
