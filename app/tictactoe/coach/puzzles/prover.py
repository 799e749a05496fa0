"""Forced wins, as short as they can be made, against the defence that lasts longest.

The engine finds long wins, but its distances are only upper bounds. The exhaustive search of
`Horizon` is exact, but short-sighted. So the engine finds a win, and `Horizon` then shortens it.
"""

from dataclasses import replace
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, NamedTuple

from tictactoe import engine
from tictactoe.engine import Analysis, Goal, Limit, Query, SearchMemory, Value
from tictactoe.engine.evaluation import appeal
from tictactoe.rules import Cell, Line, Mark, Position

if TYPE_CHECKING:
    from tictactoe.coach.puzzles.horizon import Horizon

_SHORT_PLIES = 6
"""A win this short is looked for exhaustively at once."""
_BIG_BOARD_CELLS, _BIG_BOARD_PLIES = 100, 9
"""On a big board, a win any longer cannot be ruled out."""
_FEW_DEFENCES = 6
_RECALLING_NODES = 1500
_MOST_NODES = 1_000_000
_HORIZON_FACTOR = 4
"""The exhaustive search may use more nodes, since it stops as soon as it knows."""


class Win(NamedTuple):
    move: Cell
    """The winner's quickest move or the loser's most stubborn, whichever is to play."""
    plies: int
    exact: bool


@lru_cache(maxsize=64)
def by_appeal(position: Position) -> Line:
    """The moves in the order in which they catch the eye."""
    weights = appeal(position, watchful=True)
    return tuple(sorted(weights, key=weights.__getitem__, reverse=True))


def played_out(position: Position, line: Line) -> Position:
    for move in line:
        position = position.after(move)
    return position


class Prover:
    """Remembers what it has found, for the positions of one game. For one thread at a time.

    Each search stops at `nodes`, or sooner if the limit says so.
    """

    def __init__(self, limit: Limit, nodes: int = _MOST_NODES) -> None:
        self._limit = limit
        self._nodes = min(nodes, limit.nodes or nodes)
        self._memory = SearchMemory()
        self._analyses: dict[tuple[Position, Goal], Analysis] = {}
        self._wins: dict[tuple[Position, Mark], Win | None] = {}

    def search(self, position: Position, goal: Goal = Goal.VALUE) -> Analysis:
        # A solver answers every question at once.
        goal = Goal.VALUE if engine.method_for(position.variant).solver else goal
        if (position, goal) not in self._analyses:
            limit = replace(self._limit, nodes=self._nodes)
            found = engine.analyze(position, limit, Query(goal, memory=self._memory))
            self._analyses[position, goal] = found
        return self._analyses[position, goal]

    def wins(
        self, position: Position, move: Cell | None, winner: Mark, plies: int, nodes: int = 0
    ) -> bool | None:
        """Whether `winner` wins within `plies`, `move` among them. None if that is not known."""
        if move is not None and (outcome := position.after(move).outcome):
            return outcome.winner is winner and plies > 0
        method = engine.method_for(position.variant)
        if method.solver:
            found = self.search(position)
            value = found.moves[found.best if move is None else position.variant.grid.name(move)]
            return value.value is _value_for(position, winner) and (value.plies or 0) <= plies
        too_far = position.variant.grid.size > _BIG_BOARD_CELLS and plies > _BIG_BOARD_PLIES
        if too_far or not method.compiled:
            return None
        return self._horizon.wins(
            position, move, winner, plies, nodes or _HORIZON_FACTOR * self._nodes
        )

    def win(self, position: Position, winner: Mark) -> Win | None:
        if (position, winner) not in self._wins:
            found = self._short_win(position, winner) or self._long_win(position, winner)
            self._wins[position, winner] = found
        return self._wins[position, winner]

    def line(self, position: Position, winner: Mark) -> Line:
        """A forced win move by move, for as long as the proof is found again."""
        line: list[Cell] = []
        seen = set()
        while not position.outcome and position.board not in seen:
            seen.add(position.board)
            if not (found := self.win(position, winner)):
                break
            line.append(found.move)
            position = position.after(found.move)
        return tuple(line)

    @cached_property
    def _horizon(self) -> "Horizon":
        from tictactoe.coach.puzzles.horizon import Horizon

        return Horizon(self._limit)

    def _short_win(self, position: Position, winner: Mark) -> Win | None:
        for plies in range(1, _SHORT_PLIES + 1):
            if _can_end(position, winner, plies):
                found = self.wins(position, None, winner, plies)
                if found is not False:
                    return self._win_in(position, winner, plies, exact=True) if found else None
        return None

    def _long_win(self, position: Position, winner: Mark) -> Win | None:
        is_solved = engine.method_for(position.variant).solver
        if position.to_move is winner or is_solved:
            found = self._searched_win(position, winner)
        else:
            found = self._defended_win(position, winner)
        if not found:
            return None
        plies = found.plies
        while quicker := self.wins(position, None, winner, plies - 2):
            plies -= 2
        if plies == found.plies and position.to_move is winner and not is_solved:
            return found._replace(exact=quicker is False)
        return self._win_in(position, winner, plies, quicker is False, found.move) or found

    def _win_in(
        self, position: Position, winner: Mark, plies: int, exact: bool, guess: Cell | None = None
    ) -> Win | None:
        """The move of a win that is known to take `plies` at most."""
        moves = by_appeal(position)
        # The table still holds the proof for the move, so a big board's others need no long look.
        nodes = _RECALLING_NODES if position.variant.grid.size > _BIG_BOARD_CELLS else 0
        if position.to_move is winner:
            fitting = (move for move in moves if self.wins(position, move, winner, plies, nodes))
        elif plies == 2:
            # Nothing helps, but a person would still block one threat.
            threatened = {threat.cell for threat in position.threats(winner) if threat.ends_game}
            fitting = (m for m in sorted(moves, key=lambda move: move not in threatened))
        elif exact or guess is None:
            fitting = (
                m for m in moves if self.wins(position, m, winner, plies - 2, nodes) is False
            )
        else:
            return Win(guess, plies, exact)
        move = next(fitting, None)
        return None if move is None else Win(move, plies, exact)

    def _searched_win(self, position: Position, winner: Mark) -> Win | None:
        found = self.search(position)
        if found.value is not _value_for(position, winner):
            return None
        return Win(
            position.variant.grid.parse(found.best), found.moves[found.best].plies or 0, False
        )

    def _defended_win(self, position: Position, winner: Mark) -> Win | None:
        """Where a threat leaves few defences, a search after each sees further than one for all."""
        defences: list[Cell] = []
        for move in by_appeal(position):
            if not self.wins(position, move, winner, _SHORT_PLIES):
                defences.append(move)
            if len(defences) > _FEW_DEFENCES:
                return self._searched_win(position, winner)
        wins = []
        for move in defences:
            after = position.after(move)
            if after.outcome or not (found := self.win(after, winner)):
                return None
            wins.append(Win(move, found.plies + 1, False))
        return max(wins, key=lambda win: win.plies, default=None)


def _value_for(position: Position, winner: Mark) -> Value:
    return Value.WIN if position.to_move is winner else Value.LOSS


def _can_end(position: Position, winner: Mark, plies: int) -> bool:
    """A game ends with the winner's move, or with the loser's where lines lose."""
    return (position.to_move.after(plies - 1) is winner) != position.variant.lines_lose
