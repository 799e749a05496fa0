"""The search tree as a widget: choose, expand, pan and zoom, by mouse or by keyboard."""

from PyQt6.QtCore import QPointF, QRectF, Qt, pyqtSignal
from PyQt6.QtGui import (
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QTransform,
    QWheelEvent,
)
from PyQt6.QtWidgets import QWidget

from tictactoe.coach.trace import ROOT, Trace
from tictactoe.gui import theme
from tictactoe.gui.forms import font_growth
from tictactoe.gui.panels.search.layout import TWO_COLUMNS, TreeLayout
from tictactoe.gui.panels.search.painter import TreePainter, handle_of
from tictactoe.gui.pen import inset, outline

_Key = Qt.Key
_ARROWS: dict[int, QPointF] = {
    _Key.Key_Left: QPointF(-1, 0),
    _Key.Key_Right: QPointF(1, 0),
    _Key.Key_Up: QPointF(0, -1),
    _Key.Key_Down: QPointF(0, 1),
}
_ZOOMS: dict[int, int] = {_Key.Key_Plus: 1, _Key.Key_Equal: 1, _Key.Key_Minus: -1}
_STEPS: dict[int, int] = {_Key.Key_Comma: -1, _Key.Key_Period: 1}
_ZOOM_FACTOR, _ZOOM_RANGE = 1.25, (0.4, 4.0)
_MARGIN = 10
_PAN_PIXELS = 60
_DRAG_PIXELS = 5


