"""The settings of this run, beside those that are stored."""

from typing import NamedTuple, Self

from tictactoe.settings import MAKE_A_GAME, Settings


class Preferences(NamedTuple):
    current: Settings
    saved: Settings
    """Without what holds for this run only, such as the command's options."""

    def changed(self, new: Settings, old: Settings) -> Self:
        """Only what the user has just changed is to be stored."""
        return type(self)(new, self.saved._replace(**new.changes_from(old)))

    def with_game_of(self, other: Self) -> Self:
        """With the choices that made another game, for when that game comes back."""
        return type(self)._make(
            mine._replace(**{name: getattr(theirs, name) for name in MAKE_A_GAME})
            for mine, theirs in zip(self, other, strict=True)
        )
