"""Which move is best."""

from tictactoe.engine.last_stand import last_stand
from tictactoe.engine.limit import Cancelled, Limit, StopFlag, Timer
from tictactoe.engine.methods import (
    depth_limited_prover,
    find_vcf,
    find_vct,
    method_for,
)
from tictactoe.engine.openings import balanced_opening
from tictactoe.engine.player import analyze, choose_move, full_analysis, is_unbeatable, solve
from tictactoe.engine.results import (
    Analysis,
    ForcedWin,
    Goal,
    MoveValue,
    Query,
    SearchMemory,
    Solution,
    Value,
)

__all__ = [
    "Analysis",
    "Cancelled",
    "ForcedWin",
    "Goal",
    "Limit",
    "MoveValue",
    "Query",
    "SearchMemory",
    "Solution",
    "StopFlag",
    "Timer",
    "Value",
    "analyze",
    "balanced_opening",
    "choose_move",
    "depth_limited_prover",
    "find_vcf",
    "find_vct",
    "full_analysis",
    "is_unbeatable",
    "last_stand",
    "method_for",
    "solve",
]
