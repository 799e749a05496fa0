"""The coach's one way to the engine: each move's value, "wins within N", and the line of a win.

The engine finds long wins, but its distances are only upper bounds. The depth-limited prover is
exact, but short-sighted. So the engine finds a win, and the prover then shortens it.
"""

from collections.abc import Collection
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from tictactoe import engine
from tictactoe.coach.proofs import Proofs
from tictactoe.coach.reasons import centre
from tictactoe.engine import Analysis, Goal, Limit, MoveValue, Query, Value
from tictactoe.engine.evaluation import appeal
from tictactoe.rules import Cell, Mark, Moves, Position

_SHORT_PLIES = 6
"""A win this short is looked for exhaustively at once."""
_BIG_BOARD_CELLS, _BIG_BOARD_PLIES = 100, 9
"""On a big board, a win any longer cannot be ruled out."""
_FEW_FREE_CELLS = 20
"""With no more than these, an analysis gets exact distances."""
_FEW_DEFENCES = 6
_RECALLING_NODES = 1500
_MOST_NODES = 1_000_000
"""For each search of a win, which must end even where the limit does not."""
_PROVER_FACTOR = 4
"""The prover may use more nodes, since it stops as soon as it knows."""
_REFUTED = -20_000
"""A bias that keeps the search from spending itself on a move that is known to lose."""


class Win(NamedTuple):
    """A forced win: its first move, its length, and whether no quicker one exists."""

    move: Cell
    """The winner's quickest move or the loser's most stubborn, whichever is to play."""
    plies: int
    exact: bool


class Solver:
    """Searches that each stop at `limit`, and that add to `proofs` and build on them."""

    def __init__(self, limit: Limit, proofs: Proofs | None = None) -> None:
        self.limit, self.proofs = limit, proofs or Proofs()
        self._nodes = limit.nodes or _MOST_NODES
        self._searches: dict[tuple[Position, Goal], Analysis] = {}
        self._wins: dict[tuple[Position, Mark], Win | None] = {}

    def scaled(self, factor: float) -> "Solver":
        return Solver(self.limit.scaled(factor), self.proofs)

    def analyze(
        self, position: Position, query: Query, avoiding: Collection[Cell] = ()
    ) -> Analysis:
        """Like `engine.analyze`, with all that is known added to each report.

        No time is spent on the moves that it is `avoiding`, so their estimates mean nothing.
        """
        proofs, limit, report = self.proofs, self.limit, query.progress
        known, value = proofs.moves(position), proofs.value(position)
        lost = {move for move in known if known[move].value is Value.LOSS} | {*avoiding}
        if lost and not query.bias:
            query = query._replace(bias={m: _REFUTED * (m in lost) for m in position.moves()})

        def progress(found: Analysis) -> None:
            if report:
                report(_in_a_players_order(position, proofs.merged(position, found)))

        query = query._replace(progress=report and progress, memory=proofs.memory)
        is_answered = value and value.value is Value.WIN and value in known.values()
        if is_answered and query.goal is not Goal.EVERY_MOVE:
            limit = replace(limit, nodes=1)
        found = proofs.merged(position, engine.analyze(position, limit, query))
        if limit.depth is None:
            found = proofs.merged(position, self._with_exact_distances(position, found))
        return _in_a_players_order(position, found)

    def search(self, position: Position, goal: Goal = Goal.VALUE) -> Analysis:
        """An analysis that is sure to end, and is made only once."""
        if (position, goal) not in self._searches:
            bounded = Solver(replace(self.limit, nodes=self._nodes), self.proofs)
            self._searches[position, goal] = bounded.analyze(position, Query(goal))
        return self._searches[position, goal]

    def wins_within(
        self, position: Position, move: Cell | None, winner: Mark, plies: int, nodes: int = 0
    ) -> bool | None:
        """Whether `winner` wins within `plies`, `move` among them. None if that is not known."""
        if move is not None and (outcome := position.after(move).outcome):
            return outcome.winner is winner and plies > 0
        variant, method = position.variant, engine.method_for(position.variant)
        if method.solver:
            found = self.search(position)
            value = found.moves[found.best if move is None else variant.grid.name(move)]
            return value.value is _value_for(position, winner) and (value.plies or 0) <= plies
        if not method.compiled or (_is_big(position) and plies > _BIG_BOARD_PLIES):
            return None
        limit = replace(self.limit, nodes=nodes or _PROVER_FACTOR * self._nodes)
        return self.proofs.prover(variant)(position, move, winner, plies, limit)

    def win(self, position: Position, winner: Mark) -> Win | None:
        """The shortest forced win that can be found, whichever side is to move."""
        if (position, winner) not in self._wins:
            found = self._short_win(position, winner) or self._long_win(position, winner)
            self._wins[position, winner] = found
            if found:
                value = MoveValue(_value_for(position, winner), found.plies)
                self.proofs.add(position, {found.move: value}, value)
        return self._wins[position, winner]

    def loses(self, position: Position, move: Cell) -> bool:
        """Whether the move is proven to lose."""
        after = position.after(move)
        if after.outcome:
            return after.outcome.winner is after.to_move
        return self.win(after, after.to_move) is not None

    def line(self, position: Position, winner: Mark) -> Moves:
        """A forced win against the longest defence, for as long as the proof is found again."""
        line: list[Cell] = []
        seen = set()
        while not position.outcome and position.board not in seen:
            seen.add(position.board)
            if not (found := self.win(position, winner)):
                break
            line.append(found.move)
            position = position.after(found.move)
        return tuple(line)

    def with_whole_line(self, position: Position, analysis: Analysis, move: Cell) -> Analysis:
        """If the position is won or lost, its line becomes `move` and the play to the end."""
        if analysis.value not in (Value.WIN, Value.LOSS):
            return analysis
        winner = position.to_move if analysis.value is Value.WIN else position.to_move.other
        line = (move, *self.line(position.after(move), winner))
        return analysis._replace(line=position.variant.grid.names(line))

    def _with_exact_distances(self, position: Position, found: Analysis) -> Analysis:
        too_big = position.free().bit_count() > _FEW_FREE_CELLS
        if found.exact_plies or too_big or found.value not in (Value.WIN, Value.LOSS):
            return found
        me, values = position.to_move, {}
        for name, value in found.moves.items():
            move = position.variant.grid.parse(name)
            winner = me.other if value.value is Value.LOSS else me
            # The search may have stopped at its first win, and left one as quick unproven.
            most = value.plies - 2 if value.plies else found.moves[found.best].plies or 0
            for plies in range(most, 0, -2) if value.value is not Value.DRAW else ():
                if (wins := self.wins_within(position, move, winner, plies)) is None:
                    return found
                if not wins:
                    break
                value = MoveValue(_value_for(position, winner), plies)
            values[move] = value
        exact = Analysis.of(position, values, (), depth=found.depth, nodes=found.nodes)
        line = found.line if exact.best == found.best else (exact.best,)
        return found._replace(moves=exact.moves, line=line, exact_plies=True)

    def _short_win(self, position: Position, winner: Mark) -> Win | None:
        for plies in range(1, _SHORT_PLIES + 1):
            # A game ends with the winner's move, or with the loser's where lines lose.
            if (position.to_move.after(plies - 1) is winner) != position.variant.lines_lose:
                found = self.wins_within(position, None, winner, plies)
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
        while quicker := self.wins_within(position, None, winner, plies - 2):
            plies -= 2
        if plies == found.plies and position.to_move is winner and not is_solved:
            return found._replace(exact=quicker is False)
        return self._win_in(position, winner, plies, quicker is False, found.move) or found

    def _win_in(
        self, position: Position, winner: Mark, plies: int, exact: bool, guess: Cell | None = None
    ) -> Win | None:
        """The move of a win that is known to take `plies` at most."""
        moves = _tries(position)
        # The table still holds the proof for the move, so a big board's others need no long look.
        nodes = _RECALLING_NODES if _is_big(position) else 0
        if position.to_move is winner:
            fitting = (m for m in moves if self.wins_within(position, m, winner, plies, nodes))
        elif plies == 2 or len(moves) == 1:
            # Even where nothing helps, a person would block one threat.
            threatened = {threat.cell for threat in position.threats(winner) if threat.ends_game}
            fitting = (m for m in sorted(moves, key=lambda move: move not in threatened))
        elif exact or guess is None:
            fitting = (
                m for m in moves if self.wins_within(position, m, winner, plies - 2, nodes) is False
            )
        else:
            return Win(guess, plies, exact)
        move = next(fitting, None)
        return None if move is None else Win(move, plies, exact)

    def _searched_win(self, position: Position, winner: Mark) -> Win | None:
        found = self.search(position)
        if found.value is not _value_for(position, winner):
            return None
        best = max(found.moves, key=lambda name: found.moves[name].rank)
        return Win(position.variant.grid.parse(best), found.moves[best].plies or 0, False)

    def _defended_win(self, position: Position, winner: Mark) -> Win | None:
        """Where a threat leaves few defences, a search after each sees further than one for all."""
        defences: list[Cell] = []
        for move in _tries(position):
            if not self.wins_within(position, move, winner, _SHORT_PLIES):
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


