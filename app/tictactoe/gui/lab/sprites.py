"""Pictures of cards, kept from frame to frame, since a step changes only a few of them."""

from collections.abc import Hashable

from PyQt6.QtCore import QPointF, Qt
from PyQt6.QtGui import QPainter, QPixmap

from tictactoe.gui.lab.cards import CardPainter, Look, sprite_key, surroundings
from tictactoe.gui.lab.layout import Card
from tictactoe.gui.look import theme
from tictactoe.gui.look.forms import not_none
from tictactoe.phrases.searching import Narrator
from tictactoe.phrases.sides import side
from tictactoe.rules import Mark

_MOST_PIXELS = 4_000_000


class Sprites:
    def __init__(self) -> None:
        self._kept: dict[Hashable, QPixmap] = {}
        self._setting: tuple[object, ...] = ()
        self._pixels = 0

    def paint(
        self, painter: QPainter, narrator: Narrator, card: Card, look: Look, step: int
    ) -> None:
        camera, ratio = painter.transform(), not_none(painter.device()).devicePixelRatioF()
        setting = narrator, camera.m11(), ratio, theme.current(), side(Mark.X)
        if setting != self._setting or self._pixels > _MOST_PIXELS:
            self._kept, self._setting, self._pixels = {}, setting, 0
        key, area = sprite_key(narrator, card, look, step), surroundings(card)
        if key not in self._kept:
            sprite = self._kept[key] = QPixmap((area.size() * camera.m11() * ratio).toSize())
            sprite.setDevicePixelRatio(ratio)
            sprite.fill(Qt.GlobalColor.transparent)
            self._pixels += sprite.width() * sprite.height()
            with QPainter(sprite) as own:
                own.setRenderHint(QPainter.RenderHint.Antialiasing)
                own.scale(camera.m11(), camera.m11())
                own.translate(-area.topLeft())
                CardPainter(own, narrator, step, round(camera.m11() * ratio, 2)).paint(card, look)
        # On whole pixels, or the text would blur.
        corner = QPointF((camera.map(area.topLeft()) * ratio).toPoint()) / ratio
        painter.resetTransform()
        painter.drawPixmap(corner, self._kept[key])
        painter.setTransform(camera)
