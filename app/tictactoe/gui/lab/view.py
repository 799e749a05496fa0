"""The search tree as a widget: choose, open, pan and zoom, by mouse or by keyboard."""

from collections.abc import Callable

from PyQt6.QtCore import QPointF, QRectF, QSizeF, Qt, pyqtSignal, pyqtSlot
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

from tictactoe.gui.lab.cards import Sprites, handle_of, score_width
from tictactoe.gui.lab.layout import Kind
from tictactoe.gui.lab.outline import Outline
from tictactoe.gui.lab.painter import SILHOUETTE_ZOOM, Moment, TreePainter
from tictactoe.gui.look import theme
from tictactoe.gui.look.forms import font_growth
from tictactoe.gui.look.pen import inset, outline, write
from tictactoe.lab.trace import ROOT
from tictactoe.phrases.searching import Narrator

_Key = Qt.Key
_ARROWS: dict[int, QPointF] = {
    _Key.Key_Left: QPointF(-1, 0),
    _Key.Key_Right: QPointF(1, 0),
    _Key.Key_Up: QPointF(0, -1),
    _Key.Key_Down: QPointF(0, 1),
}
_LEGIBLE, _ROOMY, _ROOMY_NUMBERS, _LARGEST = 0.78, 1.6, 2.1, 6.0
_ZOOM_FACTOR = 1.25
_NARROWEST_ROOM = 220
_LAPTOP = QSizeF(1280, 620)
_MARGIN = 12
_LEGEND_WIDTH = 640
_PAN_PIXELS = 60
_DRAG_PIXELS = 5


