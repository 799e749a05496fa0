"""The sentences that the window and the terminal share, in the user's language."""

from typing import TYPE_CHECKING

from tictactoe.on_demand import OnDemand
from tictactoe.phrases.language import say, tr

if not TYPE_CHECKING:
    coaching = OnDemand(f"{__name__}.coaching")  # It brings the whole coach with it.

__all__ = ["say", "tr"]
