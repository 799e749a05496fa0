"""The two players and the running score. The one to move stands out."""

from typing import NamedTuple

from PyQt6.QtCore import QPointF, QRectF, QSize, Qt
from PyQt6.QtGui import QPainter, QPaintEvent
from PyQt6.QtWidgets import QWidget

from tictactoe.gui import theme
from tictactoe.gui.pen import LEFT, draw_mark, fill, inset, outline, write
from tictactoe.phrases import game as phrases
from tictactoe.phrases import tr
from tictactoe.referee import Referee
from tictactoe.rules import Mark, Position

_WIDEST = 36
"""In lines of text, like the other measures here, so that all of it grows with the font."""


class _Card(NamedTuple):
    mark: Mark
    name: str
    detail: str
    wins: int
    active: bool


class Scoreboard(QWidget):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._cards: list[_Card] = []
        self._draws = 0

    def show_match(self, referee: Referee, shown: Position) -> None:
        match = referee.match
        outcome = match.outcome if shown is match.position else shown.outcome
        active = outcome.winner if outcome else shown.to_move
        self._cards, self._draws = [], referee.score.draws
        for mark in Mark:
            name = phrases.player_name(match, mark)
            detail = "" if mark is not active else tr("winner") if outcome else tr("to move")
            if mark is match.computer:
                name, detail = tr("Computer"), phrases.level_name(match.level, match.game)
            self._cards.append(_Card(mark, name, detail, referee.wins(mark), mark is active))
        self.setAccessibleName(phrases.score(referee))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(300, self.fontMetrics().height() * 2 + 26)

    def paintEvent(self, event: QPaintEvent | None) -> None:
        line, colours = self.fontMetrics().height(), theme.current()
        area = QRectF(0, 0, min(self.width(), _WIDEST * line), self.height() - 7)
        area.moveLeft((self.width() - area.width()) / 2)
        gap = min(4.0 * line, area.width() * 0.16)
        card = QRectF(area.left(), 0, (area.width() - gap) / 2, area.height())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for index, player in enumerate(self._cards):
                self._paint_card(painter, card.translated(index * (card.width() + gap), 0), player)
            top = QRectF(card.right() + 3, area.center().y() - line, gap - 6, line)
            write(painter, top, str(self._draws), colours.muted, line * 0.95, bold=True)
            write(painter, top.translated(0, line), tr("drawn"), colours.muted, line * 0.7)

    def _paint_card(self, painter: QPainter, box: QRectF, card: _Card) -> None:
        line, colours = self.fontMetrics().height(), theme.current()
        colour, box = colours.of(card.mark), inset(box, 1.5)
        if card.active:
            fill(painter, box, colours.paper, 10)
            outline(painter, box, colour, 2.5, 10)
            tip = QPointF(box.center().x(), box.bottom() + 6)
            painter.setBrush(colour)
            painter.drawPolygon(tip, tip + QPointF(-6, -6), tip + QPointF(6, -6))
        else:
            outline(painter, box, theme.faded(colours.grid, 0.5), 1, 10)
        side = min(box.height(), box.width() * 0.24)
        left = QRectF(box.left() + 2, box.center().y() - side / 2, side, side)
        draw_mark(painter, left, card.mark, colour)
        right = left.translated(box.width() - side - 6, 0)
        write(painter, right, str(card.wins), colours.text, side * 0.52, bold=True)
        room = QRectF(left.right(), box.center().y() - line, right.left() - left.right(), line)
        # A long name shrinks a little before it is cut.
        longest = max(round(room.width() * 1.25), line * 5)
        name = self.fontMetrics().elidedText(card.name, Qt.TextElideMode.ElideRight, longest)
        first = room if card.detail else room.translated(0, line / 2)
        write(painter, first, name, colours.text, line * 0.88, LEFT, bold=True)
        write(painter, room.translated(0, line), card.detail, colours.muted, line * 0.74, LEFT)
