"""Designer forms and icons. A class declares its form's widgets as annotations."""

from typing import TypeVar

from PyQt6.QtCore import QEvent, Qt
from PyQt6.QtGui import QIcon, QPixmap
from PyQt6.QtWidgets import QApplication, QDialog, QWidget

from tictactoe import paths
from tictactoe.gui.look import form_code, theme

Thing = TypeVar("Thing")
_DESIGNED_LINE_HEIGHT = 17
_SHARE_INSIDE_FRAME = 0.92


def load(widget: QWidget, name: str) -> None:
    if isinstance(widget, QDialog):
        refine_style()
    form_code.build(widget, str(paths.bundled("ui", f"{name}.ui")))


def icon(name: str) -> QIcon:
    """A line drawing in the theme's text colour."""
    drawing = paths.bundled("resources", f"icons/{name}.svg").read_bytes()
    pixmap = QPixmap()
    pixmap.loadFromData(
        drawing.replace(b"currentColor", theme.current().text.name().encode()), "svg"
    )
    return QIcon(pixmap)


def refine_style() -> None:
    """Our own style matters only to dialogs and panels, and would slow the launch."""
    from tictactoe.gui.look.style import Style

    if not isinstance(QApplication.style(), Style):
        QApplication.setStyle(Style())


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
