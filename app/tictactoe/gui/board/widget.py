"""The board: painted by hand, with an invisible button over each cell for screen readers."""

import math
from collections.abc import Iterable
from itertools import pairwise

from PyQt6.QtCore import (
    QEasingCurve,
    QEvent,
    QPoint,
    QPointF,
    QRectF,
    QSize,
    Qt,
    QVariantAnimation,
    pyqtSignal,
    pyqtSlot,
)
from PyQt6.QtGui import (
    QContextMenuEvent,
    QFocusEvent,
    QHideEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QWheelEvent,
)
from PyQt6.QtWidgets import QAbstractButton, QWidget

from tictactoe.gui.board import confetti
from tictactoe.gui.board.keys import KeyReader
from tictactoe.gui.board.painter import REACH, BoardPainter
from tictactoe.gui.board.scene import Pointer, Scene
from tictactoe.gui.board.style import Layout
from tictactoe.gui.common.forms import not_none
from tictactoe.gui.common.pen import inset
from tictactoe.phrases import coaching, say, tr
from tictactoe.phrases import game as phrases
from tictactoe.phrases.club import shape_name
from tictactoe.rules import PRESETS, Cell, Grid
from tictactoe.text import excerpt

_STROKE_MILLISECONDS = 170
_NOTCH = 120
_BY_TAB = (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)


class CellButton(QAbstractButton):
    """PyQt has no QAccessible, so a real widget carries each cell's name and its focus."""

    def __init__(self, board: "BoardWidget", cell: Cell, name: str) -> None:
        super().__init__(board)
        self.cell = cell
        self.label = ""
        """Its accessible name, but for any news that `Announcer` has put in front."""
        self.setObjectName(name)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        # There is nothing to draw, and 400 empty paint calls would slow every frame.
        self.setUpdatesEnabled(False)

    def paintEvent(self, event: QPaintEvent | None) -> None:
        pass

    def keyPressEvent(self, event: QKeyEvent | None) -> None:
        if event:
            event.ignore()

    def focusInEvent(self, event: QFocusEvent | None) -> None:
        if isinstance(board := self.parent(), BoardWidget) and event:
            board.cell_focused(self.cell, by_keyboard=event.reason() in _BY_TAB)

    def focusOutEvent(self, event: QFocusEvent | None) -> None:
        if board := self.parentWidget():
            board.update()


