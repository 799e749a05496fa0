"""What any search has proven so far. Hints, values and reviews share it, and so agree."""

from tictactoe import engine
from tictactoe.coach.distances import made_exact
from tictactoe.coach.reasons import centre
from tictactoe.engine import Analysis, Limit, MoveValue, Query, SearchMemory, Timer, Value
from tictactoe.engine.evaluation import appeal
from tictactoe.rules import Cell, Position

_MOST_POSITIONS = 1000
_REFUTED = -20_000
"""A bias that keeps the search from spending itself on a move that is known to lose."""


class Proofs:
    """For one thread at a time."""

    def __init__(self) -> None:
        self._moves: dict[Position, dict[Cell, MoveValue]] = {}
        self._values: dict[Position, MoveValue] = {}
        """Of each position whose own value is proven: its best move's."""
        self._memory = SearchMemory()

    def analyze(self, position: Position, limit: Limit, query: Query) -> Analysis:
        """Like `engine.analyze`, with all that is known added to each report."""
        self._learn_from_replies(position)
        query = self._informed(position, query)
        timer = Timer(limit)
        found = self._merged(position, engine.analyze(position, limit, query))
        if limit.depth is None:
            found = self._merged(position, made_exact(position, found, limit.nodes, timer))
        return _in_a_players_order(position, found)

    def _informed(self, position: Position, query: Query) -> Query:
        known, report = self._moves[position], query.progress
        lost = {move for move, value in known.items() if value.value is Value.LOSS}
        if lost and not query.bias:
            query = query._replace(bias={m: _REFUTED * (m in lost) for m in position.moves()})

        def progress(found: Analysis) -> None:
            if report:
                report(_in_a_players_order(position, self._merged(position, found)))

        return query._replace(
            focus=None if query.focus in known else query.focus,
            progress=report and progress,
            memory=query.memory or self._memory,
        )

    def _learn_from_replies(self, position: Position) -> None:
        known = self._moves[position] = self._moves.pop(position, {})
        if len(self._moves) > _MOST_POSITIONS:
            oldest = next(iter(self._moves))
            del self._moves[oldest]
            self._values.pop(oldest, None)
        for move in position.moves() if self._values else ():
            if reply := self._values.get(position.after(move)):
                known[move] = _surer(_seen_from_before(reply), known.get(move))

    def _merged(self, position: Position, found: Analysis) -> Analysis:
        known, grid = self._moves[position], position.variant.grid
        searched = {grid.parse(name): value for name, value in found.moves.items()}
        values = {move: _surer(value, known.get(move)) for move, value in searched.items()}
        known |= {move: v for move, v in values.items() if v.value is not Value.UNPROVEN}
        if values != searched:
            merged = Analysis.of(position, values, (), depth=found.depth, nodes=found.nodes)
            found = found._replace(
                moves=merged.moves,
                line=found.line if merged.best == found.best else (merged.best,),
                value=found.value if merged.value is Value.UNPROVEN else merged.value,
            )
        if found.value is not Value.UNPROVEN:
            self._values[position] = found.moves[found.best]
        return found


def _in_a_players_order(position: Position, found: Analysis) -> Analysis:
    """Where the search cannot tell moves apart, the one that a person would play comes first."""
    grid, moves, middle = position.variant.grid, dict(found.moves), centre(position)
    if found.value is Value.LOSS:
        weights = {grid.name(c): w for c, w in appeal(position, watchful=True).items()}
        names = sorted(moves, key=lambda name: (moves[name].rank, weights[name]), reverse=True)
        first = grid.name(engine.last_stand(position, found))
    elif middle is not None and found.value is Value.UNPROVEN:
        names, first = list(moves), grid.name(middle)
        if moves[first].score is None or moves[found.best].score is None:
            return found
        # On an empty board the estimates differ only by the search's noise.
        moves[first] = moves[found.best]
    else:
        return found
    line = found.line if first == found.best else (first,)
    return found._replace(moves={name: moves[name] for name in (first, *names)}, line=line)


def _surer(value: MoveValue, other: MoveValue | None) -> MoveValue:
    """A proof beats an estimate. A distance is an upper bound, so the shorter is the truer."""
    if other is None:
        return value
    is_shorter = other.value is value.value and (other.plies or 0) < (value.plies or 0)
    return other if value.value is Value.UNPROVEN or is_shorter else value


def _seen_from_before(reply: MoveValue) -> MoveValue:
    if reply.plies is None:
        return reply
    return MoveValue(Value.LOSS if reply.value is Value.WIN else Value.WIN, reply.plies + 1)
