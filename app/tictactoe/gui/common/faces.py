"""The pictures of the levels, of people and of bots."""

from enum import StrEnum, auto

from PyQt6.QtGui import QColor, QPixmap

from tictactoe.game.seats import Person, Seat
from tictactoe.gui.common import forms, theme
from tictactoe.gui.common.pen import draw_tick, fill, inset, painting, write
from tictactoe.level import Level
from tictactoe.phrases import tr
from tictactoe.storage.people import People
from tictactoe.text import Text

PICTURES = {
    "fox": Text("Fox"),
    "panda": Text("Panda"),
    "fish": Text("Fish"),
    "ladybird": Text("Ladybird"),
    "rocket": Text("Rocket"),
    "flower": Text("Flower"),
    "sun": Text("Sun"),
    "boat": Text("Boat"),
}
"""Those that a person can pick."""
_SIDE = 192


class Mood(StrEnum):
    """Each is a group in a face's SVG, where all but the first are hidden."""

    CALM = auto()
    THINKING = auto()
    WINNING = auto()
    LOSING = auto()


def spoken(mood: Mood) -> str:
    words = {Mood.THINKING: tr("thinking"), Mood.WINNING: tr("happy"), Mood.LOSING: tr("sad")}
    return words.get(mood, "")


def of_level(level: Level, mood: Mood = Mood.CALM) -> QPixmap:
    hide_calm = 'id="calm"', 'id="calm" display="none"'
    return forms.drawing(f"faces/{level}", hide_calm, (f'id="{mood}" display="none"', ""))


def of_person(person: Person) -> QPixmap:
    """Until they pick one, their initial on their colour."""
    if person.picture in PICTURES:
        return forms.drawing(f"pictures/{person.picture}")
    if not person.name:
        return forms.drawing("pictures/guest")
    with painting(pixmap := QPixmap(_SIDE, _SIDE)) as (painter, box):
        fill(painter, inset(box, 6), theme.person_colour(person.colour), _SIDE / 2)
        write(painter, box, person.name[0].upper(), QColor("white"), _SIDE * 0.55, bold=True)
    return pixmap


def of_seat(seat: Seat, people: People, mood: Mood = Mood.CALM) -> QPixmap:
    if seat.level:
        return of_level(seat.level, mood)
    if person := people.with_id(seat.person):
        return of_person(person)
    return forms.drawing("pictures/bot" if seat.bot else "pictures/guest")


def ticked(picture: QPixmap) -> QPixmap:
    with painting(pixmap := QPixmap(_SIDE, _SIDE)) as (painter, box):
        painter.drawPixmap(box.toRect(), picture)
        badge = box.adjusted(_SIDE * 0.62, _SIDE * 0.62, 0, 0)
        draw_tick(painter, badge, theme.current().good, theme.current().paper)
    return pixmap
