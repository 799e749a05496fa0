"""What the two sides are called. It follows what the board shows: marks, or stones."""

from tictactoe.phrases.language import tr
from tictactoe.rules import Mark

_stones = False


def use_stones(stones: bool) -> None:
    global _stones
    _stones = stones


def side(mark: Mark, stones: bool | None = None) -> str:
    """`stones` is for a game other than the one on the board."""
    if not (_stones if stones is None else stones):
        return mark.name
    return tr("Black") if mark is Mark.X else tr("White")
