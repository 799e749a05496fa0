"""Which move is best."""

from tictactoe.engine.budget import Budget, Cancelled
from tictactoe.engine.methods import method_for, prepare_kernels
from tictactoe.engine.player import analyze, choose_move, full_analysis, is_unbeatable, solve
from tictactoe.engine.results import Analysis, Goal, MoveValue, Query, Solution, Value

__all__ = [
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
    "full_analysis",
    "is_unbeatable",
    "method_for",
    "prepare_kernels",
    "solve",
]
