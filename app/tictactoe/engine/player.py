"""The engine's three questions: what to play, what each move is worth, and who wins."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from random import Random

from tictactoe.engine import levels
from tictactoe.engine.last_stand import last_stand
from tictactoe.engine.limit import Limit
from tictactoe.engine.methods import method_for
from tictactoe.engine.results import Analysis, Goal, Query, SearchMemory, Solution, Value
from tictactoe.errors import GameOverError, TicTacToeError
from tictactoe.level import Level
from tictactoe.rules import Cell, Position, Variant
from tictactoe.text import Text

# An analysis searches every move in full, or just the best few where there are many.
_MANY_MOVES, _BEST_FEW = 36, 5

# `best` varies its openings widely, and later only among moves that are all but equal.
_OPENING_NOISE = {0: 50, 1: 20, 2: 20, 3: 20}
_LATER_NOISE = 3


def full_analysis(position: Position, candidates: int | None = None) -> Query:
    if candidates is not None and not (isinstance(candidates, int) and candidates > 0):
        raise TicTacToeError(Text("The number of candidates must be a whole number from 1 up."))
    moves = len(position.moves())
    careful = (candidates or _BEST_FEW) if moves > _MANY_MOVES else moves
    return Query(Goal.EVERY_MOVE, careful_moves=careful, wants_line=True)


def analyze(position: Position, limit: Limit, query: Query | None = None) -> Analysis:
    _require_moves(position)
    query = query or full_analysis(position)
    method = method_for(position.variant)
    if method.solver and limit.depth is None:
        return method.solver(position, limit).analyze(query.careful_moves * query.wants_line)
    return method.search(position, limit, query)


def solve(position: Position, limit: Limit) -> Solution:
    _require_moves(position)
    if solver := method_for(position.variant).solver:
        return solver(position, limit).solve()
    analysis = analyze(position, limit, Query(Goal.VALUE))
    move = position.variant.grid.name(_choice(position, analysis))
    return Solution(analysis.value, move, analysis.nodes)


def choose_move(
    position: Position,
    level: Level,
    limit: Limit,
    rng: Random,
    progress: Callable[[Analysis], None] | None = None,
    memory: SearchMemory | None = None,
    threads: int = 1,
) -> Cell:
    """`best` plays better with a `memory` that lasts the game. The other levels keep none."""
    _require_moves(position)
    if len(moves := position.moves()) == 1:
        return moves[0]
    method = method_for(position.variant)
    habits = levels.habits_for(position).get(level)
    if (wins := levels.winning_moves(position)) and (not habits or rng.random() < habits.sees_win):
        return rng.choice(wins)

    if habits is None:  # `best` has none.
        if method.solver:
            return method.solver(position, limit).choose(rng)
        depth, noise = limit.depth, _OPENING_NOISE.get(position.ply, _LATER_NOISE)
    elif rng.random() < habits.thinks:
        depth, noise = habits.depth, habits.noise
    else:
        return levels.glance(position, habits, rng)
    bias = levels.random_bias(position, noise, rng)
    memory = None if habits else memory
    query = Query(Goal.MOVE, bias=bias, progress=progress, memory=memory, threads=threads)
    return _choice(position, method.search(position, replace(limit, depth=depth), query))


@lru_cache(maxsize=16)
def is_unbeatable(variant: Variant) -> bool:
    """Whether `best` cannot lose, on either side and on any machine.

    Only a solver can promise that, and a game with cycles is too slow to solve for a label.
    """
    if variant.has_cycles or not method_for(variant).solver:
        return False
    return solve(variant.start(), Limit()).value is Value.DRAW


def _choice(position: Position, analysis: Analysis) -> Cell:
    if analysis.value is Value.LOSS:
        return last_stand(position, analysis)
    return position.variant.grid.parse(analysis.best)


def _require_moves(position: Position) -> None:
    if position.outcome:
        raise GameOverError(Text("The game is over, so there is no move to search for."))