class TreeView(QWidget):
    nodeChosen = pyqtSignal(int)
    stepped = pyqtSignal(int)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.tree: TreeLayout | None = None
        self.chosen = ROOT
        self.zoom = font_growth(self)
        self.origin = QPointF(_MARGIN, _MARGIN)
        """Where the tree's top left corner is in the widget."""
        self._grab = QPointF()
        self._dragging = False

    def show_trace(self, trace: Trace | None) -> None:
        self.tree = TreeLayout(trace, self._is_narrow()) if trace else None
        self.chosen, self.origin = ROOT, QPointF(_MARGIN, _MARGIN)
        self.update()

    def show_step(self, step: int) -> None:
        if self.tree:
            self.tree.go_to_step(step)
            self._reveal(self.tree, self.tree.trace.steps[step])

    def zoom_by(self, notches: float, around: QPointF | None = None) -> None:
        if around is None:
            box = self.tree.boxes[self.chosen] if self.tree else QRectF()
            around = self._transform().map(box.topLeft())
        zoom = max(_ZOOM_RANGE[0], min(_ZOOM_RANGE[1], self.zoom * _ZOOM_FACTOR**notches))
        shift = (around - self.origin) * (1 - zoom / self.zoom)
        self.zoom = zoom
        self._pan(shift)

    def paintEvent(self, event: QPaintEvent | None) -> None:
        colours, frame = theme.current(), QRectF(self.rect())
        with QPainter(self) as painter:
            painter.fillRect(frame, colours.paper)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.tree:
                painter.setTransform(self._transform())
                visible = self._transform().inverted()[0].mapRect(frame)
                ratio = round(self.zoom * self.devicePixelRatioF(), 2)
                TreePainter(painter, self.tree, ratio).paint(visible, self.chosen)
                painter.resetTransform()
            focused = self.hasFocus()
            outline(
                painter,
                inset(frame, 0.5),
                colours.x if focused else colours.grid,
                3 if focused else 1,
                0,
            )

    def resizeEvent(self, event: QResizeEvent | None) -> None:
        if self.tree:
            self.tree.indented = self._is_narrow()
            self.tree.arrange()
            self._scroll_to(self.tree, self.chosen)

    def keyPressEvent(self, event: QKeyEvent | None) -> None:
        key, tree = event.key() if event else 0, self.tree
        if not event or not tree:
            super().keyPressEvent(event)
        elif key in _ARROWS and event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self._pan(_ARROWS[key] * -_PAN_PIXELS)
        elif key in _ARROWS:
            self._walk(tree, key)
        elif key in (_Key.Key_Return, _Key.Key_Enter, _Key.Key_Space):
            self._toggle(tree, self.chosen)
        elif key in _ZOOMS:
            self.zoom_by(_ZOOMS[key])
        elif key in _STEPS:
            self.stepped.emit(_STEPS[key])
        elif key in (_Key.Key_0, _Key.Key_Home):
            self.zoom = font_growth(self)
            self._choose(tree, self.chosen if key == _Key.Key_0 else ROOT)
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent | None) -> None:
        if event:
            self._grab, self._dragging = event.position(), False

    def mouseMoveEvent(self, event: QMouseEvent | None) -> None:
        shift = event.position() - self._grab if event else QPointF()
        if self._dragging or shift.manhattanLength() > _DRAG_PIXELS:
            self._grab, self._dragging = self._grab + shift, True
            self._pan(shift)

    def mouseReleaseEvent(self, event: QMouseEvent | None) -> None:
        if not event or not self.tree or self._dragging:
            return
        point = self._transform().inverted()[0].map(event.position())
        for number, box in self.tree.boxes.items():
            if inset(handle_of(box), -4).contains(point) or (
                box.contains(point) and number == self.chosen
            ):
                self._toggle(self.tree, number)
                return
            if box.contains(point):
                self._choose(self.tree, number)
                return

    def wheelEvent(self, event: QWheelEvent | None) -> None:
        if event and event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.zoom_by(event.angleDelta().y() / 120, event.position())
        elif event:
            self._pan(QPointF(event.angleDelta()) / 2)

    def _is_narrow(self) -> bool:
        return self.width() < TWO_COLUMNS * font_growth(self) + 2 * _MARGIN

    def _transform(self) -> QTransform:
        return QTransform(self.zoom, 0, 0, self.zoom, self.origin.x(), self.origin.y())

    def _walk(self, tree: TreeLayout, key: int) -> None:
        number, parent = self.chosen, tree.trace.node(self.chosen).parent
        if key == _Key.Key_Right:
            tree.set_expanded(number, True)
            self._choose(tree, next(iter(tree.children(number)), number))
        elif key == _Key.Key_Left and number in tree.expanded and tree.children(number):
            self._toggle(tree, number)
        elif key == _Key.Key_Left:
            self._choose(tree, max(parent, ROOT))
        elif number != ROOT:
            siblings = tree.children(parent)
            index = siblings.index(number) + round(_ARROWS[key].y())
            self._choose(tree, siblings[max(0, min(len(siblings) - 1, index))])

    def _toggle(self, tree: TreeLayout, number: int) -> None:
        tree.set_expanded(number, number not in tree.expanded)
        if number in tree.expanded and (children := tree.children(number)):
            self._reveal(tree, children[0])
        self._choose(tree, number)

    def _choose(self, tree: TreeLayout, number: int) -> None:
        self._reveal(tree, number)
        self.nodeChosen.emit(number)

    def _reveal(self, tree: TreeLayout, number: int) -> None:
        self.chosen = number
        if number != ROOT:
            self._scroll_to(tree, tree.trace.node(number).parent, sideways_only=True)
        self._scroll_to(tree, number)

    def _scroll_to(self, tree: TreeLayout, number: int, sideways_only: bool = False) -> None:
        box, room = (
            self._transform().mapRect(tree.boxes[number]),
            inset(QRectF(self.rect()), _MARGIN),
        )
        across = max(room.left() - box.left(), min(0.0, room.right() - box.right()))
        down = max(room.top() - box.top(), min(0.0, room.bottom() - box.bottom()))
        self._pan(QPointF(across, 0 if sideways_only else down))

    def _pan(self, shift: QPointF) -> None:
        """The tree can never be pushed out of sight."""
        size = self.tree.bounds.size() * self.zoom if self.tree else QRectF().size()
        wanted = self.origin + shift
        left = max(min(_MARGIN, self.width() - size.width() - _MARGIN), min(_MARGIN, wanted.x()))
        top = max(min(_MARGIN, self.height() - size.height() - _MARGIN), min(_MARGIN, wanted.y()))
        self.origin = QPointF(left, top)
        self.update()
