"""What the user has chosen."""

import contextlib
from collections.abc import Callable, Mapping
from enum import StrEnum
from typing import Any, NamedTuple, Self

from tictactoe.level import Level
from tictactoe.rules import find_game

SHORTEST_THINKING, LONGEST_THINKING = 0.1, 600.0


class Opponent(StrEnum):
    COMPUTER = "computer"
    HUMAN = "human"


class First(StrEnum):
    HUMAN = "human"
    COMPUTER = "computer"
    ALTERNATE = "alternate"
    RANDOM = "random"


class Theme(StrEnum):
    SYSTEM = "system"
    LIGHT = "light"
    DARK = "dark"
    CONTRAST = "contrast"


class Language(StrEnum):
    SYSTEM = "system"
    ENGLISH = "en"
    CHINESE = "zh_CN"


class Settings(NamedTuple):
    game: str = "classic"
    opponent: Opponent = Opponent.COMPUTER
    level: Level = Level.MEDIUM
    first: First = First.HUMAN
    seconds: float = 2.0
    theme: Theme = Theme.SYSTEM
    language: Language = Language.SYSTEM
    animation: bool = True

    @classmethod
    def parse(cls, stored: Mapping[str, str]) -> Self:
        """A value that is missing or damaged falls back to its default, and spoils no other."""
        values = {}
        for name, read in _READERS.items():
            with contextlib.suppress(KeyError, ValueError):
                values[name] = read(stored[name])
        return cls(**values)

    def changes_from(self, old: Self) -> dict[str, Any]:
        return {name: new for name, new in self._asdict().items() if new != getattr(old, name)}

    def needs_new_game_after(self, old: Self) -> bool:
        sides_change = self.first is not old.first and self.opponent is Opponent.COMPUTER
        return sides_change or self.game != old.game or self.opponent is not old.opponent


def _thinking_time(text: str) -> float:
    if not SHORTEST_THINKING <= float(text) <= LONGEST_THINKING:
        raise ValueError(text)
    return float(text)


_READERS: dict[str, Callable[[str], Any]] = {
    "game": lambda name: find_game(name).name,
    "opponent": Opponent,
    "level": Level,
    "first": First,
    "seconds": _thinking_time,
    "theme": Theme,
    "language": Language,
    "animation": lambda text: {"true": True, "false": False}[text.lower()],
}
