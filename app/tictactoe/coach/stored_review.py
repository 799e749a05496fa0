"""A graded move as the one line that its node keeps: `blunder l4 b3,a2:d c1:w3!`.

That is the grade, the move's value, the best moves with their value, and the best replies with
theirs. A value is `w` or `l` and the plies, `d`, or an estimate. `!` says that every other move
loses, `~` that distances are upper bounds, and `?` that the position itself is not proven.
`>b3,c2,a1` is the play that is expected. More words may follow: `=` for a move that does not count,
`*4` for the review's effort, and `-e9:l24` for advice that has been refuted. Reasons are worked out
again from the position.
"""

import re
from dataclasses import replace
from functools import reduce

from tictactoe.coach.grades import Grade, GradedMove
from tictactoe.coach.reasons import best_moves
from tictactoe.engine import Analysis, MoveValue, Value
from tictactoe.errors import TicTacToeError
from tictactoe.game.opening_rules import stones_set_out
from tictactoe.game.record import GameRecord
from tictactoe.rules import Cell, Position

_MOST_BEST_MOVES = 9
_VALUE = re.compile(r"([wl])([1-9][0-9]{0,5})|d|([-+]0\.[0-9]{1,3})")
_SUMMARY = re.compile(r"([a-z0-9,]+):([^!~?>]+)(!?)(~?)(\??)(?:>([a-z0-9,]{1,2000}))?")
_EFFORT = re.compile(r"\*(4|16|64|256)")
_LOST, _WORSE = MoveValue(Value.LOSS), MoveValue(Value.UNPROVEN, score=-0.9995)


def write(graded: GradedMove) -> str:
    words = [graded.grade, _value_text(graded.value), _summary(graded.position, graded.analysis)]
    if graded.following:
        words.append(_summary(graded.position.after(graded.move), graded.following))
    words += ["="] * (not graded.counts) + [f"*{graded.effort}"] * (graded.effort > 1)
    name = graded.position.variant.grid.name
    words += [f"-{name(cell)}:{_value_text(value)}" for cell, value in graded.refuted.items()]
    return " ".join(words)


def as_stored(graded: GradedMove) -> GradedMove:
    """With no more than will be known of it once it has been written and read again."""
    again = _parsed(graded.number, graded.position, graded.move, write(graded))
    return replace(again, chosen=graded.chosen)


def graded_moves(record: GameRecord) -> dict[int, GradedMove]:
    """The main line's moves that have been graded, by number."""
    nodes = enumerate(record.tree.along(record.moves)[1:], start=1)
    found = (read(n, record.positions[n - 1], node.move, node.review) for n, node in nodes)
    set_out = stones_set_out(record)
    # With no search behind it, a stone's value is only a copy of the next one's, and may be false.
    sound = (m for m in found if m and (m.following or m.number >= set_out))
    return {m.number: m if m.number > set_out else _unchosen(m) for m in sound}


def read(number: int, position: Position, move: Cell, text: str) -> GradedMove | None:
    """None for text that is no review of this move. It may have come from anyone's file."""
    try:
        return _parsed(number, position, move, text)
    except (ValueError, TicTacToeError):
        return None


def _parsed(number: int, position: Position, move: Cell, text: str) -> GradedMove:
    grade, value, best, *words = text.split()
    grid, following, effort, refuted = position.variant.grid, None, 1, {}
    analysis = _analysis(position, best, {grid.name(move): _value(value)})
    for word in words:
        if found := _EFFORT.fullmatch(word):
            effort = int(found[1])
        elif word.startswith("-"):
            name, _, loss = word[1:].partition(":l")
            position.check(grid.parse(name))
            refuted[grid.parse(name)] = _value(f"l{loss}")
        elif word != "=":
            following = _analysis(position.after(move), word, {})
    graded = GradedMove(number, position, move, Grade(grade), analysis, following)
    return replace(graded, counts="=" not in words, effort=effort, refuted=refuted)


def _unchosen(graded: GradedMove) -> GradedMove:
    """An older review may have graded it."""
    alone = {graded.position.variant.grid.name(graded.move): graded.value}
    analysis = graded.analysis._replace(moves=alone, line=())
    return replace(graded, grade=Grade.GOOD, analysis=analysis, counts=False, chosen=False)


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
    unsure = analysis.top.value not in (analysis.value, Value.UNPROVEN)
    signs = "!" * others_lose + "~" * (not analysis.exact_plies) + "?" * unsure
    line = f">{','.join(analysis.line)}" if len(analysis.line) > 1 else ""
    return f"{','.join(best)}:{_value_text(analysis.top)}{signs}{line}"


def _analysis(position: Position, summary: str, played: dict[str, MoveValue]) -> Analysis:
    """As much of the analysis as grades and reasons look at."""
    found, legal = _SUMMARY.fullmatch(summary), position.legal_moves
    if not found or not set(found[1].split(",")) <= set(legal):
        raise ValueError(summary)
    value, line = _value(found[2]), tuple(found[6].split(",")) if found[6] else ()
    reduce(Position.play, line, position)
    moves = dict.fromkeys(found[1].split(","), value)
    # In a lost position the value is a bound for every move, which a later proof may build on.
    lost = value if value.value is Value.LOSS and found[4] else _LOST
    moves |= {name: lost if found[3] else _WORSE for name in legal if name not in moves}
    own = Value.UNPROVEN if found[5] else value.value
    return Analysis(moves | played, line, 0, 0, own, exact_plies=not found[4])
