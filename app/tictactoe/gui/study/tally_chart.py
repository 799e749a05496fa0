"""Wins, draws and losses for each game and level, as bars."""

import contextlib
from collections.abc import Iterable

from PyQt6.QtCore import QRectF, Qt
from PyQt6.QtGui import QBrush, QPainter, QPaintEvent
from PyQt6.QtWidgets import QWidget

from tictactoe.gui.look import theme
from tictactoe.gui.look.pen import LEFT, outline, write
from tictactoe.level import Level
from tictactoe.phrases import say, tr
from tictactoe.phrases.game import level_name, listed
from tictactoe.rules import find_variant
from tictactoe.storage.statistics import Tally

_LINES_PER_TALLY = 4.4
_Fill = Qt.BrushStyle


class TallyChart(QWidget):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._rows: list[tuple[str, Tally]] = []

    def show_tallies(self, tallies: Iterable[Tally]) -> None:
        rows = []
        for tally in tallies:
            # A damaged row is listed as such among the games.
            with contextlib.suppress(ValueError):
                variant, level = find_variant(tally.game), Level(tally.level)
                title = listed([say(variant.title), level_name(level, variant)])
                rows.append(
                    ((variant.grid.size, variant.name, list(Level).index(level)), title, tally)
                )
        self._rows = [(title, tally) for _, title, tally in sorted(rows)]
        spoken = (listed([title, *_counts(tally), _streaks(tally)]) for title, tally in self._rows)
        self.setAccessibleDescription("\n".join(spoken))
        self.setMinimumHeight(round(self.fontMetrics().height() * _LINES_PER_TALLY * len(rows)))
        self.update()

    def paintEvent(self, event: QPaintEvent | None) -> None:
        line, colours = self.fontMetrics().height(), theme.current()
        with QPainter(self) as painter:
            if not self._rows:
                text = tr("Finish a game against the computer to see your results here.")
                write(painter, QRectF(self.rect()), text, colours.muted, line * 0.8)
            for index, (title, tally) in enumerate(self._rows):
                top = line * (index * _LINES_PER_TALLY + 0.3)
                self._paint_tally(painter, QRectF(6, top, self.width() - 12, line), title, tally)

    def _paint_tally(self, painter: QPainter, row: QRectF, title: str, tally: Tally) -> None:
        line, colours = row.height(), theme.current()
        half = row.adjusted(0, 0, -row.width() / 2, 0)
        right = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
        write(painter, half, title, colours.text, line * 0.8, LEFT, bold=True)
        write(
            painter,
            half.translated(half.width(), 0),
            _streaks(tally),
            colours.muted,
            line * 0.75,
            right,
        )
        counts = tally.wins, tally.draws, tally.losses
        brushes = (
            QBrush(colours.good),
            QBrush(theme.faded(colours.muted, 0.7), _Fill.Dense4Pattern),
            QBrush(colours.bad, _Fill.BDiagPattern),
        )
        bar = row.translated(0, line * 1.25)
        key = QRectF(row.left(), row.top() + line * 2.65, line * 0.7, line * 0.7)
        for count, brush, label, share in zip(
            counts, brushes, _counts(tally), (0.5, 0.25, 0.25), strict=True
        ):
            bar.setWidth(row.width() * count / sum(counts))
            for box in (bar, key) if count else (key,):
                painter.fillRect(box, brush)
                outline(painter, box, colours.muted, 1, 0)
            room = QRectF(key.right() + 5, key.top(), row.width() * share - line - 6, key.height())
            write(painter, room, label, colours.text, line * 0.75, LEFT)
            bar.moveLeft(bar.right())
            key.translate(row.width() * share, 0)


def _counts(tally: Tally) -> list[str]:
    won = tr("{count} won", count=tally.wins)
    if tally.assisted_wins:
        won = tr("{count} won, {helped} with help", count=tally.wins, helped=tally.assisted_wins)
    return [won, tr("{count} drawn", count=tally.draws), tr("{count} lost", count=tally.losses)]


def _streaks(tally: Tally) -> str:
    return tr("Winning streak {now}, best {best}", now=tally.streak, best=tally.best_streak)
