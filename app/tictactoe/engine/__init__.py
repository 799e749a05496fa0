"""Which move is best."""

from tictactoe.engine.budget import Budget, Cancelled
from tictactoe.engine.last_stand import last_stand
from tictactoe.engine.methods import is_ready, method_for, prepare_kernels
from tictactoe.engine.openings import level_opening
from tictactoe.engine.player import analyze, choose_move, full_analysis, is_unbeatable, solve
from tictactoe.engine.results import Analysis, Goal, MoveValue, Query, SearchMemory, Solution, Value

__all__ = [
    "Analysis",
    "Budget",
    "Cancelled",
    "Goal",
    "MoveValue",
    "Query",
    "SearchMemory",
    "Solution",
    "Value",
    "analyze",
    "choose_move",
    "full_analysis",
    "is_ready",
    "is_unbeatable",
    "last_stand",
    "level_opening",
    "method_for",
    "prepare_kernels",
    "solve",
]
