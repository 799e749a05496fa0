"""Which move is best."""

from tictactoe.engine.budget import Budget, Cancelled
from tictactoe.engine.methods import method_for, prepare_kernels
from tictactoe.engine.player import FULL_ANALYSIS, analyze, choose_move, is_unbeatable, solve
from tictactoe.engine.results import Analysis, Goal, MoveValue, Query, Solution, Value

__all__ = [
    "FULL_ANALYSIS",
    "Analysis",
    "Budget",
    "Cancelled",
    "Goal",
    "MoveValue",
    "Query",
    "Solution",
    "Value",
    "analyze",
    "choose_move",
    "is_unbeatable",
    "method_for",
    "prepare_kernels",
    "solve",
]