@lru_cache(maxsize=64)
def by_appeal(position: Position) -> Moves:
    """The moves in the order in which they catch the eye."""
    weights = appeal(position, watchful=True)
    return tuple(sorted(weights, key=weights.__getitem__, reverse=True))


def _tries(position: Position) -> Moves:
    """The moves worth trying. At five in a row, a four leaves only the five or the block."""
    for mark in (position.to_move, position.to_move.other) if _is_big(position) else ():
        if cells := [t.cell for t in position.threats(mark) if not position.refusal(t.cell)]:
            return tuple(dict.fromkeys(cells))
    return by_appeal(position)


def _is_big(position: Position) -> bool:
    return position.variant.grid.size > _BIG_BOARD_CELLS


def _value_for(position: Position, winner: Mark) -> Value:
    return Value.WIN if position.to_move is winner else Value.LOSS


def _in_a_players_order(position: Position, found: Analysis) -> Analysis:
    """Where the search cannot tell moves apart, the one that a person would play comes first."""
    grid, moves, middle = position.variant.grid, dict(found.moves), centre(position)
    if found.value is Value.LOSS:
        names = sorted(grid.names(by_appeal(position)), key=lambda n: moves[n].rank, reverse=True)
        first = grid.name(engine.last_stand(position, found))
    elif middle is not None and found.value is Value.UNPROVEN:
        names, first = list(moves), grid.name(middle)
        if moves[first].score is None or moves[found.best].score is None:
            return found
        # On an empty board the estimates differ only by the search's noise.
        moves[first] = moves[found.best].with_line(found.line_of(first), found.depth)
    else:
        return found
    line = found.line if first == found.best else (first,)
    return found._replace(moves={name: moves[name] for name in (first, *names)}, line=line)
