"""What the two sides are called. It follows what the board shows: marks, or stones."""

import re

from tictactoe.phrases.language import tr
from tictactoe.rules import Mark

_stones = False


def use_stones(stones: bool) -> None:
    global _stones
    _stones = stones


def renamed(text: str) -> str:
    """For a game's own sentences, which speak of X and O."""
    return re.sub(r"\b[XO]\b", lambda found: side(Mark[found[0]]), text, flags=re.ASCII)


def side(mark: Mark, stones: bool | None = None) -> str:
    """`stones` is for a game other than the one on the board."""
    if not (_stones if stones is None else stones):
        return mark.name
    return tr("Black") if mark is Mark.X else tr("White")
