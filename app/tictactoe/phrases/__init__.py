"""The sentences that the window and the terminal share, in the user's language."""

from tictactoe.phrases.language import say, tr

__all__ = ["say", "tr"]
