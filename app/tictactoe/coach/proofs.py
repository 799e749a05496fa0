"""What the searches have found so far. Hints, analysis and reviews share it, and so agree."""

from collections import OrderedDict
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache

from tictactoe import engine
from tictactoe.engine import Analysis, MoveValue, SearchMemory, Value
from tictactoe.rules import Cell, Position

_MOST_POSITIONS = 1000


@dataclass
class _Findings:
    moves: dict[Cell, MoveValue] = field(default_factory=dict)
    """The moves that are proven."""
    value: MoveValue | None = None
    """The position's own value, which is its best move's, once that is proven."""
    analysis: Analysis | None = None


class Proofs:
    """The proven values of recent positions, and the searches' tables. One thread adds to it."""

    def __init__(self) -> None:
        self.memory = SearchMemory()
        self.prover = lru_cache(maxsize=1)(engine.depth_limited_prover)
        self.count = 0
        """Grows with each new proof."""
        self._findings: OrderedDict[Position, _Findings] = OrderedDict()

    def known_value(self, position: Position) -> MoveValue | None:
        """This and `known_move` change nothing, so any thread may ask them."""
        found = self._findings.get(position)
        return found.value if found else None

    def known_move(self, position: Position, move: Cell) -> MoveValue | None:
        found, reply = self._findings.get(position), self.known_value(position.after(move))
        return (found.moves.get(move) if found else None) or (reply and seen_from_before(reply))

    def value(self, position: Position) -> MoveValue | None:
        self.moves(position)
        return self._of(position).value

    def moves(self, position: Position) -> Mapping[Cell, MoveValue]:
        """The proven moves, among them those that lead to a proven position."""
        me, following = position.to_move, position.ply + 1
        replies = [(p, f.value) for p, f in self._findings.items() if p.ply == following]
        for after, value in replies:
            move = (after.marks(me) & position.free()).bit_length() - 1
            fits = value and after.variant == position.variant and move >= 0
            if value and fits and not position.refusal(move) and position.after(move) == after:
                line = (position.variant.grid.name(move), *value.line)
                self.add(position, {move: seen_from_before(value).with_line(line, value.depth + 1)})
        return self._of(position).moves

    def add(
        self, position: Position, moves: Mapping[Cell, MoveValue], value: MoveValue | None = None
    ) -> None:
        """Keep the proofs among these values. `value` is the position's own."""
        found = self._of(position)
        for move, new in moves.items():
            if new.value is not Value.UNPROVEN:
                self.count += move not in found.moves
                found.moves[move] = surer(new, found.moves.get(move))
                if new.value is Value.WIN:
                    found.value = surer(new, found.value)
        if value and value.value is not Value.UNPROVEN:
            self.count += found.value is None
            found.value = surer(value, found.value)

    def merged(self, position: Position, analysis: Analysis) -> Analysis:
        """The analysis with every proof that is known. Its own are kept."""
        found, grid = self._of(position), position.variant.grid
        searched = {grid.parse(name): value for name, value in analysis.moves.items()}
        self.add(position, searched)
        # Where the position is lost, so is every move, and no later than the best one.
        lost = found.value._replace() if found.value and found.value.value is Value.LOSS else None
        values = {m: surer(surer(v, found.moves.get(m)), lost) for m, v in searched.items()}
        if values != searched:
            new = Analysis.of(position, values, (), depth=analysis.depth, nodes=analysis.nodes)
            analysis = analysis._replace(
                moves=new.moves,
                line=analysis.line if new.best == analysis.best else (new.best,),
                value=analysis.value if new.value is Value.UNPROVEN else new.value,
            )
        if analysis.value is not Value.UNPROVEN:
            self.add(position, {}, max(values.values(), key=lambda value: value.rank))
        return analysis

    def deepest(self, position: Position, analysis: Analysis | None = None) -> Analysis | None:
        """The deepest analysis that the position has had, this one included."""
        found = self._of(position)
        if analysis and not (found.analysis and _reach(found.analysis) > _reach(analysis)):
            old, found.analysis = found.analysis, analysis
            if (
                old
                and old.value is analysis.value is not Value.UNPROVEN
                and old.best == analysis.best
            ):
                found.analysis = analysis._replace(line=max(analysis.line, old.line, key=len))
        self.moves(position)
        return found.analysis and self.merged(position, found.analysis)

    def _of(self, position: Position) -> _Findings:
        found = self._findings.setdefault(position, _Findings())
        self._findings.move_to_end(position)
        if len(self._findings) > _MOST_POSITIONS:
            self._findings.popitem(last=False)
        return found


def surer(value: MoveValue, other: MoveValue | None) -> MoveValue:
    """A proof beats an estimate. A distance is an upper bound, so the shorter is the truer."""
    if other is None:
        return value
    is_shorter = other.value is value.value and (other.plies or 0) < (value.plies or 0)
    return other if value.value is Value.UNPROVEN or is_shorter else value


def seen_from_before(reply: MoveValue) -> MoveValue:
    """The value of a move, given that of the best reply to it."""
    if reply.plies is None:
        return reply if reply.score is None else reply._replace(score=0.0 - reply.score)
    return MoveValue(Value.LOSS if reply.value is Value.WIN else Value.WIN, reply.plies + 1)


def _reach(analysis: Analysis) -> tuple[bool, int]:
    return analysis.value is not Value.UNPROVEN, analysis.depth
