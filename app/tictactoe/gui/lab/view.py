"""The search tree's view: choose, open, pan and zoom, by mouse or by keyboard."""

from collections.abc import Callable

from PyQt6.QtCore import QEvent, QPoint, QRect, QRectF, QSizeF, Qt, pyqtSignal
from PyQt6.QtGui import QKeyEvent, QMouseEvent, QPainter, QResizeEvent, QTransform, QWheelEvent
from PyQt6.QtWidgets import QGraphicsView, QWidget

from tictactoe.gui.common.forms import not_none
from tictactoe.gui.lab.cards import SILHOUETTE_ZOOM, CardItem, score_width
from tictactoe.gui.lab.layout import HEIGHT, Kind, Outline
from tictactoe.gui.lab.scene import Moment, TreeScene, paint_levels
from tictactoe.lab.trace import ROOT
from tictactoe.phrases.searching import Narrator

_Key = Qt.Key
_ARROWS = _Key.Key_Left, _Key.Key_Right, _Key.Key_Up, _Key.Key_Down
_LEGIBLE, _ROOMY, _LARGEST = 0.75, 1.6, 6.0
_ZOOM_FACTOR = 1.25
_LAPTOP = QSizeF(1280, 620)
_MARGIN = 14
_DRAG_PIXELS = 5


