"""What is legal and who has won."""

from tictactoe.rules.base import Ending, Game, Mark, Outcome, Position, Region, Result, Threat
from tictactoe.rules.grid import Cell, Grid, Line, cells_in
from tictactoe.rules.registry import PRESETS, find_game

__all__ = [
    "PRESETS",
    "Cell",
    "Ending",
    "Game",
    "Grid",
    "Line",
    "Mark",
    "Outcome",
    "Position",
    "Region",
    "Result",
    "Threat",
    "cells_in",
    "find_game",
]
