"""What the two sides of a game are called. It follows what its board shows: marks, or stones."""

import re

from tictactoe.phrases.language import tr
from tictactoe.rules import Mark, Variant
from tictactoe.storage.settings import Look

_look = Look.MARKS
"""A preference, as the language is. The terminal always draws marks."""


def use_look(look: Look) -> None:
    global _look
    _look = look


def shows_stones(variant: Variant, look: Look | None = None) -> bool:
    look = look or _look
    if look is Look.AUTOMATIC:
        return variant.length == 5 and min(variant.grid) >= 15
    # A stone cannot fade, or stand for a small board.
    return look is Look.STONES and not (variant.marks_age or variant.start().regions())


def side(mark: Mark, variant: Variant) -> str:
    if not shows_stones(variant):
        return mark.name
    return tr("Black") if mark is Mark.X else tr("White")


def renamed(text: str, variant: Variant) -> str:
    """For a game's own sentences, which speak of X and O."""
    return re.sub(r"\b[XO]\b", lambda found: side(Mark[found[0]], variant), text, flags=re.ASCII)
