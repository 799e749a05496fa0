"""How hard the computer plays."""

from enum import StrEnum

from tictactoe.errors import UnknownLevelError
from tictactoe.text import Text, excerpt


class Level(StrEnum):
    BEGINNER = "beginner"
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    BEST = "best"


def find_level(name: str) -> Level:
    try:
        return Level(str(name).strip().lower())
    except ValueError:
        raise UnknownLevelError(
            Text(
                'There is no level "{name}". Choose from {names}.',
                name=excerpt(str(name)),
                names=", ".join(Level),
            )
        ) from None
