"""Designer forms and icons. A class declares its form's widgets as annotations."""

import sys
from collections.abc import Callable, Mapping
from functools import cache
from typing import TypeVar

from PyQt6.QtCore import QObject, QSize, Qt, QTimer
from PyQt6.QtGui import QAction, QFont, QIcon, QPainter, QPaintEvent, QPixmap
from PyQt6.QtWidgets import QAbstractButton, QComboBox, QDialog, QLabel, QMessageBox, QWidget
from PyQt6.uic.load_ui import loadUi

from tictactoe import paths
from tictactoe.gui.common import theme

Thing = TypeVar("Thing")
_DESIGNED_LINE_HEIGHT = 17
_SHARE_INSIDE_FRAME = 0.92


def load(widget: QWidget, name: str) -> None:
    import_path = sys.path.copy()
    loadUi(str(paths.bundled("ui", f"{name}.ui")), widget)  # type: ignore[no-untyped-call]
    # uic adds the current folder, from which a stray file could then be imported.
    sys.path[:] = import_path
    set_icons(widget)


def set_icons(root: QWidget) -> None:
    """In the theme's colours, on each button and action whose form names a "picture"."""
    for owner in (*root.findChildren(QAbstractButton), *root.findChildren(QAction)):
        if isinstance(owner, QAbstractButton | QAction) and (name := owner.property("picture")):
            colours = theme.current()
            ink = colours.paper if owner.property("kind") == "main" else colours.text
            owner.setIcon(QIcon(drawing(f"icons/{name}", ("currentColor", ink.name()))))


@cache
def drawing(name: str, *changes: tuple[str, str]) -> QPixmap:
    """One of the SVG resources, with some words of it changed."""
    text = paths.bundled("resources", f"{name}.svg").read_text("utf-8")
    for old, new in changes:
        text = text.replace(old, new)
    pixmap = QPixmap()
    pixmap.loadFromData(text.encode(), "svg")
    return pixmap


def set_state(widget: QWidget, name: str, value: object) -> None:
    """A property that the style sheet looks at."""
    if widget.property(name) != value:
        widget.setProperty(name, value)
        not_none(widget.style()).polish(widget)
        widget.update()


def fill(box: QComboBox, labels: Mapping[str, str], chosen: str) -> None:
    """Each key becomes its entry's data."""
    box.clear()
    for value, label in labels.items():
        box.addItem(label, str(value))
    box.setCurrentIndex(max(0, box.findData(str(chosen))))


def timer(parent: QObject, slot: Callable[[], object]) -> QTimer:
    """It runs once each time that it is started."""
    made = QTimer(parent)
    made.setSingleShot(True)
    made.timeout.connect(slot)
    return made


class ElidedLabel(QLabel):
    """One line, cut short with an ellipsis where it does not fit."""

    def minimumSizeHint(self) -> QSize:
        return QSize(0, self.fontMetrics().height())

    def paintEvent(self, event: QPaintEvent | None) -> None:
        text = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, self.width())
        with QPainter(self) as painter:
            painter.drawText(self.rect(), self.alignment(), text)


def for_the_room(page: QWidget, lines: int) -> QFont:
    """The page's font, grown on a large screen until about so many lines would fill it."""
    font, usual = page.font(), page.fontInfo().pixelSize()
    font.setPixelSize(max(usual, min(page.height(), page.width()) // lines))
    return font


def ask(
    parent: QWidget, question: str, detail: str, answers: Mapping[str, Callable[[], object]]
) -> None:
    """Before something that cannot be undone. Each answer is a button, beside Cancel."""
    box = QMessageBox(QMessageBox.Icon.Question, parent.windowTitle(), "", parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(question)
    box.setInformativeText(detail)
    for verb, act in answers.items():
        button = not_none(box.addButton(verb, QMessageBox.ButtonRole.AcceptRole))
        button.clicked.connect(lambda _, act=act: act())
    box.setDefaultButton(box.addButton(QMessageBox.StandardButton.Cancel))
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


def not_none(thing: Thing | None) -> Thing:
    """PyQt types as optional much that always exists."""
    assert thing is not None
    return thing