class TreeView(QGraphicsView):
    nodeChosen = pyqtSignal()
    nodeActivated = pyqtSignal()
    """A worksheet's card is to be filled in."""
    painted = pyqtSignal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.narrator: Narrator | None = None
        self.outline: Outline | None = None
        self.zoom = 1.0
        self.keys: dict[int, Callable[[], object]] = {
            _Key.Key_Return: self._toggle,
            _Key.Key_Enter: self._toggle,
        }
        """The page adds its own."""
        self._room, self._pressed_at = QSizeF(), QPoint()
        self.tree = TreeScene(self)
        self.setScene(self.tree)
        self.setRenderHints(
            QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
        )
        self.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
        self.setDragMode(QGraphicsView.DragMode.ScrollHandDrag)
        # The levels' names stay at the edge, so a scroll cannot just shift the pixels.
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.FullViewportUpdate)

    @property
    def moment(self) -> Moment | None:
        if not self.narrator or not self.outline:
            return None
        return Moment(self.narrator, self.outline.layout, self.outline.step, self.outline.chosen)

    def show_search(self, narrator: Narrator | None) -> None:
        """The same trace, told another way, stays as it is."""
        same = narrator and self.narrator and narrator.trace is self.narrator.trace
        self.narrator = narrator
        if not narrator:
            self.outline = None
        elif not same:
            self.outline = Outline(
                narrator.trace, score_width(narrator, self.font()), self._legible_room()
            )
        if self._is_worksheet():
            self.expand_all()
        elif not same:
            self._frame()
        self.redraw()

    def show_step(self, step: int) -> None:
        if outline := self.outline:
            was_expanded = outline.is_expanded
            outline.go_to_step(step)
            if was_expanded:
                self._frame()
            self.redraw()

    def choose(self, number: int) -> None:
        if self.outline:
            self.outline.choose(number)
            if self.zoom < SILHOUETTE_ZOOM:
                self._set_zoom(_LEGIBLE * self._growth())
            self.redraw()
            self.nodeChosen.emit()

    def expand_all(self) -> bool:
        """Returns whether all of it could be opened."""
        complete = not self.outline or self.outline.expand_all()
        self.fit()
        return complete

    def zoom_by(self, notches: float) -> None:
        smallest = min(_LEGIBLE / 2, self._fitting_zoom())
        self._set_zoom(max(smallest, min(_LARGEST, self.zoom * _ZOOM_FACTOR**notches)))

    def fit(self) -> None:
        self._set_zoom(self._fitting_zoom())
        self.redraw()

    # Events

    def drawBackground(self, painter: QPainter | None, rect: QRectF) -> None:
        self._paint_levels(not_none(painter), self.width(), named=False)
        self.painted.emit()

    def drawForeground(self, painter: QPainter | None, rect: QRectF) -> None:
        self._paint_levels(not_none(painter), self._gutter(), named=True)

    def resizeEvent(self, event: QResizeEvent | None) -> None:
        super().resizeEvent(event)
        room = QSizeF(self.size()) - QSizeF(self._gutter() + 3 * _MARGIN, 4 * _MARGIN)
        if room != self._room:  # And not just for a scroll bar.
            self._room = room.expandedTo(QSizeF(HEIGHT, HEIGHT))
            if self.outline and not self.outline.is_expanded:
                self.outline.set_room(self._legible_room())
            self._frame()
            self.redraw()

    def changeEvent(self, event: QEvent | None) -> None:
        super().changeEvent(event)
        if event and event.type() is QEvent.Type.StyleChange and hasattr(self, "tree"):
            self.redraw()

    def keyPressEvent(self, event: QKeyEvent | None) -> None:
        """With Shift, the arrows scroll."""
        modifiers, kinds = not_none(event).modifiers(), Qt.KeyboardModifier
        key, is_plain = (
            not_none(event).key(),
            not modifiers & ~(kinds.ShiftModifier | kinds.KeypadModifier),
        )
        if self.outline and is_plain and key in self.keys:
            self.keys[key]()
        elif self.outline and key in _ARROWS and not modifiers & ~kinds.KeypadModifier:
            self._walk(self.outline, key)
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent | None) -> None:
        self._pressed_at = not_none(event).pos()
        super().mousePressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent | None) -> None:
        """A click chooses a card and opens it. Another closes it. In a silhouette it zooms in."""
        super().mouseReleaseEvent(event)
        point, is_silhouette = not_none(event).pos(), self.zoom < SILHOUETTE_ZOOM
        if not self.outline or (point - self._pressed_at).manhattanLength() > _DRAG_PIXELS:
            return
        reach = QPoint(HEIGHT, HEIGHT) if is_silhouette else QPoint()
        cards = [
            i.card
            for i in self.items(QRect(point - reach, point + reach))
            if isinstance(i, CardItem)
        ]
        if not cards:
            return
        card = min(
            cards, key=lambda c: (self.mapFromScene(c.box.center()) - point).manhattanLength()
        )
        is_new = card.number != self.outline.chosen
        toggles = card.kind is Kind.BRANCH and not (card.children and is_new)
        if toggles and not (is_silhouette or self._is_worksheet()):
            self.outline.toggle(card.number)
        self.choose(card.number)
        if self._is_worksheet():
            self.nodeActivated.emit()

    def wheelEvent(self, event: QWheelEvent | None) -> None:
        if event and event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.setTransformationAnchor(QGraphicsView.ViewportAnchor.AnchorUnderMouse)
            self.zoom_by(event.angleDelta().y() / 120)
            self.setTransformationAnchor(QGraphicsView.ViewportAnchor.AnchorViewCenter)
        else:
            super().wheelEvent(event)

    # Behind the scenes

    def _walk(self, tree: Outline, key: int) -> None:
        number, parent = tree.chosen, tree.trace.node(tree.chosen).parent
        if key == _Key.Key_Down:
            self.choose(next(iter(tree.children(number)), number))
        elif key == _Key.Key_Up:
            self.choose(max(parent, ROOT))
        elif number != ROOT and number in (siblings := tree.children(parent)):
            place = siblings.index(number) + (1 if key == _Key.Key_Right else -1)
            self.choose(siblings[max(0, min(len(siblings) - 1, place))])

    def _toggle(self) -> None:
        if self._is_worksheet():
            self.nodeActivated.emit()
        elif self.outline:
            self.outline.toggle(self.outline.chosen)
            self.redraw()

    def _is_worksheet(self) -> bool:
        return bool(self.narrator and self.narrator.entries is not None)

    def _growth(self) -> float:
        """On a large screen or a projector, the same tree is drawn larger."""
        return max(1.0, min(self.width() / _LAPTOP.width(), self.height() / _LAPTOP.height()))

    def _legible_room(self) -> QSizeF:
        return self._room / (_LEGIBLE * self._growth())

    def _gutter(self) -> float:
        return min(self.width() / 9, 52 * self._growth())

    def _fitting_zoom(self) -> float:
        fitting = self.outline.layout.zoom_to_fit(self._room) if self.outline else 1
        return min(fitting, _ROOMY * self._growth())

    def _frame(self) -> None:
        """A tree that does not fit stays legible, and scrolls."""
        is_expanded = self.outline and self.outline.is_expanded
        self._set_zoom(max(self._fitting_zoom(), 0 if is_expanded else _LEGIBLE * self._growth()))

    def _set_zoom(self, zoom: float) -> None:
        """A silhouette keeps its height, since a whole tree is far wider than it is deep."""
        self.zoom = upright = zoom
        if self.outline and zoom < SILHOUETTE_ZOOM:
            upright = max(zoom, min(1.0, self._room.height() / self.outline.layout.bounds.height()))
        self.setTransform(QTransform.fromScale(zoom, upright))
        self._set_bounds()

    def _set_bounds(self) -> None:
        if self.outline:
            left, right = (self._gutter() + _MARGIN) / self.zoom, _MARGIN / self.zoom
            self.setSceneRect(self.outline.layout.bounds.adjusted(-left, -_MARGIN, right, _MARGIN))

    def redraw(self) -> None:
        self.tree.show_moment(self.moment)
        self._set_bounds()
        # The chosen card comes last, so that as much of the way to it stays in view as can.
        for number in self.outline.trace.path(self.outline.chosen) if self.outline else ():
            if card := not_none(self.outline).layout.by_number.get(number):
                self.ensureVisible(card.box, round(self._gutter()) + _MARGIN, 2 * _MARGIN)
        not_none(self.viewport()).update()

    def _paint_levels(self, painter: QPainter, width: float, named: bool) -> None:
        if moment := self.moment:
            painter.save()
            painter.resetTransform()
            paint_levels(
                painter, moment, self.viewportTransform(), QRectF(0, 0, width, self.height()), named
            )
            painter.restore()
