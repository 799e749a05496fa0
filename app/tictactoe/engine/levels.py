"""The levels below `best`. They slip as people do: by not looking, never by dice alone."""

from collections.abc import Mapping
from random import Random
from typing import NamedTuple

from tictactoe.engine.evaluation import appeal
from tictactoe.level import Level
from tictactoe.rules import Cell, Position


class Habits(NamedTuple):
    sees_win: float
    """The chance of noticing a move that wins at once."""
    sees_danger: float
    """The chance of noticing that a move loses at once."""
    focus: float
    """How strongly a glance favours the cells that catch the eye. At 0 all are alike."""
    thinks: float = 0.0
    """The chance of searching instead of glancing."""
    depth: int = 0
    noise: int = 0
    """The spread of the points by which a searched move is overrated."""


_SMALL_BOARD_CELLS = 9
SMALL_BOARD = {
    Level.BEGINNER: Habits(sees_win=0.6, sees_danger=0.15, focus=0.2),
    Level.EASY: Habits(sees_win=1, sees_danger=0.5, focus=0.2),
    Level.MEDIUM: Habits(sees_win=1, sees_danger=1, focus=0.3, thinks=0.05, depth=4, noise=20),
    Level.HARD: Habits(sees_win=1, sees_danger=1, focus=0.5, thinks=0.85, depth=4, noise=20),
}
BIG_BOARD = {
    Level.BEGINNER: Habits(sees_win=0.8, sees_danger=0.4, focus=2.5),
    Level.EASY: Habits(sees_win=1, sees_danger=0.85, focus=5),
    Level.MEDIUM: Habits(sees_win=1, sees_danger=1, focus=8, thinks=0.75, depth=1, noise=180),
    Level.HARD: Habits(sees_win=1, sees_danger=1, focus=8, thinks=1, depth=3, noise=120),
}
# The network judges five in a row so well that the searching levels need more handicap.
FIVE_IN_A_ROW = BIG_BOARD | {
    Level.MEDIUM: BIG_BOARD[Level.MEDIUM]._replace(noise=300),
    Level.HARD: BIG_BOARD[Level.HARD]._replace(depth=2, noise=230),
}
NESTED_BOARDS = {
    Level.BEGINNER: Habits(sees_win=0.7, sees_danger=0.2, focus=0.2),
    Level.EASY: Habits(sees_win=1, sees_danger=0.7, focus=2, thinks=0.3, depth=1, noise=130),
    Level.MEDIUM: Habits(sees_win=1, sees_danger=1, focus=2, thinks=0.9, depth=2, noise=80),
    Level.HARD: Habits(sees_win=1, sees_danger=1, focus=2, thinks=1, depth=5, noise=25),
}


def habits_for(position: Position) -> Mapping[Level, Habits]:
    if position.regions():
        return NESTED_BOARDS
    if position.variant.length == 5:
        return FIVE_IN_A_ROW
    return SMALL_BOARD if position.variant.grid.size <= _SMALL_BOARD_CELLS else BIG_BOARD


def winning_moves(position: Position) -> list[Cell]:
    me = position.to_move
    threats = dict.fromkeys(threat.cell for threat in position.threats(me))
    outcomes = {
        cell: position.after(cell).outcome for cell in threats if not position.refusal(cell)
    }
    return [cell for cell, outcome in outcomes.items() if outcome and outcome.winner is me]


def glance(position: Position, habits: Habits, rng: Random) -> Cell:
    """A move picked by eye, with at most a check that it does not lose on the spot."""
    watchful = rng.random() < habits.sees_danger
    weights = appeal(position, watchful)
    # Sorting by exponential waiting times draws the moves one by one, in proportion to weight.
    drawn = sorted(weights, key=lambda cell: rng.expovariate(weights[cell] ** habits.focus))
    if not watchful:
        return drawn[0]
    for cell in drawn:
        if not loses_at_once(position, cell):
            return cell
    return _last_stand(position, drawn)


def random_bias(position: Position, noise: int, rng: Random) -> dict[Cell, int]:
    """Points by which each move is overrated. Only one that catches the eye can gain many."""
    weights = appeal(position, watchful=True)
    top = max(weights.values())
    return {
        c: round(abs(rng.gauss(0, noise)) * (weight / top) ** 2) for c, weight in weights.items()
    }


def loses_at_once(position: Position, cell: Cell) -> bool:
    after = position.after(cell)
    if after.outcome:
        return after.outcome.winner is after.to_move
    return bool(winning_moves(after))


def _last_stand(position: Position, moves: list[Cell]) -> Cell:
    """With two threats against them, people still block one."""
    threatened = {threat.cell for threat in position.threats(position.to_move.other)}
    return next((cell for cell in moves if cell in threatened), moves[0])
