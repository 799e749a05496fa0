"""Progress as pictures: by day, by motif and by game. Each also says its figures in words."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from PyQt6.QtCore import QLineF, QPointF, QRectF, Qt
from PyQt6.QtGui import QBrush, QPainter, QPaintEvent
from PyQt6.QtWidgets import QWidget

from tictactoe.coach.training.schedule import Counts
from tictactoe.gui.look import theme
from tictactoe.gui.look.pen import DASHED, LEFT, RIGHT, draw_tick, inset, outline, pen, write
from tictactoe.level import Level
from tictactoe.phrases import tr, training
from tictactoe.phrases.game import listed

_ROW_IN_LINES = 1.6
_DAYS_IN_LINES = 7.5
_LEAST_SCALE = 5


class GameRow(NamedTuple):
    title: str
    levels: int
    beaten: str


def _paint_counts(painter: QPainter, boxes: Sequence[QRectF]) -> None:
    """Solid for solved, dotted for helped and hatched for missed, like the chart of past games."""
    colours = theme.current()
    brushes = (
        QBrush(colours.good),
        QBrush(colours.good, Qt.BrushStyle.Dense5Pattern),
        QBrush(colours.bad, Qt.BrushStyle.BDiagPattern),
    )
    for box, brush in zip(boxes, brushes, strict=True):
        if not box.isEmpty():
            painter.fillRect(box, brush)
            outline(painter, box, colours.muted, 1, 0)


def _paint_focus(painter: QPainter, chart: QWidget) -> None:
    if chart.hasFocus():
        outline(painter, inset(QRectF(chart.rect()), 0.5), theme.current().muted, 1, 0, DASHED)


class DaysChart(QWidget):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._days: dict[date, Counts] = {}

    def show_days(self, days: dict[date, Counts]) -> None:
        self._days = days
        spoken = (listed([str(day), training.counts(n)]) for day, n in days.items() if sum(n))
        self.setAccessibleDescription("\n".join(spoken))
        self.setMinimumHeight(round(self.fontMetrics().height() * _DAYS_IN_LINES))
        self.update()

    def paintEvent(self, event: QPaintEvent | None) -> None:
        line, colours = self.fontMetrics().height(), theme.current()
        plot = QRectF(1, line, self.width() - 2, self.height() - 3.6 * line)
        step = plot.width() / len(self._days)
        unit = plot.height() / max(_LEAST_SCALE, *map(sum, self._days.values()))
        with QPainter(self) as painter:
            _paint_focus(painter, self)
            for index, counts in enumerate(self._days.values()):
                left, top, boxes = plot.left() + index * step, plot.bottom(), []
                for count in counts:
                    top -= count * unit
                    boxes.append(QRectF(left + step * 0.15, top, step * 0.7, count * unit))
                _paint_counts(painter, boxes)
                if total := sum(counts):
                    above = QRectF(left, top - line, step, line)
                    write(painter, above, str(total), colours.text, line * 0.7)
            painter.setPen(pen(colours.grid, 1))
            painter.drawLine(QLineF(plot.bottomLeft(), plot.bottomRight()))
            axis = QRectF(plot.left(), plot.bottom() + 2, plot.width(), line)
            write(painter, axis, tr("Four weeks ago"), colours.muted, line * 0.72, LEFT)
            write(painter, axis, tr("Today"), colours.muted, line * 0.72, RIGHT)
            self._paint_key(painter, axis.translated(0, line * 1.3))

    def _paint_key(self, painter: QPainter, row: QRectF) -> None:
        line, third = row.height(), row.width() / 3
        key = QRectF(row.topLeft() + QPointF(0, line * 0.15), row.size()).adjusted(
            0, 0, 0, -line * 0.3
        )
        key.setWidth(key.height())
        _paint_counts(painter, [key.translated(n * third, 0) for n in range(3)])
        for n, name in enumerate(
            (tr("At the first try"), tr("After a hint or a slip"), tr("Missed"))
        ):
            room = QRectF(row.left() + n * third + line, row.top(), third - line, line)
            write(painter, room, name, theme.current().text, line * 0.75, LEFT)


class _Rows(QWidget):
    """A name at the left of each row, and a drawing beside it."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._names: list[str] = []

    def _show_rows(self, names: list[str], spoken: list[str]) -> None:
        self._names = names
        self.setAccessibleDescription("\n".join(map(listed, zip(names, spoken, strict=True))))
        self.setMinimumHeight(round(self.fontMetrics().height() * _ROW_IN_LINES * len(names)))
        self.update()

    def paintEvent(self, event: QPaintEvent | None) -> None:
        line, split = (
            self.fontMetrics().height(),
            min(self.width() * 0.3, 12 * self.fontMetrics().height()),
        )
        with QPainter(self) as painter:
            _paint_focus(painter, self)
            for index, name in enumerate(self._names):
                top = line * (index * _ROW_IN_LINES + 0.3)
                box = QRectF(4, top, split - 10, line)
                write(painter, box, name, theme.current().text, line * 0.8, LEFT)
                self._paint_row(painter, QRectF(split, top, self.width() - split - 4, line), index)

    def _paint_row(self, painter: QPainter, box: QRectF, index: int) -> None:
        raise NotImplementedError


class MotifChart(_Rows):
    def show_motifs(self, motifs: dict[str, Counts]) -> None:
        self._counts = list(motifs.values())
        self._show_rows(list(motifs), list(map(training.counts, self._counts)))

    def _paint_row(self, painter: QPainter, box: QRectF, index: int) -> None:
        counts, line = self._counts[index], box.height()
        unit, left, boxes = box.width() * 0.58 / sum(counts), box.left(), []
        for count in counts:
            boxes.append(QRectF(left, box.top() + line * 0.1, count * unit, line * 0.8))
            left += count * unit
        _paint_counts(painter, boxes)
        share = tr("{solved} of {total} at the first try", solved=counts.solved, total=sum(counts))
        room = QRectF(left + 4, box.top(), box.right() - left - 4, line)
        write(painter, room, share, theme.current().muted, line * 0.75, RIGHT)


class GameChart(_Rows):
    def show_games(self, rows: list[GameRow]) -> None:
        self._rows = rows
        self._show_rows([row.title for row in rows], [row.beaten for row in rows])

    def _paint_row(self, painter: QPainter, box: QRectF, index: int) -> None:
        row, line, colours = self._rows[index], box.height(), theme.current()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        disc = QRectF(box.left(), box.top(), line, line)
        for number in range(len(Level)):
            if number < row.levels:
                draw_tick(painter, disc, colours.good, colours.paper)
            else:
                outline(painter, inset(disc, 1), colours.grid, 1, line / 2)
            disc.translate(line * 1.25, 0)
        words = box.adjusted(disc.left() - box.left() + 8, 0, 0, 0)
        write(painter, words, row.beaten, colours.text, line * 0.8, LEFT)