class TreeView(QWidget):
    nodeChosen = pyqtSignal()
    nodeActivated = pyqtSignal()
    """A worksheet's card is to be filled in."""
    moved = pyqtSignal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.narrator: Narrator | None = None
        self.outline: Outline | None = None
        self.zoom = 1.0
        self.origin = QPointF()
        """Where the tree's top left corner is in the widget."""
        self.keys: dict[int, Callable[[], object]] = {
            _Key.Key_Return: self._toggle,
            _Key.Key_Enter: self._toggle,
        }
        """The panel adds its own."""
        self._sprites = Sprites()
        self._magnified = 1.0
        self._grab = QPointF()
        self._dragging = False

    @property
    def moment(self) -> Moment | None:
        if not self.narrator or not self.outline:
            return None
        return Moment(self.narrator, self.outline.layout, self.outline.step, self.outline.chosen)

    @property
    def camera(self) -> QTransform:
        """A silhouette keeps its height, since a whole tree is far wider than it is deep."""
        upright = self.zoom
        if self.outline and self.zoom < SILHOUETTE_ZOOM:
            upright = max(
                self.zoom, min(1.0, self.stage.height() / self.outline.layout.size.height())
            )
        return QTransform(self.zoom, 0, 0, upright, self.origin.x(), self.origin.y())

    @property
    def stage(self) -> QRectF:
        """The part of the widget that is left for the cards."""
        legend = self._legend_height()
        return inset(QRectF(self.rect()), _MARGIN).adjusted(
            self._gutter() - _MARGIN / 2, 0, 0, -legend
        )

    def show_search(self, narrator: Narrator | None) -> None:
        """The same trace, told another way, stays as it is."""
        same = narrator and self.narrator and narrator.trace is self.narrator.trace
        self.narrator = narrator
        if not same:
            width = score_width(narrator, self.font()) if narrator else 0
            self.outline = Outline(narrator.trace, width, self._room()) if narrator else None
            self._frame()
        if self._is_worksheet():
            self.expand_all()
        self.update()

    def choose(self, number: int) -> None:
        if self.outline:
            self._choose(self.outline, number)

    def show_step(self, step: int) -> None:
        if self.outline:
            self.outline.go_to_step(step, self._room())
            self._frame()

    def expand_all(self) -> bool:
        """Returns whether all of it could be opened."""
        complete = not self.outline or self.outline.expand_all()
        self.fit()
        return complete

    @pyqtSlot()
    def zoom_in(self) -> None:
        self._zoom_by(1)

    @pyqtSlot()
    def zoom_out(self) -> None:
        self._zoom_by(-1)

    @pyqtSlot()
    def fit(self) -> None:
        if self._magnified != 1 and self.outline:
            self._magnified = 1.0
            self.outline.set_room(self._room())
        self.zoom = min(self._fitting_zoom(), self._roomy_zoom())
        self._pan(QPointF())

    def _zoom_by(self, notches: float, around: QPointF | None = None) -> None:
        if not self.outline:
            return
        if around is None:
            card = self.outline.layout.by_number[self.outline.chosen]
            around = self.camera.map(card.box.center())
        smallest = min(_LEGIBLE / 2, self._fitting_zoom())
        zoom = max(smallest, min(_LARGEST, self.zoom * _ZOOM_FACTOR**notches))
        spot = self.camera.inverted()[0].map(around)
        # Stepping keeps to this size, and shows as much as there is room for.
        self._magnified = max(_LEGIBLE, zoom / (_LEGIBLE * self._growth()))
        self.zoom = zoom
        self._pan(around - self.camera.map(spot))

    def paintEvent(self, event: QPaintEvent | None) -> None:
        colours, frame = theme.current(), QRectF(self.rect())
        with QPainter(self) as painter:
            if moment := self.moment:
                tree = TreePainter(painter, moment, self.camera, self._sprites)
                tree.paint(frame, self._gutter())
                if height := self._legend_height():
                    strip = QRectF(0, frame.bottom() - height, frame.width(), height)
                    painter.fillRect(strip, colours.paper)
                    write(painter, inset(strip, 4), moment.legend(), colours.muted, height / 2)
            else:
                painter.fillRect(frame, colours.paper)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
            edge = (colours.x, 3) if self.hasFocus() else (colours.grid, 1)
            outline(painter, frame.adjusted(0, 0, -1, -1), *edge, 0)

    def resizeEvent(self, event: QResizeEvent | None) -> None:
        if self.outline:
            self.outline.set_room(self._room())
            self.fit() if self._is_worksheet() else self._frame()

    def keyPressEvent(self, event: QKeyEvent | None) -> None:
        if not event or not self.outline or not self._is_ours(event):
            super().keyPressEvent(event)
        elif event.key() in self.keys:
            self.keys[event.key()]()
        elif event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self._pan(_ARROWS[event.key()] * -_PAN_PIXELS)
        else:
            self._walk(self.outline, event.key())

    def mousePressEvent(self, event: QMouseEvent | None) -> None:
        if event:
            self._grab, self._dragging = event.position(), False

    def mouseMoveEvent(self, event: QMouseEvent | None) -> None:
        shift = event.position() - self._grab if event else QPointF()
        if self._dragging or shift.manhattanLength() > _DRAG_PIXELS:
            self._grab, self._dragging = self._grab + shift, True
            self._pan(shift)

    def mouseReleaseEvent(self, event: QMouseEvent | None) -> None:
        """A click chooses a card and opens it. Another closes it. In a silhouette it zooms in."""
        if not event or not self.outline or not (moment := self.moment) or self._dragging:
            return
        point = self.camera.inverted()[0].map(event.position())
        if self.zoom < SILHOUETTE_ZOOM:
            spots = {card.number: self.camera.map(card.box.center()) for card in moment.reached()}
            nearest = min(spots, key=lambda n: (spots[n] - event.position()).manhattanLength())
            self._choose(self.outline, nearest)
            return
        for card in moment.reached():
            if card.box.contains(point) or inset(handle_of(card), -2).contains(point):
                is_new = card.number != self.outline.chosen
                opens = card.kind is Kind.BRANCH and not (card.children and is_new)
                if opens and not self._is_worksheet():
                    self.outline.toggle(card.number)
                self._choose(self.outline, card.number)
                if self._is_worksheet():
                    self.nodeActivated.emit()
                return

    def wheelEvent(self, event: QWheelEvent | None) -> None:
        if event and event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self._zoom_by(event.angleDelta().y() / 120, event.position())
        elif event:
            before = self.origin
            self._pan(QPointF(event.angleDelta()) / 2)
            event.setAccepted(self.origin != before)  # Or else the panel scrolls.

    def _is_ours(self, event: QKeyEvent) -> bool:
        plain = Qt.KeyboardModifier.ShiftModifier | Qt.KeyboardModifier.KeypadModifier
        return not event.modifiers() & ~plain and event.key() in self.keys.keys() | _ARROWS.keys()

    def _walk(self, tree: Outline, key: int) -> None:
        number, parent = tree.chosen, tree.trace.node(tree.chosen).parent
        if key == _Key.Key_Down:
            self._choose(tree, next(iter(tree.children(number)), number))
        elif key == _Key.Key_Up:
            self._choose(tree, max(parent, ROOT))
        elif number != ROOT:
            siblings = tree.children(parent)
            index = siblings.index(number) + round(_ARROWS[key].x())
            self._choose(tree, siblings[max(0, min(len(siblings) - 1, index))])

    def _is_worksheet(self) -> bool:
        return self.narrator is not None and self.narrator.entries is not None

    def _toggle(self) -> None:
        if self._is_worksheet():
            self.nodeActivated.emit()
        elif self.outline:
            self.outline.toggle(self.outline.chosen)
            self._choose(self.outline, self.outline.chosen)

    def _choose(self, tree: Outline, number: int) -> None:
        tree.choose(number)
        if tree.is_expanded:
            self.zoom = max(self.zoom, _LEGIBLE) if self.zoom < SILHOUETTE_ZOOM else self.zoom
            self._reveal(tree)
        else:
            self._frame()
        self.nodeChosen.emit()

    def _growth(self) -> float:
        """Everything grows with the font, and on a screen that is larger than a laptop's."""
        on_laptop = min(self.width() / _LAPTOP.width(), self.height() / _LAPTOP.height())
        return max(font_growth(self), on_laptop)

    def _gutter(self) -> float:
        return max(30.0, min(50 * self._growth(), self.width() / 9))

    def _legend_height(self) -> float:
        growth = self._growth()
        return 22 * growth if self.width() >= _LEGEND_WIDTH * growth else 0

    def _scale(self) -> float:
        """Cards grow with the font, but a narrow view must still hold a few."""
        most = max(1.0, self.stage.width() / (_NARROWEST_ROOM * _LEGIBLE))
        return min(self._growth(), most) * self._magnified

    def _roomy_zoom(self) -> float:
        """The largest, for a tree that has room to spare. Cards with no board are smaller."""
        return (
            _ROOMY_NUMBERS if self.narrator and self.narrator.numbers else _ROOMY
        ) * self._scale()

    def _room(self) -> QSizeF:
        return self.stage.size().expandedTo(QSizeF(1, 1)) / (_LEGIBLE * self._scale())

    def _fitting_zoom(self) -> float:
        return max(0.001, self.outline.layout.zoom_to_fit(self.stage.size()) if self.outline else 1)

    def _frame(self) -> None:
        """Shows all that is laid out, if that leaves it legible."""
        if tree := self.outline:
            self.zoom = self.stage.width() / tree.room.width()
            if tree.is_whole:
                self.zoom = max(self.zoom, min(self._roomy_zoom(), self._fitting_zoom()))
            self._pan(self.stage.topLeft() - self.origin)
            self._reveal(tree)

    def _reveal(self, tree: Outline) -> None:
        """Scrolls to the chosen card, with as much of the way to it as can stay in view."""
        room = self.stage
        for number in tree.trace.path(tree.chosen):
            box = self.camera.mapRect(tree.layout.by_number[number].box)
            across = max(room.left() - box.left(), min(0.0, room.right() - box.right()))
            down = max(room.top() - box.top(), min(0.0, room.bottom() - box.bottom()))
            self._pan(QPointF(across, down))

    def _pan(self, shift: QPointF) -> None:
        """The tree can never be pushed out of sight. One that fits hangs from the top, centred."""
        tree = QRectF(QPointF(), self.outline.layout.size if self.outline else QSizeF(0, 0))
        size = self.camera.mapRect(tree).size()
        room, wanted = self.stage, self.origin + shift
        left = max(room.right() - size.width(), min(room.left(), wanted.x()))
        if size.width() <= room.width():
            left = room.center().x() - size.width() / 2
        top = min(room.top(), max(room.bottom() - size.height(), wanted.y()))
        self.origin = QPointF(left, top)
        self.moved.emit()
        self.update()
