"""The course of a game: X's chance of winning after each move."""

from collections.abc import Mapping

from PyQt6.QtCore import QLineF, QPointF, QRectF, QSize, Qt, pyqtSignal
from PyQt6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PyQt6.QtWidgets import QWidget

from tictactoe.coach.grades import GradedMove
from tictactoe.engine import Value
from tictactoe.gui.common import theme
from tictactoe.gui.common.pen import DOTTED, LEFT, SOLID, fill, inset, outline, pen, write
from tictactoe.phrases import coaching, tr
from tictactoe.phrases.sides import side
from tictactoe.rules import Mark


class ReviewChart(QWidget):
    moveChosen = pyqtSignal(int)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._moves: Mapping[int, GradedMove] = {}
        self._total = 1
        self._shown = 0

    def show_review(self, moves: Mapping[int, GradedMove], total: int, shown: int) -> None:
        self._moves, self._total, self._shown = moves, max(total, 1), shown
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(120, self.fontMetrics().height() * 4)

    def mousePressEvent(self, event: QMouseEvent | None) -> None:
        if event:
            plot = self._plot()
            self.moveChosen.emit(
                round((event.position().x() - plot.left()) / plot.width() * self._total)
            )

    def keyPressEvent(self, event: QKeyEvent | None) -> None:
        if event and event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            self.moveChosen.emit(self._shown + (1 if event.key() == Qt.Key.Key_Right else -1))
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent | None) -> None:
        colours, plot, line = theme.current(), self._plot(), self.fontMetrics().height()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            frame, focused = inset(QRectF(self.rect()), 1), self.hasFocus()
            fill(painter, frame, colours.paper, 6)
            outline(painter, frame, colours.x if focused else colours.grid, 2 if focused else 1, 6)
            here = self._point(self._shown, 0).x()
            fill(
                painter, QRectF(here - 6, frame.top() + 3, 12, frame.height() - 6), colours.glow, 3
            )
            painter.setPen(pen(colours.grid, 1))
            painter.drawLine(QLineF(self._point(0, 0), self._point(self._total, 0)))
            painter.drawLine(QLineF(self._point(self._shown, 1), self._point(self._shown, -1)))
            for mark, top in ((Mark.X, 3), (Mark.O, self.height() - line - 3)):
                label = tr(
                    "{mark} is winning",
                    mark=side(mark, next(iter(self._moves.values())).position.variant),
                )
                write(
                    painter,
                    QRectF(8, top, plot.width(), line),
                    label,
                    colours.of(mark),
                    line * 0.72,
                    LEFT,
                )
            self._paint_course(painter)

    def _paint_course(self, painter: QPainter) -> None:
        """Proofs are joined by a solid line, estimates by a dotted one."""
        colours, line = theme.current(), self.fontMetrics().height()
        points = {
            number: self._point(number, 2 * move.chance_of(Mark.X) - 1)
            for number, move in self._moves.items()
        }
        if first := self._moves.get(1):
            sign = 1 if first.position.to_move is Mark.X else -1
            points[0] = self._point(0, sign * first.best_value.outlook)
        for number, move in self._moves.items():
            painter.setPen(
                pen(colours.text, 2, DOTTED if move.value.value is Value.UNPROVEN else SOLID)
            )
            painter.drawLine(QLineF(points.get(number - 1, points[number]), points[number]))
        for number, move in self._moves.items():
            if move.is_fault:
                badge = QRectF(0, 0, line, line)
                badge.moveCenter(points[number])
                fill(painter, badge, colours.bad, line / 2)
                write(
                    painter,
                    badge,
                    coaching.grade_sign(move.grade),
                    colours.paper,
                    line * 0.68,
                    bold=True,
                )

    def _plot(self) -> QRectF:
        line = self.fontMetrics().height()
        return QRectF(self.rect()).adjusted(line, 0.8 * line, -line, -0.8 * line)

    def _point(self, number: int, outlook: float) -> QPointF:
        plot = self._plot()
        across = plot.width() * number / self._total
        return QPointF(plot.left() + across, plot.center().y() - outlook * plot.height() / 2)
