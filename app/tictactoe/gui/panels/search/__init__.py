"""The Search tab: a recording of the alpha-beta search, to step through and to save."""

from tictactoe.gui.panels.search.panel import SearchPanel

__all__ = ["SearchPanel"]
