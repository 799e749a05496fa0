"""What the user has chosen."""

import contextlib
from collections.abc import Callable, Mapping
from enum import StrEnum
from typing import Any, NamedTuple, Self

from tictactoe.level import Level
from tictactoe.rules import find_variant
from tictactoe.text import printable

SHORTEST_THINKING, LONGEST_THINKING = 0.1, 600.0
LONGEST_NAME = 40
MAKE_A_GAME = ("game", "opponent", "first", "bot", "stand_in")
"""The settings that a game in progress cannot follow."""


class Opponent(StrEnum):
    COMPUTER = "computer"
    HUMAN = "human"
    BOT = "bot"


class First(StrEnum):
    """Who plays X. `HUMAN` is the user, and `COMPUTER` the opponent of any kind."""

    HUMAN = "human"
    COMPUTER = "computer"
    ALTERNATE = "alternate"
    RANDOM = "random"


class Theme(StrEnum):
    SYSTEM = "system"
    LIGHT = "light"
    DARK = "dark"
    CONTRAST = "contrast"


class Look(StrEnum):
    AUTOMATIC = "automatic"
    MARKS = "marks"
    STONES = "stones"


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
    your_name: str = ""
    their_name: str = ""
    bot: str = ""
    """The opponent's file, while the opponent is a bot."""
    opening: bool = False
    """Whether five in a row begins from a level opening."""
    look: Look = Look.AUTOMATIC
    numbered_marks: bool = False
    numbered_stones: bool = True
    stand_in: str = ""
    """The level or bot in the user's own seat. It is never stored: a launch seats the user."""

    @classmethod
    def parse(cls, stored: Mapping[str, str]) -> Self:
        """A value that is missing or damaged falls back to its default, and spoils no other."""
        values = {}
        for name, read in _READERS.items():
            with contextlib.suppress(KeyError, ValueError):
                values[name] = read(stored[name])
        if values.get("opponent") is Opponent.BOT and not values.get("bot"):
            del values["opponent"]
        return cls(**values)

    def changes_from(self, old: Self) -> dict[str, Any]:
        return {name: new for name, new in self._asdict().items() if new != getattr(old, name)}

    def affects_play_after(self, old: Self) -> bool:
        return (
            not self.changes_from(old)
            .keys()
            .isdisjoint((*MAKE_A_GAME, "level", "seconds", "opening"))
        )

    def needs_new_game_after(self, old: Self) -> bool:
        return any(getattr(self, name) != getattr(old, name) for name in MAKE_A_GAME)


def clean_name(text: str) -> str:
    return printable(text[:LONGEST_NAME]).strip()


def _switch(text: str) -> bool:
    return {"true": True, "false": False}[text.lower()]


def _thinking_time(text: str) -> float:
    if not SHORTEST_THINKING <= float(text) <= LONGEST_THINKING:
        raise ValueError(text)
    return float(text)


_READERS: dict[str, Callable[[str], Any]] = {
    "game": lambda name: find_variant(name).name,
    "opponent": Opponent,
    "level": Level,
    "first": First,
    "seconds": _thinking_time,
    "theme": Theme,
    "language": Language,
    "animation": _switch,
    "your_name": clean_name,
    "their_name": clean_name,
    "bot": str,
    "opening": _switch,
    "look": Look,
    "numbered_marks": _switch,
    "numbered_stones": _switch,
}
STORED = tuple(_READERS)
