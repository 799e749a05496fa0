"""A graded move as the one line that its node keeps: `blunder l4 b3,a2:d c1:w3!`.

That is the grade, the move's value, the best moves with their value, and the best replies with
theirs. A value is `w` or `l` and the plies, `d`, or an estimate. `!` says that every other move
loses, and `~` that distances are upper bounds. `>b3,c2,a1` is the play that is expected.
Reasons are worked out again from the position.
"""

import re
from functools import reduce

from tictactoe.coach.reasons import best_moves
from tictactoe.coach.review import Grade, GradedMove
from tictactoe.engine import Analysis, MoveValue, Value
from tictactoe.errors import TicTacToeError
from tictactoe.play.record import GameRecord
from tictactoe.rules import Cell, Position

_MOST_BEST_MOVES = 9
_VALUE = re.compile(r"([wl])([1-9][0-9]{0,5})|d|([-+]0\.[0-9]{1,3})")
_SUMMARY = re.compile(r"([a-z0-9,]+):([^!~>]+)(!?)(~?)(?:>([a-z0-9,]{1,400}))?")
_LOST, _WORSE = MoveValue(Value.LOSS), MoveValue(Value.UNPROVEN, score=-1.0)


def write(graded: GradedMove) -> str:
    words = [graded.grade, _value_text(graded.value), _summary(graded.position, graded.analysis)]
    if graded.following:
        words.append(_summary(graded.position.after(graded.move), graded.following))
    return " ".join(words)


def graded_moves(record: GameRecord) -> dict[int, GradedMove]:
    """The main line's moves that have been graded, by number."""
    nodes = enumerate(record.tree.along(record.moves)[1:], start=1)
    found = (read(n, record.positions[n - 1], node.move, node.review) for n, node in nodes)
    return {graded.number: graded for graded in found if graded}


def read(number: int, position: Position, move: Cell, text: str) -> GradedMove | None:
    """None for text that is no review of this move. It may have come from anyone's file."""
    try:
        grade, value, best, *replies = text.split()
        analysis = _analysis(position, best, {position.variant.grid.name(move): _value(value)})
        following = _analysis(position.after(move), replies[0], {}) if replies else None
        return GradedMove(number, position, move, Grade(grade), analysis, following)
    except (ValueError, TicTacToeError):
        return None


def _value_text(value: MoveValue) -> str:
    if value.score is not None:
        return f"{value.score:+.3f}"
    return f"{value.value[0]}{value.plies or ''}"


def _value(text: str) -> MoveValue:
    if not (found := _VALUE.fullmatch(text)):
        raise ValueError(text)
    if found[1]:
        return MoveValue(Value.WIN if found[1] == "w" else Value.LOSS, int(found[2]))
    return MoveValue(Value.UNPROVEN, score=float(found[3])) if found[3] else MoveValue(Value.DRAW)


def _summary(position: Position, analysis: Analysis) -> str:
    best = position.variant.grid.names(best_moves(position, analysis)[:_MOST_BEST_MOVES])
    others_lose = all(v.value is Value.LOSS for n, v in analysis.moves.items() if n not in best)
    signs = "!" * others_lose + "~" * (not analysis.exact_plies)
    line = f">{','.join(analysis.line)}" if len(analysis.line) > 1 else ""
    return f"{','.join(best)}:{_value_text(analysis.moves[analysis.best])}{signs}{line}"


def _analysis(position: Position, summary: str, played: dict[str, MoveValue]) -> Analysis:
    """As much of the analysis as grades and reasons look at."""
    found, legal = _SUMMARY.fullmatch(summary), position.legal_moves
    if not found or not set(found[1].split(",")) <= set(legal):
        raise ValueError(summary)
    value, line = _value(found[2]), tuple(found[5].split(",")) if found[5] else ()
    reduce(Position.play, line, position)
    moves = dict.fromkeys(found[1].split(","), value)
    moves |= {name: _LOST if found[3] else _WORSE for name in legal if name not in moves}
    return Analysis(moves | played, line, 0, 0, value.value, exact_plies=not found[4])
