"""The two players and the running score. The one to move stands out, and each card is a button."""

from typing import NamedTuple

from PyQt6.QtCore import QEvent, QPointF, QRect, QRectF, QSize, Qt, pyqtSignal
from PyQt6.QtGui import QPainter, QPaintEvent, QPixmap, QResizeEvent
from PyQt6.QtWidgets import QAbstractButton, QWidget

from tictactoe.gui.board.stone import GAP, draw_stone
from tictactoe.gui.look import theme
from tictactoe.gui.look.pen import DASHED, LEFT, draw_mark, fill, inset, outline, pen, write
from tictactoe.phrases import game as phrases
from tictactoe.phrases import tr
from tictactoe.phrases.sides import side
from tictactoe.play.seats import Seat
from tictactoe.play.session import Session
from tictactoe.rules import Mark, Position

_WIDEST = 36
"""In lines of text, like the other measures here, so that all of it grows with the font."""
_POINTER = 7
_NARROW = 9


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
        self.setObjectName(f"{mark}Card")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setToolTip(tr("Choose who plays this side"))

    def event(self, event: QEvent | None) -> bool:
        if event and event.type() in (QEvent.Type.Enter, QEvent.Type.Leave):
            self.update()
        return super().event(event)

    def paintEvent(self, event: QPaintEvent | None) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            box = inset(QRectF(self.rect()).adjusted(0, 0, 0, -_POINTER), 1.5)
            self._paint_frame(painter, box)
            self._paint_facts(painter, box)

    def _paint_frame(self, painter: QPainter, box: QRectF) -> None:
        colours = theme.current()
        colour = colours.of(self.mark)
        if self.facts.active or self.underMouse():
            fill(painter, box, colours.glow if self.underMouse() else colours.paper, 10)
        if self.facts.active:
            outline(painter, box, colour, 2.5, 10)
            tip = QPointF(box.center().x(), box.bottom() + 6)
            painter.setBrush(colour)
            painter.drawPolygon(tip, tip + QPointF(-6, -6), tip + QPointF(6, -6))
        else:
            outline(painter, box, theme.faded(colours.grid, 0.5), 1, 10)
        if self.hasFocus():
            outline(painter, inset(box, 4), colours.text, 1.5, 7, DASHED)

    def _paint_facts(self, painter: QPainter, box: QRectF) -> None:
        line, colours, facts = self.fontMetrics().height(), theme.current(), self.facts
        size = min(box.height(), box.width() * 0.24)
        left = QRectF(box.left() + 2, box.center().y() - size / 2, size, size)
        draw_side(painter, left, self.mark, facts.stones)
        right = QRectF(box.right() - size * 0.8 - 4, left.top(), size * 0.8, size)
        write(painter, right, str(facts.wins), colours.text, size * 0.52, bold=True)
        room = QRectF(left.right(), box.center().y() - line, right.left() - left.right(), line)
        if box.width() > _NARROW * line:
            room.setRight(room.right() - line)
            painter.setPen(pen(colours.muted, 1.5))
            tip, arm = QPointF(room.right() + line / 2, box.center().y() + 2), line / 4.5
            painter.drawPolyline(tip + QPointF(-arm, -arm), tip, tip + QPointF(arm, -arm))
        # A long name shrinks a little before it is cut.
        longest = round(room.width() * 1.45)
        name, detail = (
            self.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, longest)
            for text in (facts.name, facts.detail)
        )
        first = room if detail else room.translated(0, line / 2)
        write(painter, first, name, colours.text, line * 0.88, LEFT, bold=True)
        write(painter, room.translated(0, line), detail, colours.muted, line * 0.74, LEFT)


class Scoreboard(QWidget):
    seatChosen = pyqtSignal(object)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.cards = {mark: PlayerCard(mark, self) for mark in Mark}
        self._draws = 0
        for card in self.cards.values():
            card.clicked.connect(self._pass_click)

    def show_session(self, session: Session, shown: Position, stones: bool) -> None:
        record = session.record
        outcome = record.outcome if shown is record.position else shown.outcome
        active = outcome.winner if outcome else shown.to_move
        for mark, card in self.cards.items():
            name = phrases.player_name(record.seats, mark, record.variant)
            if stones and record.seats.of(mark) == Seat() and not record.seats.you:
                name = side(mark)
            card.setAccessibleName(tr("{mark}: {name}", mark=side(mark), name=name))
            detail = "" if mark is not active else tr("winner") if outcome else tr("to move")
            if level := record.seats.of(mark).level:
                name, detail = tr("Computer"), phrases.level_name(level, record.variant)
            card.facts = Facts(name, detail, session.wins(mark), mark is active, stones)
        self._draws = session.score.draws
        self.setAccessibleName(phrases.score(session))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(300, self.fontMetrics().height() * 2 + 26)

    def resizeEvent(self, event: QResizeEvent | None) -> None:
        line = self.fontMetrics().height()
        width = min(self.width(), _WIDEST * line)
        gap = min(4 * line, round(width * 0.16))
        box = QRect((self.width() - width) // 2, 0, (width - gap) // 2, self.height())
        for index, card in enumerate(self.cards.values()):
            card.setGeometry(box.translated(index * (box.width() + gap), 0))

    def paintEvent(self, event: QPaintEvent | None) -> None:
        line, colour = self.fontMetrics().height(), theme.current().muted
        left, right = self.cards[Mark.X].geometry().right() + 3, self.cards[Mark.O].x() - 3
        top = QRectF(left, (self.height() - _POINTER) / 2 - line, right - left, line)
        with QPainter(self) as painter:
            write(painter, top, str(self._draws), colour, line * 0.95, bold=True)
            write(painter, top.translated(0, line), tr("drawn"), colour, line * 0.7)

    def _pass_click(self) -> None:
        if isinstance(card := self.sender(), PlayerCard):
            self.seatChosen.emit(card)
