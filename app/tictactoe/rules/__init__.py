"""What is legal and who has won."""

from tictactoe.rules.base import (
    Ending,
    FiveRule,
    Foul,
    Mark,
    Outcome,
    Position,
    Region,
    Result,
    Threat,
    Variant,
)
from tictactoe.rules.grid import Cell, Grid, Line, Moves, cells_in
from tictactoe.rules.registry import PRESETS, find_variant, five_in_a_row, read_board, usual_side

__all__ = [
    "PRESETS",
    "Cell",
    "Ending",
    "FiveRule",
    "Foul",
    "Grid",
    "Line",
    "Mark",
    "Moves",
    "Outcome",
    "Position",
    "Region",
    "Result",
    "Threat",
    "Variant",
    "cells_in",
    "find_variant",
    "five_in_a_row",
    "read_board",
    "usual_side",
]
