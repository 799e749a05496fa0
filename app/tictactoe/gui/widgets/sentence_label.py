"""A label of plain text that fits itself to its room. A cell's name in it can be clicked."""

import re
from collections.abc import Iterator

from PyQt6.QtCore import QEvent, QPointF, QRectF, Qt, pyqtSignal
from PyQt6.QtGui import (
    QHideEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QTextLayout,
    QTextOption,
)
from PyQt6.QtWidgets import QLabel, QWidget

from tictactoe.gui.board.scene import Scene
from tictactoe.gui.look.forms import larger
from tictactoe.gui.look.pen import DOTTED, SOLID, pen
from tictactoe.rules import Cell

_SMALLEST = 0.8
_NAME = re.compile(r"\b[a-z][0-9]{1,2}\b", re.ASCII)


class SentenceLabel(QLabel):
    """Rich text would obey what users write, so the label lays its own words out to find them."""

    cellPointed = pyqtSignal(object)
    """A cell, or None once the pointer has left it."""
    cellChosen = pyqtSignal(int)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._cells: dict[str, Cell] = {}
        self._starred: tuple[Cell, ...] = ()
        self._pointed: Cell | None = None
        self.largest = 1.0
        """How many times the usual size the text is, where there is room."""
        self.setMouseTracking(True)

    def show_sentence(self, text: str, scene: Scene) -> None:
        """The names of the scene's starred cells can be clicked."""
        grid, words = scene.position.variant.grid, set(_NAME.findall(text))
        names = enumerate(grid.names(range(grid.size))) if words else ()
        self._cells = {name: cell for cell, name in names if name in words}
        self._starred = scene.overlay.suggested
        if text != self.text():
            self._point_at(None)
        self.setText(text)
        self.update()

    def names(self) -> Iterator[tuple[Cell, QRectF]]:
        """Each cell that is named, and where its name stands."""
        layout = self._laid_out()
        for found in _NAME.finditer(self.text()):
            # Qt counts in UTF-16.
            start = len(self.text()[: found.start()].encode("utf-16-le", "surrogatepass")) // 2
            line = layout.lineForTextPosition(start)
            if found[0] in self._cells and line.isValid():
                left, right = (line.cursorToX(at)[0] for at in (start, start + len(found[0])))
                box = QRectF(left, line.y(), right - left, line.height())
                yield self._cells[found[0]], box.translated(layout.position())

    def paintEvent(self, event: QPaintEvent | None) -> None:
        ink = self.palette().windowText().color()
        with QPainter(self) as painter:
            painter.setPen(ink)
            self._laid_out().draw(painter, QPointF())
            for cell, box in self.names():
                painter.setPen(pen(ink, 1, SOLID if cell in self._starred else DOTTED))
                under = box.adjusted(0, 0, 0, -1).toRect()
                painter.drawLine(under.bottomLeft(), under.bottomRight())

    def mouseMoveEvent(self, event: QMouseEvent | None) -> None:
        self._point_at(self._cell_under(event))

    def mouseReleaseEvent(self, event: QMouseEvent | None) -> None:
        cell, clicked = self._cell_under(event), event and event.button()
        if cell in self._starred and clicked is Qt.MouseButton.LeftButton:
            self.cellChosen.emit(cell)

    def leaveEvent(self, event: QEvent | None) -> None:
        self._point_at(None)

    def hideEvent(self, event: QHideEvent | None) -> None:
        self._point_at(None)

    def _cell_under(self, event: QMouseEvent | None) -> Cell | None:
        near = ((cell, box.adjusted(-3, 0, 3, 0)) for cell, box in self.names())
        return next((cell for cell, box in near if event and box.contains(event.position())), None)

    def _point_at(self, cell: Cell | None) -> None:
        if cell != self._pointed:
            self._pointed, shape = cell, Qt.CursorShape
            self.setCursor(shape.PointingHandCursor if cell in self._starred else shape.ArrowCursor)
            self.cellPointed.emit(cell)

    def _laid_out(self) -> QTextLayout:
        room, factor = QRectF(self.contentsRect()), self.largest
        layout, height = self._wrapped(factor)
        while height > room.height() and factor > _SMALLEST:
            layout, height = self._wrapped(factor := factor * 0.92)
        centred = self.alignment() & Qt.AlignmentFlag.AlignVCenter
        spare = max(0, room.height() - height) if centred else 0
        layout.setPosition(room.topLeft() + QPointF(0, spare // 2))
        return layout

    def _wrapped(self, factor: float) -> tuple[QTextLayout, float]:
        text = self.text().replace("\n", "\N{LINE SEPARATOR}")
        layout, height = QTextLayout(text, larger(self, factor, bold=False), self), 0.0
        option = QTextOption(self.alignment() & Qt.AlignmentFlag.AlignHorizontal_Mask)
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        layout.setTextOption(option)
        layout.beginLayout()
        while (line := layout.createLine()).isValid():
            line.setLineWidth(self.contentsRect().width())
            line.setPosition(QPointF(0, height))
            height += line.height()
        layout.endLayout()
        return layout, height
