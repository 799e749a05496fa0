"""The user's preferences: looks, language, and the options that were last chosen for a game."""

import contextlib
from collections.abc import Callable, Mapping
from enum import StrEnum
from typing import Any, NamedTuple, Self

from tictactoe.game.clock import Clock
from tictactoe.game.game import First, Options
from tictactoe.game.opening_rules import find_opening_rule
from tictactoe.game.seats import Seat, clean_name
from tictactoe.level import Level
from tictactoe.rules import find_variant

SHORTEST_THINKING, LONGEST_THINKING = 0.1, 600.0
GUEST = 0


class Opponent(StrEnum):
    COMPUTER = "computer"
    HUMAN = "human"
    BOT = "bot"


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
    """The settings file, key by key."""

    theme: Theme = Theme.SYSTEM
    language: Language = Language.SYSTEM
    look: Look = Look.AUTOMATIC
    animation: bool = True
    sound: bool = True
    numbered_marks: bool = False
    numbered_stones: bool = True

    studying: int | None = None
    """The id of what Study showed, if the window was left there."""
    person: int | None = None
    """Who was playing."""
    game: str = "classic"
    opponent: Opponent = Opponent.COMPUTER
    level: Level | None = None
    bot: str = ""
    rival: int | None = None
    """The other person in a game of two, or `GUEST`."""
    first: First = First.HUMAN
    first_of_two: First = First.ALTERNATE
    seconds: float = 2.0
    opening: bool = False
    opening_rule: str = ""
    clock: str = ""

    your_name: str = ""
    their_name: str = ""
    """Format 2 had two names and no people. The library's upgrade makes people of them."""

    @classmethod
    def parse(cls, stored: Mapping[str, str]) -> Self:
        """A value that is missing or damaged falls back to its default, and spoils no other."""
        values = {}
        for name, read in _READERS.items():
            with contextlib.suppress(KeyError, ValueError):
                values[name] = read(stored[name])
        if values.get("opponent") is Opponent.BOT and not values.get("bot"):
            del values["opponent"]
        if values.get("opponent") is Opponent.HUMAN and "first" in values:
            values.setdefault("first_of_two", values["first"])  # Format 2 had one key for both.
        return cls(**values)

    def first_against(self, opponent: Seat) -> First:
        return self.first_of_two if opponent.is_human else self.first

    def remembering(self, new: Options, old: Options) -> Self:
        """With what the user has just changed, and nothing that holds for this run only."""
        now, before = _keys(new), _keys(old)
        return self._replace(**{k: value for k, value in now.items() if value != before.get(k)})


def _keys(options: Options) -> dict[str, Any]:
    seat = options.opponent
    keys = {"game": options.variant.name, "seconds": options.seconds, "opening": options.opening}
    keys["opening_rule"] = options.opening_rule.name if options.opening_rule else ""
    keys["clock"] = str(options.clock or "")
    if seat.level:
        return keys | {"opponent": Opponent.COMPUTER, "level": seat.level, "first": options.first}
    if seat.bot:
        return keys | {"opponent": Opponent.BOT, "bot": seat.bot, "first": options.first}
    rival = seat.person or GUEST
    return keys | {"opponent": Opponent.HUMAN, "rival": rival, "first_of_two": options.first}


def _switch(text: str) -> bool:
    return {"true": True, "false": False}[text.lower()]


def _thinking_time(text: str) -> float:
    if not SHORTEST_THINKING <= float(text) <= LONGEST_THINKING:
        raise ValueError(text)
    return float(text)


_READERS: dict[str, Callable[[str], Any]] = {
    "theme": Theme,
    "language": Language,
    "look": Look,
    "animation": _switch,
    "sound": _switch,
    "numbered_marks": _switch,
    "numbered_stones": _switch,
    "studying": int,
    "person": int,
    "game": lambda name: find_variant(name).name,
    "opponent": Opponent,
    "level": Level,
    "bot": str,
    "rival": int,
    "first": First,
    "first_of_two": First,
    "seconds": _thinking_time,
    "opening": _switch,
    "opening_rule": lambda name: find_opening_rule(name).name,
    "clock": lambda text: str(Clock.parse(text)),
    "your_name": clean_name,
    "their_name": clean_name,
}
