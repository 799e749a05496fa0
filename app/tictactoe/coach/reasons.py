"""Why a move is good. Every reason is checked against the position before it is given."""

from collections.abc import Iterator

from tictactoe.coach.motifs import Motif
from tictactoe.coach.tactics import boards, five, lines
from tictactoe.coach.why import Reason, Why
from tictactoe.engine import Analysis, MoveValue, Value
from tictactoe.rules import Cell, Line, Position

_MOST_TIED_MOVES = 9
_DEFENCES = (Motif.BLOCK, Motif.STOP_FORK, Motif.STOP_THREE, Motif.KEY_CELL, Motif.SAVE_BOARD)
_BY_VALUE = {Value.WIN: Why.FORCES_WIN, Value.DRAW: Why.HOLDS_DRAW, Value.LOSS: Why.HOLDS_OUT}


def best_reason(position: Position, analysis: Analysis) -> Reason:
    """Among moves that are proven equally good, the one that is easiest to explain."""
    moves = best_moves(position, analysis)[:_MOST_TIED_MOVES]
    return min(
        (explain(position, analysis, move) for move in moves), key=lambda found: found.why.rank
    )


def attacking_reason(position: Position, analysis: Analysis) -> Reason:
    """The same, but of a move that wins it says how, and not what it defends on the way."""
    found = best_reason(position, analysis)
    if found.value.value is not Value.WIN or found.motif not in _DEFENCES:
        return found
    attacks = (r for r in true_reasons(position, analysis, found.move) if r.motif not in _DEFENCES)
    return min(attacks, key=lambda reason: reason.why.rank)


def best_moves(position: Position, analysis: Analysis) -> Line:
    top = analysis.moves[analysis.best]
    if top.value is Value.LOSS and not analysis.exact_plies:
        return (position.variant.grid.parse(analysis.best),)
    tied = [name for name, value in analysis.moves.items() if value == top]
    names = tied[:1] if top.value is Value.UNPROVEN else tied
    return tuple(map(position.variant.grid.parse, names))


def explain(position: Position, analysis: Analysis, move: Cell) -> Reason:
    """It needs no kernel, and takes a few milliseconds."""
    return min(true_reasons(position, analysis, move), key=lambda reason: reason.why.rank)


def reason_on_the_board(position: Position, move: Cell) -> Reason:
    """What can be said of a move with no search at all."""
    unknown = dict.fromkeys(position.legal_moves, MoveValue(Value.UNPROVEN, score=0.0))
    return explain(position, Analysis(unknown, (), 0, 0, Value.UNPROVEN), move)


def true_reasons(position: Position, analysis: Analysis, move: Cell) -> list[Reason]:
    grid, after = position.variant.grid, position.after(move)
    line = tuple(map(grid.parse, analysis.line))
    plain = Reason(
        Why.LOOKS_BEST,
        position,
        move,
        analysis.moves[grid.name(move)],
        line=line if line[:1] == (move,) else (move,),
        exact=analysis.exact_plies,
    )
    if after.outcome and after.outcome.winner is position.to_move:
        return [plain._replace(why=Why.WINS, lines=after.outcome.lines)]
    tactics = five if position.variant.five_rule is not None else lines
    found = (boards if position.regions() else tactics).reasons(plain, after)
    return [*_by_search(plain, analysis), *found]


def centre(position: Position) -> Cell | None:
    """The middle of a plain board that is still empty."""
    variant = position.variant
    if position.crosses or position.noughts or variant.lines_lose or position.regions():
        return None
    return variant.grid.cell(variant.grid.width // 2, variant.grid.height // 2)


def _by_search(plain: Reason, analysis: Analysis) -> Iterator[Reason]:
    value = plain.value.value
    yield plain._replace(why=_BY_VALUE.get(value, Why.LOOKS_BEST))
    losing = sum(move.value is Value.LOSS for move in analysis.moves.values())
    if value is not Value.LOSS and 0 < losing == len(analysis.moves) - 1:
        yield plain._replace(why=Why.ONLY_DRAW if value is Value.DRAW else Why.ONLY_DEFENCE)
    if value is not Value.LOSS and plain.move == centre(plain.position):
        yield plain._replace(why=Why.TAKES_CENTRE)
