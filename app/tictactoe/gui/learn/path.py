"""The path: a winding road of round steps, which are lessons and opponents."""

import textwrap
from functools import partial
from itertools import pairwise

from PyQt6.QtCore import QPointF, QSize, Qt, pyqtSignal
from PyQt6.QtGui import QIcon, QPainter, QPainterPath, QPaintEvent, QPixmap, QResizeEvent
from PyQt6.QtWidgets import QGridLayout, QSizePolicy, QToolButton, QWidget

from tictactoe.coach.training.course import Course
from tictactoe.coach.training.path import STEPS, Duel, Lesson
from tictactoe.gui.board.pictures import paint_thumbnail
from tictactoe.gui.board.scene import scene_of
from tictactoe.gui.common import faces, theme
from tictactoe.gui.common.pen import fill, inset, outline, painting, pen
from tictactoe.phrases import say, tr, training
from tictactoe.phrases.game import listed

_STEP_WIDTH, _DISC = 7.6, 4.6
"""In lines of text."""
_MOST_COLUMNS, _PIXELS, _LETTERS = 5, 192, 13


class PathView(QWidget):
    stepChosen = pyqtSignal(object)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._grid, self._columns = QGridLayout(self), 0
        self._done: set[Lesson | Duel] = set()
        self.buttons = {step: QToolButton(self) for step in STEPS}
        for step, button in self.buttons.items():
            button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            button.setCursor(Qt.CursorShape.PointingHandCursor)
            button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            button.clicked.connect(partial(self.stepChosen.emit, step))

    def show_course(self, course: Course, following: Lesson | Duel | None) -> None:
        self._done = set(filter(course.has_finished, STEPS))
        for step, button in self.buttons.items():
            variant = step.puzzle.variant if isinstance(step, Lesson) else step.variant
            words = [training.step_name(step), say(variant.title)]
            state = tr("next") if step == following else tr("done") if step in self._done else ""
            lines = words if isinstance(step, Duel) else textwrap.wrap(words[0], _LETTERS)
            disc = _disc(step, step == following)
            button.setIcon(QIcon(faces.ticked(disc) if step in self._done else disc))
            button.setText("\n".join([*lines, ""][:2]))
            button.setAccessibleName(listed(filter(None, (*words, state))))
        self.update()

    def resizeEvent(self, event: QResizeEvent | None) -> None:
        """Every other row runs backwards."""
        line = self.fontMetrics().height()
        columns = max(2, min(_MOST_COLUMNS, int(self.width() / (_STEP_WIDTH * line))))
        for column in range(_MOST_COLUMNS):
            self._grid.setColumnStretch(column, column < columns)
        for index, button in enumerate(self.buttons.values()):
            button.setIconSize(QSize(line, line) * _DISC)
            if columns != self._columns:
                row, place = divmod(index, columns)
                self._grid.addWidget(button, row, columns - 1 - place if row % 2 else place)
        self._columns = columns

    def paintEvent(self, event: QPaintEvent | None) -> None:
        colours, half = theme.current(), self.fontMetrics().height() * _DISC / 2
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for (step, one), (_, other) in pairwise(self.buttons.items()):
                start, end = (
                    QPointF(b.geometry().center().x(), b.y() + half + 6) for b in (one, other)
                )
                # Between two rows it swings outwards, round the step's name.
                outwards = one.width() * (0.65 if start.x() > self.width() / 2 else -0.65)
                swing, road = (
                    QPointF(outwards if start.y() != end.y() else 0, 0),
                    QPainterPath(start),
                )
                road.cubicTo(start + swing, end + swing, end)
                ink = colours.good if step in self._done else theme.faded(colours.grid, 0.4)
                painter.strokePath(road, pen(ink, half / 4))


def _disc(step: Lesson | Duel, is_next: bool) -> QPixmap:
    colours = theme.current()
    with painting(pixmap := QPixmap(_PIXELS, _PIXELS)) as (painter, box):
        box = inset(box, 8)
        fill(painter, box, colours.glow if is_next else colours.paper, _PIXELS)
        if isinstance(step, Duel):
            painter.drawPixmap(inset(box, 18).toRect(), faces.of_level(step.level))
        else:
            paint_thumbnail(painter, inset(box, 28), scene_of(step.puzzle.position))
        outline(painter, box, colours.x if is_next else colours.grid, 14 if is_next else 4, _PIXELS)
    return pixmap
