"""Designer forms and icons. A class declares its form's widgets as annotations."""

import sys
from collections.abc import Callable
from typing import TypeVar

from PyQt6.QtCore import QEvent, QObject, Qt
from PyQt6.QtGui import QColor, QFont, QIcon, QPixmap
from PyQt6.QtWidgets import QDialog, QMessageBox, QWidget
from PyQt6.uic.load_ui import loadUi

from tictactoe import paths
from tictactoe.gui.look import theme

Thing = TypeVar("Thing")
_DESIGNED_LINE_HEIGHT = 17
_SHARE_INSIDE_FRAME = 0.92


def load(widget: QWidget, name: str) -> None:
    import_path = sys.path.copy()
    loadUi(str(paths.bundled("ui", f"{name}.ui")), widget)  # type: ignore[no-untyped-call]
    # uic adds the current folder, from which a stray file could then be imported.
    sys.path[:] = import_path


def icon(name: str, colour: QColor | None = None) -> QIcon:
    """A line drawing, by default in the theme's text colour."""
    drawing = paths.bundled("resources", f"icons/{name}.svg").read_bytes()
    pixmap = QPixmap()
    pixmap.loadFromData(
        drawing.replace(b"currentColor", (colour or theme.current().text).name().encode()), "svg"
    )
    return QIcon(pixmap)


def larger(widget: QWidget, factor: float, bold: bool = True) -> QFont:
    font = QFont(widget.font())
    font.setPointSizeF(font.pointSizeF() * factor)
    font.setBold(bold)
    return font


def for_the_room(page: QWidget, lines: int) -> QFont:
    """The page's font, grown on a large screen until about so many lines would fill it."""
    font, usual = page.font(), page.fontInfo().pixelSize()
    font.setPixelSize(max(usual, min(page.height(), page.width()) // lines))
    return font


class _StyleWatcher(QObject):
    def __init__(self, widget: QWidget, apply: Callable[[], None]) -> None:
        super().__init__(widget)
        self._apply = apply

    def eventFilter(self, watched: QObject | None, event: QEvent | None) -> bool:
        if is_restyle(event):
            self._apply()
        return False


def keep_styled(widget: QWidget, apply: Callable[[], None]) -> None:
    """Call `apply` now, and whenever the theme or the font changes."""
    apply()
    widget.installEventFilter(_StyleWatcher(widget, apply))


def confirm(
    parent: QWidget, question: str, detail: str, verb: str, act: Callable[[], None]
) -> None:
    """Ask before something that cannot be undone. The button that does it says `verb`."""
    box = QMessageBox(QMessageBox.Icon.Question, parent.windowTitle(), "", parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(question)
    box.setInformativeText(detail)
    box.setStandardButtons(QMessageBox.StandardButton.Yes | QMessageBox.StandardButton.Cancel)
    box.setDefaultButton(QMessageBox.StandardButton.Cancel)
    yes = not_none(box.button(QMessageBox.StandardButton.Yes))
    yes.setText(verb)
    yes.clicked.connect(lambda: act())
    present(box)


def present(dialog: QDialog) -> None:
    """Open a dialog without a nested event loop, grown with the font but within the screen."""
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    fit_on_screen(dialog, font_growth(dialog))
    dialog.open()


def font_growth(widget: QWidget) -> float:
    """How much larger the font is than the one that the forms were designed with."""
    return max(1.0, widget.fontMetrics().height() / _DESIGNED_LINE_HEIGHT)


def fit_on_screen(window: QWidget, growth: float = 1.0) -> None:
    room = not_none(window.screen()).availableSize() * _SHARE_INSIDE_FRAME
    window.resize((window.size() * growth).boundedTo(room))


def is_restyle(event: QEvent | None) -> bool:
    return bool(event and event.type() in (QEvent.Type.PaletteChange, QEvent.Type.FontChange))


def not_none(thing: Thing | None) -> Thing:
    """PyQt types as optional much that always exists."""
    assert thing is not None
    return thing