class BoardWidget(QWidget):
    cellChosen = pyqtSignal(int)
    cellErased = pyqtSignal(int)
    """By Delete, Backspace or a right click, while the scene is being edited."""
    markTyped = pyqtSignal(int, object)
    """By the key X or O, likewise."""
    enterPressed = pyqtSignal(int)
    """On this cell, while the scene takes no move."""
    wheelTurned = pyqtSignal(int)
    """By so many notches, towards the user."""
    markPlaced = pyqtSignal()
    menuWanted = pyqtSignal(int)
    """On this cell, by a right click or the menu key."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.animated = True
        self.scene = Scene(PRESETS[0].start())
        self._buttons: list[CellButton] = []
        self._keys = KeyReader()
        self._cursor = self._wheel = 0
        self._ring_shown = self._aiming = False
        self._hovered: Cell | None = None
        self._pressed: Cell | None = None
        self._stroke = _animation(self, _STROKE_MILLISECONDS)
        self._stroke.setEasingCurve(QEasingCurve.Type.OutQuad)
        self._stroke.valueChanged.connect(self._draw_more)
        self._confetti: confetti.Confetti | None = None
        self._celebration = _animation(self, confetti.MILLISECONDS)
        self._celebration.valueChanged.connect(self._celebrate_more)
        self._celebration.finished.connect(self._stop_celebrating)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._make_buttons()
        self._describe_cells()

    @property
    def grid(self) -> Grid:
        return self.scene.position.variant.grid

    @property
    def cursor_button(self) -> CellButton:
        return self._buttons[self._cursor]

    def screen_point(self, cell: Cell) -> QPoint:
        return self.mapToGlobal(self._buttons[cell].geometry().center())

    def show_scene(self, scene: Scene) -> None:
        before, self.scene = self.scene, scene
        if self.grid != before.position.variant.grid:
            self._make_buttons()
        if scene.position != before.position:
            self._aiming = False
            self._stroke.stop()
            self._stop_celebrating()
            if self.isVisible() and scene.follows(before.position):
                self.markPlaced.emit()
                if self.animated:
                    self._stroke.start()
        self._describe_cells()
        if scene.position != before.position and not scene.editing:
            self._follow_the_play()
        self._show_pointer()
        self.update()

    def celebrate(self) -> None:
        """Confetti for the win on the board. It ends by itself, or when the position changes."""
        if self.animated and self.isVisible():
            outcome = self.scene.position.outcome
            cells = sum(outcome.lines, ()) if outcome else ()
            self._confetti = confetti.Confetti(cells or (_centre(self.grid),))
            self._celebration.stop()
            self._celebration.start()

    def cell_focused(self, cell: Cell, by_keyboard: bool) -> None:
        self._ring_shown |= by_keyboard
        self._move_cursor(cell)
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(130, 130)

    def paintEvent(self, event: QPaintEvent | None) -> None:
        drawing = self._stroke.state() is QVariantAnimation.State.Running
        ring = self._cursor if self._ring_shown and self.hasFocus() else None
        stroke = self._stroke.currentValue() if drawing else 1.0
        aimed = ring if self._aiming and self._hovered is None else self._hovered
        pointer = Pointer(aimed, ring, stroke)
        with QPainter(self) as painter:
            dirty = QRectF(event.rect() if event else self.rect())
            BoardPainter(painter, self._layout(), self.scene, pointer).paint(dirty)
            if self._confetti:
                self._confetti.paint(painter, self._layout(), self._celebration.currentValue())

    def hideEvent(self, event: QHideEvent | None) -> None:
        self._stop_celebrating()

    def resizeEvent(self, event: QResizeEvent | None) -> None:
        self._place_buttons()

    def changeEvent(self, event: QEvent | None) -> None:
        if event and event.type() is QEvent.Type.FontChange:
            self._place_buttons()
        super().changeEvent(event)

    def keyPressEvent(self, event: QKeyEvent | None) -> None:
        editing = self.scene.editing
        intent = self._keys.read(event, self.grid, self._cursor, editing) if event else None
        if not intent:
            super().keyPressEvent(event)
            return
        if intent.enters and not (editing or self.scene.playable):
            # A doubled Enter must not wipe a result, but it may step on through a line.
            if not intent.is_doubled or self.scene.overlay.played:
                self.enterPressed.emit(intent.cursor)
            return
        self._ring_shown, self._aiming, self._hovered = True, True, None
        self._move_cursor(intent.cursor)
        self.update()
        if intent.plays:
            self.cellChosen.emit(intent.cursor)
        elif intent.erases:
            self.cellErased.emit(intent.cursor)
        elif intent.mark:
            self.markTyped.emit(intent.cursor, intent.mark)

    def contextMenuEvent(self, event: QContextMenuEvent | None) -> None:
        cell: Cell | None = self._cursor
        if event and event.reason() is QContextMenuEvent.Reason.Mouse:
            cell = self._layout().cell_at(QPointF(event.pos()))
        if cell is not None:
            self.menuWanted.emit(cell)

    def wheelEvent(self, event: QWheelEvent | None) -> None:
        # A touchpad sends a notch in many small parts.
        self._wheel -= event.angleDelta().y() if event else 0
        if notches := int(self._wheel / _NOTCH):
            self._wheel -= notches * _NOTCH
            self.wheelTurned.emit(notches)

    def mouseMoveEvent(self, event: QMouseEvent | None) -> None:
        self._hover(self._cell_under(event))

    def leaveEvent(self, event: QEvent | None) -> None:
        self._hover(None)

    def mousePressEvent(self, event: QMouseEvent | None) -> None:
        button, cell = event.button() if event else None, self._cell_under(event)
        self._pressed = cell if button is Qt.MouseButton.LeftButton else None
        if button is Qt.MouseButton.RightButton and cell is not None and self.scene.editing:
            self._move_cursor(cell)
            self.cellErased.emit(cell)

    def mouseDoubleClickEvent(self, event: QMouseEvent | None) -> None:
        """In a game the first click has played already. In a set-up every click counts."""
        if self.scene.editing:
            self.mousePressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent | None) -> None:
        pressed, self._pressed = self._pressed, None
        if pressed is not None and pressed == self._cell_under(event):
            self._ring_shown = False
            self._buttons[pressed].click()

    @pyqtSlot()
    def _choose_sender(self) -> None:
        if isinstance(button := self.sender(), CellButton):
            button.setFocus()
            self._move_cursor(button.cell)
            self.cellChosen.emit(button.cell)

    @pyqtSlot()
    def _draw_more(self) -> None:
        self._repaint(None if self.scene.position.outcome else self.scene.last_move)

    @pyqtSlot()
    def _celebrate_more(self) -> None:
        self.update()

    @pyqtSlot()
    def _stop_celebrating(self) -> None:
        self._celebration.stop()
        self._confetti = None
        self.update()

    def _follow_the_play(self) -> None:
        """Where only some regions can be played, take the cursor to the middle of the nearest."""
        position = self.scene.position
        playable = [region.cells for region in position.regions() if region.playable]
        if not playable or not position.refusal(self._cursor):
            return

        def nearest(cells: Iterable[Cell], goal: Cell) -> Cell:
            return min(cells, key=lambda c: math.dist(self.grid.locate(c), self.grid.locate(goal)))

        middle = nearest((cells[len(cells) // 2] for cells in playable), self._cursor)
        self._move_cursor(nearest(position.moves(), middle))

    def _repaint(self, cell: Cell | None) -> None:
        """Only this cell, where nothing that it changes reaches further."""
        if cell is None or self.scene.position.regions():
            self.update()
        else:
            layout = self._layout()
            self.update(inset(layout.box(cell), -layout.side * REACH).toAlignedRect())

    def _layout(self) -> Layout:
        gutter = min(self.fontMetrics().height() * 1.35, min(self.width(), self.height()) / 12)
        return Layout(self.grid, QRectF(self.rect()), gutter)

    def _cell_under(self, event: QMouseEvent | None) -> Cell | None:
        return self._layout().cell_at(event.position()) if event else None

    def _hover(self, cell: Cell | None) -> None:
        if cell != self._hovered:
            self._repaint(self._hovered)
            self._hovered = cell
            self._repaint(cell)
            self._show_pointer()
            foul = self.scene.position.forbidden().get(-1 if cell is None else cell)
            self.setToolTip(say(foul.why) if foul else "")

    def _show_pointer(self) -> None:
        inviting = self._hovered is not None and self.scene.invites(self._hovered)
        self.setCursor(
            Qt.CursorShape.PointingHandCursor if inviting else Qt.CursorShape.ArrowCursor
        )

    def _holds_focus(self) -> bool:
        """Unlike `hasFocus`, also while the window is hidden or behind a dialog."""
        focused = not_none(self.window()).focusWidget()
        return focused is self or (focused is not None and focused.parent() is self)

    def _move_cursor(self, cell: Cell) -> None:
        """The board is one stop in the tab order, and hands its focus to the cursor's cell."""
        self._cursor, old, new = cell, self.focusProxy(), self._buttons[cell]
        if old is not new:
            had_focus = self._holds_focus()
            if old:
                old.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
            new.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
            self.setFocusProxy(new)
            if had_focus:
                new.setFocus()

    def _make_buttons(self) -> None:
        had_focus = self._holds_focus()
        self.setFocusProxy(None)
        if had_focus:
            self.setFocus()
        for button in self._buttons:
            button.setParent(None)
        self._buttons = [CellButton(self, c, self.grid.name(c)) for c in range(self.grid.size)]
        for first, second in pairwise([self, *self._buttons]):
            QWidget.setTabOrder(first, second)
        for button in self._buttons:
            button.clicked.connect(self._choose_sender)
            button.show()
        self._hovered = self._pressed = None
        self._place_buttons()
        self._move_cursor(_centre(self.grid))

    def _place_buttons(self) -> None:
        layout = self._layout()
        for button in self._buttons:
            button.setGeometry(layout.box(button.cell).toRect())

    def _describe_cells(self) -> None:
        overlay = self.scene.overlay
        extras: dict[Cell, list[str]] = {}
        for cell, words in (
            *(
                (c, coaching.worth(value, overlay.exact))
                for c, value in (overlay.values or {}).items()
            ),
            *((cell, tr("on offer")) for cell in overlay.offered),
            *((cell, tr("a stored move")) for cell in overlay.stored),
            *((cell, excerpt(text) or shape_name(shape)) for cell, shape, text in overlay.markup),
        ):
            extras.setdefault(cell, []).append(words)
        for button, name in zip(
            self._buttons, phrases.describe_cells(self.scene.position), strict=True
        ):
            if button.cell in extras:
                name = phrases.listed([name, *extras[button.cell]])
            if name != button.label:
                button.label = name
                button.setAccessibleName(name)


def _animation(parent: QWidget, milliseconds: int) -> QVariantAnimation:
    """From 0 to 1."""
    animation = QVariantAnimation(parent)
    animation.setDuration(milliseconds)
    animation.setStartValue(0.0)
    animation.setEndValue(1.0)
    return animation


def _centre(grid: Grid) -> Cell:
    return grid.cell(grid.width // 2, grid.height // 2)
