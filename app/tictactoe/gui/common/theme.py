"""Colours. Qt's own switch does nothing on bare X11, so every theme has a palette of its own."""

from collections.abc import Iterator
from contextlib import contextmanager
from string import Template
from typing import NamedTuple

from PyQt6.QtCore import Qt
from PyQt6.QtGui import QColor, QFont, QGuiApplication, QPalette
from PyQt6.QtWidgets import QApplication

from tictactoe import paths
from tictactoe.rules import Mark
from tictactoe.storage.settings import Theme


class Colours(NamedTuple):
    window: QColor
    paper: QColor
    glow: QColor
    """Behind the last move."""
    lit: QColor
    """Behind the area that can be played."""
    text: QColor
    muted: QColor
    grid: QColor
    x: QColor
    o: QColor
    good: QColor
    bad: QColor
    gold: QColor
    wood: QColor
    """The board that stones lie on."""
    grain: QColor
    """The same as `wood` for a flat board, with no shading on the stones either."""

    def of(self, mark: Mark) -> QColor:
        return self.x if mark is Mark.X else self.o


def _colours(**codes: str) -> Colours:
    return Colours(**{name: QColor(code) for name, code in codes.items()})


COLOURS = {
    Theme.LIGHT: _colours(
        window="#f1ede4",
        paper="#fffdf8",
        glow="#fbecbc",
        lit="#dcefe0",
        text="#23262d",
        muted="#585d66",
        grid="#8b8576",
        x="#1c5fbd",
        o="#b93c19",
        good="#0c6b4c",
        bad="#a3194b",
        gold="#b87400",
        wood="#e8c380",
        grain="#d9ad63",
    ),
    Theme.DARK: _colours(
        window="#1c1f25",
        paper="#282c35",
        glow="#474330",
        lit="#25443c",
        text="#eef0f4",
        muted="#b4bac5",
        grid="#7d8594",
        x="#82b8ff",
        o="#ffa17d",
        good="#74dcb0",
        bad="#ff9db8",
        gold="#ffcf4d",
        wood="#b98f55",
        grain="#a97e45",
    ),
    Theme.CONTRAST: _colours(
        window="#000000",
        paper="#000000",
        glow="#383838",
        lit="#002e1c",
        text="#ffffff",
        muted="#ffffff",
        grid="#ffffff",
        x="#4ee6ff",
        o="#ffe900",
        good="#5dff9b",
        bad="#ff9ad5",
        gold="#ffe900",
        wood="#d09a38",
        grain="#d09a38",
    ),
}

_PEOPLE = ("#7b3fc4", "#0b7a75", "#c2255c", "#8a6100", "#2f5fd0", "#4d7c0f", "#b4410f", "#55606e")
"""White initials can be read on each."""

PRINT = COLOURS[Theme.LIGHT]._replace(paper=QColor("white"), window=QColor("white"))

_INKS_ON_WOOD = {
    "paper": "#fffdf8",
    "lit": "#f6e7bd",
    "text": "#17130d",
    "muted": "#3d2f1c",
    "grid": "#2e2110",
    "x": "#16171a",
    "o": "#f8f7f2",
    "good": "#004a32",
    "bad": "#870a26",
}

_Role = QPalette.ColorRole
_current = COLOURS[Theme.LIGHT]
_desktop_is_dark: bool | None = None


def current() -> Colours:
    return _current


def person_colour(number: int) -> QColor:
    return QColor(_PEOPLE[number % len(_PEOPLE)])


@contextmanager
def using(colours: Colours) -> Iterator[None]:
    """For a picture that is painted in other colours than the window."""
    global _current
    usual, _current = _current, colours
    try:
        yield
    finally:
        _current = usual


def on_wood(colours: Colours) -> Colours:
    """Wood is a middle tone in every theme, so the same dark inks suit them all."""
    return colours._replace(**{name: QColor(code) for name, code in _INKS_ON_WOOD.items()})


def apply(theme: Theme, scheme: Qt.ColorScheme) -> None:
    """`scheme` is the system's, where it has one."""
    global _current, _desktop_is_dark
    if _desktop_is_dark is None:
        _desktop_is_dark = QGuiApplication.palette().window().color().lightnessF() < 0.5
    if theme is Theme.SYSTEM:
        unknown = scheme is Qt.ColorScheme.Unknown
        dark = _desktop_is_dark if unknown else scheme is Qt.ColorScheme.Dark
        theme = Theme.DARK if dark else Theme.LIGHT
    _current = COLOURS[theme]
    QApplication.setPalette(palette(_current))


def style_sheet(font: QFont, emphasis: float = 1.0) -> str:
    """With less `emphasis`, down to 0, large text comes nearer to the size of the rest."""
    values = {name: colour.name() for name, colour in _current._asdict().items()}
    values["faint"] = faded(_current.text, 0.45).name(QColor.NameFormat.HexArgb)
    for name, factor in {"large": 1.2, "huge": 1.55, "giant": 2.1, "vast": 3.2}.items():
        values[name] = f"{font.pointSizeF() * factor**emphasis:.1f}pt"
    return Template(paths.bundled("resources", "style.qss").read_text("utf-8")).substitute(values)


def faded(colour: QColor, opacity: float) -> QColor:
    colour = QColor(colour)
    colour.setAlphaF(opacity)
    return colour


def palette(colours: Colours) -> QPalette:
    made = QPalette(colours.paper, colours.window)
    roles = {
        (_Role.Base, _Role.Button, _Role.ToolTipBase, _Role.HighlightedText): colours.paper,
        (_Role.Text, _Role.WindowText, _Role.ButtonText, _Role.ToolTipText): colours.text,
        (_Role.Highlight, _Role.Accent, _Role.Link): colours.x,
        (_Role.AlternateBase,): colours.window,
        (_Role.PlaceholderText,): colours.muted,
        (_Role.Mid, _Role.Dark): colours.grid,
    }
    for group, colour in roles.items():
        for role in group:
            made.setColor(role, colour)
    for role in (_Role.Text, _Role.WindowText, _Role.ButtonText):
        made.setColor(QPalette.ColorGroup.Disabled, role, faded(colours.text, 0.45))
    return made
